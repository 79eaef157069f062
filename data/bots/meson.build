install_data('example.sh', install_dir: pkgdatadir / 'bots', install_mode: 'rwxr-xr-x')

install_man(configure_file(input: 'rps-python-bot.6.in', output: '@BASENAME@', configuration: names))
