check_programs += {
  'random-walk': files('test-random-walk.c'),
  'remember': files('test-remember.c'),
  'resume': files('test-resume.c'),
  'stages': files('test-stages.c'),
  'strangers': files('test-strangers.c'),
}
