cli_sources = files(
  'main.c',
  'sm-args.c',
  'sm-cli-balance.c',
  'sm-cli-check.c',
  'sm-cli-compare.c',
  'sm-cli-helped.c',
  'sm-cli-odds.c',
  'sm-cli-play.c',
  'sm-cli-report.c',
  'sm-cli-resolve.c',
  'sm-cli-sheets.c',
  'sm-cli-show.c',
  'sm-cli-simulate.c',
  'sm-cli-tune.c',
  'sm-output.c',
  'sm-pieces.c',
  'sm-play-reply.c',
  'sm-play-verbs.c',
)

cli_deps = [lab_dep, dependency('readline', include_type: 'system')]

cli_dep = declare_dependency(
  link_whole: static_library('cli', cli_sources, dependencies: cli_deps),
  dependencies: cli_deps,
)

# It stands as deep as the programs do, so it finds its data in the same way.
cli_helper = executable(
  'shipmate-helper',
  'sm-cli-print.c',
  'sm-cli-serve.c',
  dependencies: [cli_dep, print_dep, serve_dep],
  install: true,
  install_dir: import('fs').parent(bindir) / 'libexec',
)

cli = executable(
  'shipmate-cli',
  'sm-handover.c',
  dependencies: cli_dep,
  link_depends: cli_helper,
  install: true,
)
