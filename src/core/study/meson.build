core_sources += files(
  'comparison.c',
  'decline.c',
  'echo-table.c',
  'game-list.c',
  'history.c',
  'insight.c',
  'opponent-name.c',
  'progress-monitor.c',
  'records.c',
  'review.c',
)
