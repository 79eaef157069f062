app_sources += files(
  'board.c',
  'controls.c',
  'fit.c',
  'footer.c',
  'hand.c',
  'side-view.c',
  'throw-button.c',
  'verdict.c',
)
