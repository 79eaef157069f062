support_library = static_library(
  'support',
  'recount.c',
  'support.c',
  c_args: ['-D_GNU_SOURCE', '-DSAMPLES_FOLDER="@0@"'.format(meson.current_source_dir() / 'samples')],
  dependencies: [core, check],
)
support = declare_dependency(
  link_with: support_library,
  include_directories: '.',
  dependencies: [core, check],
)

python = find_program('python3')

foreach subject : ['lists'] + languages
  test(
    'translation-' + subject,
    python,
    args: [files('../po/check.py'), subject, xgettext_args],
    suite: 'po',
  )
endforeach

subdir('bench')
subdir('core')
subdir('expert')
subdir('cli')
if get_option('gui')
  subdir('install')
  subdir('gui')
endif
