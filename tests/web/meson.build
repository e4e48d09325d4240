node = find_program('node', required: false, disabler: true)

web_env = test_env
web_env.set('SM_TEST_CLI', cli.full_path())
web_env.set('SM_TEST_APP', app.full_path())

foreach name : ['page', 'protocol']
  test(
    name,
    node,
    args: files(f'test-@name@.js'),
    suite: 'web',
    env: web_env,
    depends: [cli, translations[0]],
    timeout: 300,
  )
endforeach

test(
  'kills',
  headless,
  args: [node.full_path(), files('test-kills.js')],
  suite: 'web',
  env: web_env,
  depends: [cli, app, settings_schema, sounds],
  timeout: 300,
)

benchmark(
  'serve',
  node,
  args: files('bench-serve.js'),
  env: {'SM_TEST_CLI': cli.full_path()},
  depends: cli,
  verbose: true,
  timeout: 900,
)
