app_sources += files('flow.c', 'moves.c', 'notices.c', 'questions.c')
