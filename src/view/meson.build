view_sources = files(
  'sm-bearings.c',
  'sm-board.c',
  'sm-chart.c',
  'sm-choice.c',
  'sm-control.c',
  'sm-describe.c',
  'sm-forecast.c',
  'sm-game-plan.c',
  'sm-keys.c',
  'sm-map-offers.c',
  'sm-move-list.c',
  'sm-news.c',
  'sm-offers.c',
  'sm-plan.c',
  'sm-progress.c',
  'sm-request.c',
  'sm-rules-text.c',
  'sm-sheet.c',
  'sm-speech.c',
  'sm-turn.c',
  'sm-whole-board.c',
)

view_deps = [store_dep]

view_dep = declare_dependency(
  link_with: static_library('view', view_sources, dependencies: view_deps),
  include_directories: '.',
  dependencies: view_deps,
)
