resources = gnome.compile_resources(
  'resources',
  configure_file(
    input: 'resources.xml.in',
    output: 'resources.xml',
    configuration: {'APP_ID': app_id},
  ),
  source_dir: ['.', '../data'],
  c_name: 'rps',
)

foreach folder : ['dialogs', 'records']
  resources += gnome.compile_resources(folder, folder / 'resources.xml', c_name: 'rps_' + folder)
endforeach
