app_sources = files(
  'keys.c',
  'main.c',
  'settings.c',
  'speech.c',
  'window.c',
)
subdir('board')
subdir('dialogs')
subdir('flow')
subdir('records')
subdir('widgets')

rps = executable(
  'rps',
  app_sources,
  resources,
  dependencies: [
    text,
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ],
  install: true,
)
