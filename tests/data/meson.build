data_folder = meson.project_source_root() / 'data'
icon = data_folder / 'icons' / app_id

# Each is a tool and its arguments. A test whose tool is missing is left out.
foreach name, command : {
  'desktop': ['desktop-file-validate', translated['desktop']],
  'metainfo': ['appstreamcli', 'validate', '--no-net', '--explain', translated['metainfo.xml']],
  'icon': ['rsvg-convert', icon + '.svg', '-o', meson.current_build_dir() / 'icon.png'],
  'symbolic': ['rsvg-convert', icon + '-symbolic.svg', '-o', meson.current_build_dir() / 'symbolic.png'],
  'man': [
    'mandoc', '-Tlint', '-Wwarning',
    data_folder / 'man/shipmate.1', data_folder / 'man/shipmate-cli.1',
  ],
  'manuals': ['check-manuals', data_folder, app, cli],
  'mime': ['check-mime', translated['mime.xml'], translated['desktop'], app, cli],
}
  tool = find_program(command[0], required: false, disabler: true)
  arguments = []
  foreach i : range(1, command.length())
    arguments += command[i]
  endforeach
  test(name, tool, args: arguments, suite: 'data', env: test_env, timeout: 120)
endforeach
