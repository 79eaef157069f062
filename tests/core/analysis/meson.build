check_programs += {
  'habit': files('test-habit.c'),
  'odds': files('test-odds.c'),
  'proof': files('test-proof.c'),
  'stars': files('test-stars.c'),
  'tells': files('test-tells.c'),
}
