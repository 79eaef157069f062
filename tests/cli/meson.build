foreach subject : ['engine', 'explain', 'game', 'options', 'remember', 'signals']
  test(
    'cli-' + subject,
    python,
    args: ['-B', files('test_@0@.py'.format(subject))],
    env: {'RPS_CLI': rps_cli.full_path()},
    depends: rps_cli,
    suite: 'cli',
    timeout: 120,
  )
endforeach
