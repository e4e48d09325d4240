cli_sources = files(
  'main.c',
  'sm-args.c',
  'sm-cli-balance.c',
  'sm-cli-games.c',
  'sm-cli-level.c',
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
  'sm-terminal.c',
)

cli = executable(
  'shipmate-cli',
  cli_sources,
  dependencies: [lab_dep, print_dep, serve_dep, dependency('readline', include_type: 'system')],
  install: true,
)
