fitting = static_library('fitting', 'fit.c', 'recordings.c', 'tool.c', dependencies: core)

executable('rps-fit', 'fit-main.c', link_with: fitting, dependencies: core)

rps_bench = executable(
  'rps-bench',
  'bench-main.c',
  'contestant.c',
  'duel.c',
  'engine.c',
  'habits.c',
  'openings.c',
  'replay.c',
  'sample.c',
  'speed.c',
  c_args: '-DUSUAL_MOVES_PATH="@0@"'.format(meson.project_source_root() / 'data/ComputerMove.dat'),
  link_with: fitting,
  dependencies: core,
)
