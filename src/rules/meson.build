rules_sources = files(
  'methods/sm-choice-cards.c',
  'methods/sm-custom.c',
  'methods/sm-d20.c',
  'methods/sm-go-first.c',
  'methods/sm-profession-cards.c',
  'methods/sm-symbol-dice.c',
  'methods/sm-tick-cards.c',
  'methods/sm-tokens.c',
  'methods/sm-tracks.c',
  'sm-attempt.c',
  'sm-census.c',
  'sm-deck.c',
  'sm-die.c',
  'sm-effect.c',
  'sm-entry.c',
  'sm-face.c',
  'sm-formula.c',
  'sm-hand.c',
  'sm-mechanic-odds.c',
  'sm-mechanic.c',
  'sm-method.c',
  'sm-outcome.c',
  'sm-piece.c',
  'sm-pile.c',
  'sm-random.c',
  'sm-states.c',
  'sm-wording.c',
)

rules_deps = [base_dep, cc.find_library('m')]

rules_dep = declare_dependency(
  link_with: static_library('rules', rules_sources, dependencies: rules_deps),
  include_directories: '.',
  dependencies: rules_deps,
)
