po_folder = meson.current_source_dir()
msgfmt = find_program('msgfmt')

xgettext_args = [
  '--from-code=UTF-8',
  '--add-comments=Translators',
  '--add-location=file',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NC_:1c,2',
  '--keyword=TIMES_IN:1,2',
  '--keyword=g_dngettext:2,3',
  '--flag=g_strdup_printf:1:c-format',
  '--flag=g_string_append_printf:2:c-format',
  '--flag=g_set_error:4:c-format',
]

# Reading the list here makes Meson notice a new language.
languages = import('fs').read('LINGUAS').split()
catalogues = files('LINGUAS')
foreach language : languages
  catalogues += files(language + '.po')
endforeach

translations = import('i18n').gettext(
  meson.project_name(),
  args: xgettext_args,
  languages: languages,
)[0]
