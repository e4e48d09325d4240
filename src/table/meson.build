table_sources = files(
  'sm-action.c',
  'sm-actor.c',
  'sm-adopt.c',
  'sm-change.c',
  'sm-command.c',
  'sm-consequences.c',
  'sm-enemy.c',
  'sm-event.c',
  'sm-facts.c',
  'sm-figure.c',
  'sm-hero.c',
  'sm-move.c',
  'sm-moves.c',
  'sm-narrator.c',
  'sm-question.c',
  'sm-resolve.c',
  'sm-slot.c',
  'sm-state.c',
  'verbs/sm-action-verbs.c',
  'verbs/sm-answer-verbs.c',
  'verbs/sm-correction-verbs.c',
  'verbs/sm-deck-verbs.c',
  'verbs/sm-enemy-verbs.c',
  'verbs/sm-game-verbs.c',
  'verbs/sm-hero-verbs.c',
  'verbs/sm-item-verbs.c',
  'verbs/sm-mission-verbs.c',
)

table_deps = [pack_dep]

table_dep = declare_dependency(
  link_with: static_library('table', table_sources, dependencies: table_deps),
  include_directories: '.',
  dependencies: table_deps,
)
