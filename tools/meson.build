subdir('fuzz')
subdir('measure')
