app_sources += files(
  'hand.c',
  'lead-chart.c',
  'portrait.c',
  'round-column.c',
  'rules-diagram.c',
  'scroller.c',
  'star-row.c',
  'throw-strip.c',
  'tiles.c',
  'utils.c',
)
