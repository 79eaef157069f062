check_programs += {
  'comparison': files('test-comparison.c'),
  'echo-table': files('test-echo-table.c'),
  'game-list': files('test-game-list.c'),
  'insight': files('test-insight.c'),
  'records': files('test-records.c'),
  'review': files('test-review.c'),
}
