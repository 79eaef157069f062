support_library = static_library(
  'support',
  'support.c',
  c_args: ['-D_GNU_SOURCE', '-DSAMPLES_FOLDER="@0@"'.format(meson.current_source_dir() / 'samples')],
  dependencies: [core, check],
)
support = declare_dependency(
  link_with: support_library,
  include_directories: '.',
  dependencies: [core, check],
)

subdir('bench')
subdir('core')
subdir('expert')
subdir('cli')
if get_option('gui')
  subdir('gui')
endif
