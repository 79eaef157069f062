check_programs += {
  'rival-text': files('test-rival-text.c'),
  'text': files('test-text.c'),
}
