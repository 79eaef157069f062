install_data('ComputerMove.dat', install_dir: pkgdatadir)

if not get_option('gui')
  subdir_done()
endif

names = {
  'APP_ID': app_id,
  'APP_PATH': app_id.replace('.', '/'),
  'BINDIR': prefix / get_option('bindir'),
  'VERSION': meson.project_version(),
}

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0/schemas',
)

# For running from the build folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
