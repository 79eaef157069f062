check_programs += {
  'opponents': files('test-opponents.c'),
  'pattern-learner': files('test-pattern-learner.c'),
  'rivals': files('test-rivals.c'),
  'stranger': files('test-stranger.c'),
}
