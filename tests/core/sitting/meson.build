check_programs += {
  'resume': files('test-resume.c'),
  'strangers': files('test-strangers.c'),
  'table': files('test-table.c'),
  'visit': files('test-visit.c'),
}
