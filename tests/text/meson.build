check_programs += {
  'rival-text': files('test-rival-text.c'),
  'stranger-text': files('test-stranger-text.c'),
  'text': files('test-text.c'),
}
