text_library = static_library(
  'rps-text',
  'game-text.c',
  'language.c',
  'memory-text.c',
  'reason-text.c',
  'tells-text.c',
  'throw-text.c',
  dependencies: core,
)

text = declare_dependency(link_with: text_library, dependencies: core)
