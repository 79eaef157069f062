core_sources += files(
  'coaching.c',
  'comparison.c',
  'decline.c',
  'echo-table.c',
  'game-list.c',
  'game-model.c',
  'history.c',
  'opponent-name.c',
  'progress-monitor.c',
  'records.c',
  'review.c',
)
