foreach subject : ['policy', 'reasons', 'recall', 'strength', 'tools']
  program = executable(
    'test-' + subject,
    'test-@0@.c'.format(subject),
    c_args: [
      '-DRPS_MEASURE="@0@"'.format(rps_measure.full_path()),
      '-DRPS_CLI="@0@"'.format(rps_cli.full_path()),
    ],
    dependencies: support,
  )
  test(
    'expert-' + subject,
    program,
    depends: [rps_measure, rps_cli],
    suite: 'core',
    timeout: 300,
  )
endforeach
