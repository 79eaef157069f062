core_sources += files(
  'entrants.c',
  'failures.c',
  'games-file.c',
  'programs.c',
  'results-folder.c',
  'standings.c',
  'tournament.c',
)
