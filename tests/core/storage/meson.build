check_programs += {
  'legacy': files('test-legacy.c'),
  'memory-file': files('test-memory-file.c'),
  'move-file': files('test-move-file.c'),
  'pending-games': files('test-pending-games.c'),
  'repair': files('test-repair.c'),
  'saved-file': files('test-saved-file.c'),
  'store': files('test-store.c'),
  'text-file': files('test-text-file.c'),
}
