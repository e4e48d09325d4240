lab_sources = files(
  'balance/sm-balance-sheet.c',
  'balance/sm-balance.c',
  'balance/sm-crew.c',
  'balance/sm-playout.c',
  'balance/sm-route.c',
  'balance/sm-topics.c',
  'balance/sm-totals.c',
  'balance/sm-trial.c',
  'balance/sm-variable.c',
  'balance/sm-verdicts.c',
  'player/sm-fit.c',
  'player/sm-foresight.c',
  'player/sm-judge.c',
  'player/sm-odds-memo.c',
  'player/sm-player.c',
  'player/sm-sight.c',
  'sm-deal.c',
  'sm-demands.c',
  'sm-digest.c',
  'sm-draft.c',
  'sm-duel.c',
  'sm-edit.c',
  'sm-findings.c',
  'sm-ranking.c',
  'sm-report-text.c',
  'sm-report.c',
  'sm-search.c',
  'sm-sheet.c',
  'sm-survey.c',
  'sm-tuning.c',
  'sm-wishes.c',
)

lab_deps = [view_dep]
lab_includes = include_directories('.', 'balance', 'player')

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
