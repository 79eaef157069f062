generated = static_library('generated', 'generated.c', dependencies: core)
fixtures = static_library('fixtures', 'fixtures.c', dependencies: support)

foreach module : [
  'error',
  'format',
  'habit',
  'lead',
  'match',
  'memory',
  'memory-file',
  'move-file',
  'name',
  'odds',
  'opponents',
  'pattern',
  'pattern-learner',
  'pattern-table',
  'player',
  'record',
  'rules',
  'score',
  'seal',
  'store',
  'tells',
  'text',
  'text-file',
]
  program = executable(
    'test-' + module,
    'test-@0@.c'.format(module),
    link_with: [fixtures, generated],
    dependencies: [support, text],
  )
  test(module, program, suite: 'core', timeout: 120)
endforeach

rps_measure = executable(
  'rps-measure',
  'measure.c',
  include_directories: '..',
  link_with: [fitting, generated],
  dependencies: core,
)

foreach measure : ['load', 'endless']
  benchmark(measure, rps_measure, args: measure, suite: 'core', timeout: 120)
endforeach
