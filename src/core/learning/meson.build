core_sources += files(
  'memory.c',
  'pattern-table.c',
  'pattern.c',
)
