headless = find_program('headless')

probe = files('probe.c')

test_child_dep = declare_dependency(
  link_with: static_library(
    'test-child',
    'sm-child.c',
    c_args: '-DPROGRAM_FOLDER="@0@"'.format(meson.current_build_dir()),
    dependencies: test_util_dep,
  ),
  include_directories: '.',
  dependencies: test_util_dep,
)

test_ui_dep = declare_dependency(
  link_with: static_library(
    'test-ui',
    'sm-ui.c',
    'sm-ui-looks.c',
    dependencies: [test_util_dep, app_dep.partial_dependency(compile_args: true, includes: true)],
  ),
  include_directories: '.',
  dependencies: [test_child_dep, app_dep, dependency('x11', include_type: 'system')],
)

speech_env = test_env
speech_env.set('LSAN_OPTIONS', suppress / 'app' / 'speech-leaks.supp')
# GTK's file chooser leaks in too many places to name, and the monkey may open it.
chooser_env = test_env
chooser_env.set('LSAN_OPTIONS', 'detect_leaks=0')

app_needs = [
  executable('probed-shipmate', '../../src/app/main.c', probe, dependencies: app_dep),
  cli,
  settings_schema,
  sounds,
]

app_tests = {}
foreach name : [
  'cardboard',
  'chooser',
  'design',
  'evening',
  'keyboard',
  'kill',
  'lab',
  'layout',
  'maps',
  'monkey',
  'pages',
  'play',
  'sharing',
  'speech',
  'style',
]
  app_tests += {name: executable(f'test-app-@name@', f'test-@name@.c', dependencies: test_ui_dep)}
  test(
    name,
    headless,
    args: app_tests[name],
    suite: 'app',
    env: {'chooser': chooser_env, 'design': chooser_env, 'monkey': chooser_env, 'speech': speech_env}.get(name, test_env),
    depends: app_needs,
    protocol: 'tap',
    timeout: 900,
  )
endforeach

reader_env = test_env
reader_env.set('SM_TEST_A11Y', 'atspi')
# The AT-SPI library warns about GTK 4.8, so the test makes warnings fatal only for Shipmate.
reader_env.set('G_DEBUG', '')
foreach name, case : {'at-spi': 'Mission', 'orca': 'Orca'}
  test(
    name,
    headless,
    args: [files('test-screen-reader.py'), app, case],
    suite: 'app',
    env: reader_env,
    depends: app_needs,
    timeout: 900,
  )
endforeach

if 'de' in import('fs').read(meson.project_source_root() / 'po' / 'LINGUAS').split()
  # Gettext does not translate in the C locale, and a German one may not be installed.
  german = custom_target(
    output: 'de_DE.UTF-8',
    command: [find_program('localedef'), '-i', 'de_DE', '-f', 'UTF-8', '@OUTDIR@/de_DE.UTF-8'],
  )
  german_env = test_env
  german_env.set('LOCPATH', meson.current_build_dir())
  german_env.set('SM_TEST_LOCALE', 'de_DE.UTF-8')
  test(
    'layout-german',
    headless,
    args: app_tests['layout'],
    suite: 'app',
    env: german_env,
    depends: [app_needs, german, translations[0]],
    protocol: 'tap',
    timeout: 900,
  )
endif
