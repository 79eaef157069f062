core_sources += files(
  'player.c',
  'scribe.c',
  'sitting.c',
  'start.c',
  'storing.c',
  'table.c',
  'visit.c',
)
