foreach name : ['balance', 'growth', 'maps', 'moves', 'odds', 'store']
  benchmark(
    name,
    executable(f'bench-@name@', f'bench-@name@.c', 'sm-bench.c', dependencies: test_util_dep),
    env: {'GIO_USE_VFS': 'local'},
    depends: cli,
    verbose: true,
    timeout: 900,
  )
endforeach

benchmark(
  'window',
  headless,
  args: executable('bench-window', 'bench-window.c', 'sm-bench.c', dependencies: test_child_dep),
  env: {'SM_TEST_A11Y': 'none'},
  depends: [app_needs, executable('bare-window', 'bare-window.c', probe, dependencies: toolkit_deps)],
  verbose: true,
  timeout: 900,
)

benchmark(
  'design',
  headless,
  args: executable('bench-design', 'bench-design.c', 'sm-bench.c', dependencies: test_ui_dep),
  depends: app_needs,
  verbose: true,
  timeout: 900,
)
