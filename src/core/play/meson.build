core_sources += files(
  'bot-command.c',
  'bot-failure.c',
  'bot.c',
  'match.c',
  'process.c',
  'protocol.c',
  'seat-spec.c',
  'seat.c',
  'setup.c',
  'supervisor.c',
)
