test_util_dep = declare_dependency(
  link_with: static_library(
    'test-util',
    'sm-test.c',
    'sm-test-game.c', 'sm-test-random-pack.c',
    c_args: [
      '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
      '-DCLI_PROGRAM="@0@"'.format(cli.full_path()),
    ],
    dependencies: [lab_dep, print_dep, serve_dep],
  ),
  include_directories: '.',
  dependencies: [lab_dep, print_dep, serve_dep],
)
