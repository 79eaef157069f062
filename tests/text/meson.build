check_programs += {
  'reason-text': files('test-reason-text.c'),
  'rival-text': files('test-rival-text.c'),
  'stranger-text': files('test-stranger-text.c'),
  'text': files('test-text.c'),
}
