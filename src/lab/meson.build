lab_sources = files(
  'balance/sm-advice.c',
  'balance/sm-balance-sheet.c',
  'balance/sm-balance.c',
  'balance/sm-playout.c',
  'balance/sm-route.c',
  'balance/sm-thread-pool.c',
  'balance/sm-topics.c',
  'balance/sm-totals.c',
  'balance/sm-trial.c',
  'balance/sm-variable.c',
  'odds/sm-demands.c',
  'odds/sm-duel.c',
  'odds/sm-findings.c',
  'odds/sm-ranking.c',
  'odds/sm-survey.c',
  'player/sm-fit.c',
  'player/sm-foresight.c',
  'player/sm-judge.c',
  'player/sm-odds-memo.c',
  'player/sm-player.c',
  'player/sm-sight.c',
  'playtest/sm-report-text.c',
  'playtest/sm-report.c',
  'tune/sm-deal.c',
  'tune/sm-digest.c',
  'tune/sm-search.c',
  'tune/sm-tuning.c',
  'tune/sm-wishes.c',
)

lab_deps = [editor_dep]
lab_includes = include_directories('balance', 'odds', 'player', 'playtest', 'tune')

lab_dep = declare_dependency(
  link_with: static_library(
    'lab',
    lab_sources,
    include_directories: lab_includes,
    dependencies: lab_deps,
  ),
  include_directories: lab_includes,
  dependencies: lab_deps,
)
