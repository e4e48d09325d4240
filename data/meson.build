subdir('packs')
subdir('schema')
