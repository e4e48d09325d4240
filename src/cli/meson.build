cli_sources = files(
  'sm-args.c',
  'sm-cli-balance.c',
  'sm-cli-check.c',
  'sm-cli-compare.c',
  'sm-cli-odds.c',
  'sm-cli-play.c',
  'sm-cli-print.c',
  'sm-cli-report.c',
  'sm-cli-resolve.c',
  'sm-cli-serve.c',
  'sm-cli-sheets.c',
  'sm-cli-show.c',
  'sm-cli-simulate.c',
  'sm-cli-tune.c',
  'sm-output.c',
  'sm-pieces.c',
  'sm-play-reply.c',
  'sm-play-verbs.c',
)

cli_deps = [lab_dep, print_dep, serve_dep, dependency('readline', include_type: 'system')]

cli_dep = declare_dependency(
  link_with: static_library('cli', cli_sources, dependencies: cli_deps),
  include_directories: '.',
  dependencies: cli_deps,
)

cli = executable('shipmate-cli', 'main.c', dependencies: cli_dep, install: true)
