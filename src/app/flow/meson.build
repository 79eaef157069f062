app_sources += files(
  'events.c',
  'flow.c',
  'moves.c',
  'notices.c',
  'questions.c',
  'results.c',
  'watching.c',
)
