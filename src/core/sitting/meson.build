core_sources += files(
  'player.c',
  'resumption.c',
  'sitting.c',
  'writer.c',
)
