check_programs += {
  'error': files('test-error.c'),
  'format': files('test-format.c'),
  'lead': files('test-lead.c'),
  'name': files('test-name.c'),
  'rules': files('test-rules.c'),
  'score': files('test-score.c'),
  'seal': files('test-seal.c'),
  'transcript': files('test-transcript.c'),
}
