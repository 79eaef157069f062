core_sources += files(
  'coaching.c',
  'comparison.c',
  'decline.c',
  'echo-table.c',
  'game-list.c',
  'history.c',
  'progress-monitor.c',
  'records.c',
)
