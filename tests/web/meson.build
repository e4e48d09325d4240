# Node.js is looked for as a test runs, as it may be installed after the build was set up.
web_env = test_env
web_env.set('SM_TEST_CLI', cli.full_path())
web_env.set('SM_TEST_APP', app.full_path())

foreach name : ['devices', 'looks', 'maps', 'news', 'page', 'protocol', 'taps']
  test(
    name,
    launcher,
    args: ['node', files(f'test-@name@.js')],
    suite: 'web',
    env: web_env,
    depends: [cli, translations[0]],
    timeout: 300,
  )
endforeach

test(
  'kills',
  headless,
  args: ['node', files('test-kills.js')],
  suite: 'web',
  env: web_env,
  depends: [cli, app, settings_schema, sounds],
  timeout: 300,
)

benchmark(
  'serve',
  launcher,
  args: ['node', files('bench-serve.js')],
  env: {'SM_TEST_CLI': cli.full_path()},
  depends: cli,
  verbose: true,
  timeout: 900,
)
