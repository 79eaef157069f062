check_programs += {
  'journal': files('test-journal.c'),
  'memory-file': files('test-memory-file.c'),
  'move-file': files('test-move-file.c'),
  'profile': files('test-profile.c'),
  'record': files('test-record.c'),
  'store': files('test-store.c'),
  'text-file': files('test-text-file.c'),
}
