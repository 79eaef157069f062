core_sources += files(
  'ending.c',
  'error.c',
  'format.c',
  'identity.c',
  'lead.c',
  'name.c',
  'rules.c',
  'score.c',
  'seal.c',
  'transcript.c',
)
