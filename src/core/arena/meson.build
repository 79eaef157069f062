core_sources += files(
  'entrant-names.c',
  'entrants.c',
  'failure-log.c',
  'failures.c',
  'games-file.c',
  'programs.c',
  'results-folder.c',
  'standings.c',
  'tournament.c',
)
