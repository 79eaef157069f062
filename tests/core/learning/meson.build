check_programs += {
  'memory': files('test-memory.c'),
  'pattern': files('test-pattern.c'),
  'pattern-table': files('test-pattern-table.c'),
}
