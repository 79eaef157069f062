check_programs += {
  'bot': files('test-bot.c'),
  'fairness': files('test-fairness.c'),
  'match': files('test-match.c'),
  'protocol': files('test-protocol.c'),
}
