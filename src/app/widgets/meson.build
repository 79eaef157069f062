app_sources += files(
  'lead-chart.c',
  'parts.c',
  'portrait.c',
  'reason-view.c',
  'rules-diagram.c',
  'scroller.c',
  'stars.c',
  'throw-strip.c',
  'tiles.c',
)
