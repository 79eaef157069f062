# A full path, since a launcher's PATH may lack ~/.local/bin. Unusual characters need quotes.
command = prefix / get_option('bindir') / 'rps'
if command.underscorify() != command.replace('/', '_').replace('.', '_').replace('-', '_')
  command = '"@0@"'.format(command.replace('%', '%%'))
endif

names = {
  'APP_ID': app_id,
  'APP_PATH': app_id.replace('.', '/'),
  'COMMAND': command,
  'DATE': release_date,
  'DOMAIN': meson.project_name(),
  'MOVE_FILE_TYPE': 'text/x-rock-paper-scissors-moves',
  'PKGDATADIR': pkgdatadir,
  'VERSION': meson.project_version(),
}

install_data('ComputerMove.dat', install_dir: pkgdatadir)

subdir('bots')

foreach program : get_option('gui') ? ['rps', 'rps-cli'] : ['rps-cli']
  install_man(
    configure_file(input: 'man' / program + '.6.in', output: '@BASENAME@', configuration: names),
  )
endforeach

if not get_option('gui')
  subdir_done()
endif

install_data(
  'icons/app.svg',
  'icons/app-symbolic.svg',
  rename: [f'scalable/apps/@app_id@.svg', f'symbolic/apps/@app_id@-symbolic.svg'],
  install_dir: datadir / 'icons/hicolor',
)

translated = {}
foreach kind, file : {
  'desktop': {'syntax': '--desktop', 'folder': 'applications', 'ending': 'desktop'},
  'metainfo.xml': {'syntax': '--xml', 'folder': 'metainfo', 'ending': 'metainfo.xml'},
  # A type of its own, so that the game is offered for move files and not for all text.
  'mime.xml': {'syntax': '--xml', 'folder': 'mime/packages', 'ending': 'xml'},
}
  template = configure_file(input: f'app.@kind@.in', output: '@PLAINNAME@', configuration: names)
  # Unlike i18n.merge_file, this runs again when a catalogue changes.
  target = custom_target(
    input: template,
    output: app_id + '.' + file['ending'],
    command: [msgfmt, file['syntax'], '--template', '@INPUT@', '-d', po_folder, '-o', '@OUTPUT@'],
    depend_files: catalogues,
    install: true,
    install_dir: datadir / file['folder'],
  )
  translated += {kind: target}
endforeach

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0/schemas',
)

# For running from the build folder.
compile_schemas = find_program('glib-compile-schemas')
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [compile_schemas, '--strict', '@OUTDIR@'],
  build_by_default: true,
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
