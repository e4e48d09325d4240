data_folder = meson.project_source_root() / 'data'
icon = data_folder / 'icons' / app_id

# env finds each tool as the test runs, so that building needs none of them.
launcher = find_program('env')
foreach name, command : {
  'desktop': ['desktop-file-validate', translated['desktop']],
  'metainfo': ['appstreamcli', 'validate', '--no-net', '--explain', translated['metainfo.xml']],
  'icon': ['rsvg-convert', icon + '.svg', '-o', meson.current_build_dir() / 'icon.png'],
  'symbolic': ['rsvg-convert', icon + '-symbolic.svg', '-o', meson.current_build_dir() / 'symbolic.png'],
  'man': [
    'mandoc', '-Tlint', '-Wwarning',
    data_folder / 'man/shipmate.1', data_folder / 'man/shipmate-cli.1',
  ],
  'manuals': [files('check-manuals'), data_folder, app, cli],
  'mime': [files('check-mime'), translated['mime.xml'], translated['desktop'], app, cli],
}
  test(name, launcher, args: command, suite: 'data', env: test_env, timeout: 120)
endforeach
