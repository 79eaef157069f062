core_sources += files(
  'bot-failure.c',
  'bot-name.c',
  'bot.c',
  'match.c',
  'process.c',
  'protocol.c',
  'seat-spec.c',
  'seat.c',
  'setup.c',
  'standings.c',
  'tournament.c',
  'warden.c',
)
