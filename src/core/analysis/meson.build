core_sources += files(
  'aspect.c',
  'habit.c',
  'odds.c',
  'stars.c',
  'streak.c',
  'tells.c',
)
