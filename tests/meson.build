support = static_library(
  'support',
  'support.c',
  c_args: ['-D_GNU_SOURCE', '-DSAMPLES_FOLDER="@0@"'.format(meson.current_source_dir() / 'samples')],
  dependencies: [core, check],
)

foreach name : ['expert']
  if import('fs').exists('test-@0@.c'.format(name))
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), link_with: support, dependencies: [core, check]),
    suite: 'core',
    timeout: 600,
  )
  endif
endforeach

subdir('bench')
