check_programs += {
  'resume': files('test-resume.c'),
  'table': files('test-table.c'),
  'visit': files('test-visit.c'),
}
