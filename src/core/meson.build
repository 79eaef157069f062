subdir('strategies/expert')

core_library = static_library(
  'rps-core',
  'error.c',
  'format.c',
  'habit.c',
  'lead.c',
  'match.c',
  'memory-file.c',
  'memory.c',
  'move-file.c',
  'name.c',
  'odds.c',
  'pattern-table.c',
  'pattern.c',
  'player.c',
  'record.c',
  'rules.c',
  'score.c',
  'seal.c',
  'store.c',
  'strategies/clockwork.c',
  'strategies/pattern-learner.c',
  'strategies/random.c',
  'strategies/registry.c',
  'tells.c',
  'text-file.c',
  expert_sources,
  # The expert's time goes on short loops, some of them over square roots.
  c_args: cc.get_supported_arguments('-fno-math-errno', '-funroll-loops'),
  include_directories: includes,
  dependencies: [gio, libm],
)

core = declare_dependency(
  link_with: core_library,
  include_directories: includes,
  dependencies: [gio, libm],
)
