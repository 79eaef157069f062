app_sources += files(
  'board.c',
  'chance-bar.c',
  'controls.c',
  'fit.c',
  'footer.c',
  'reason-view.c',
  'side-view.c',
  'throw-button.c',
  'verdict.c',
)
