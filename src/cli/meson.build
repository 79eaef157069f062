rps_cli = executable(
  'rps-cli',
  'console.c',
  'engine.c',
  'explain.c',
  'main.c',
  'options.c',
  'play.c',
  'remember.c',
  dependencies: text,
  install: true,
)
