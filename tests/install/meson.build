test(
  'installed-tree',
  python,
  args: [files('test_installed_tree.py')],
  env: {
    'APP_ID': app_id,
    'BUILD': meson.project_build_root(),
    'BINDIR': prefix / get_option('bindir'),
    'DATADIR': datadir,
    'LANGUAGES': ' '.join(languages),
    'LOCALEDIR': prefix / get_option('localedir'),
    'MANDIR': prefix / get_option('mandir'),
  },
  depends: [rps, rps_cli, translations, translated['desktop'], translated['metainfo.xml'],
            translated['mime.xml']],
  suite: 'install',
  timeout: 120,
)

test(
  'schema',
  compile_schemas,
  args: ['--strict', '--dry-run', meson.project_build_root() / 'data'],
  suite: 'install',
)

validator = find_program('desktop-file-validate', required: get_option('tests'))
if validator.found()
  test('desktop-file', validator, args: translated['desktop'], suite: 'install')
endif

validator = find_program('appstreamcli', required: get_option('tests'))
if validator.found()
  # The game has no home page, which AppStream 1.0 warns of.
  leniency = validator.version().version_compare('>= 1.0') ? '--override=url-homepage-missing=info' : []
  test(
    'metainfo',
    validator,
    args: ['validate', '--no-net', '--explain', leniency, translated['metainfo.xml']],
    suite: 'install',
  )
endif
