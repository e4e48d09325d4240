pack_sources = files(
  'sm-attribute-keys.c',
  'sm-blame.c',
  'sm-content.c',
  'sm-emblem.c',
  'sm-improvised.c',
  'sm-inheritance.c',
  'sm-loader.c',
  'sm-map-problems.c',
  'sm-map.c',
  'sm-mission.c',
  'sm-numbers.c',
  'sm-option.c',
  'sm-pack-output.c',
  'sm-pack.c',
  'sm-placement.c',
  'sm-problems.c',
  'sm-reader.c',
  'sm-readings.c',
  'sm-review.c',
  'sm-finish.c',
  'sm-slips.c',
  'sm-source.c',
  'sm-story-card.c',
  'sm-tactic.c',
  'sm-trigger.c',
  'sm-value.c',
  'sm-vocabulary.c',
  'sm-xml.c',
)

pack_deps = [
  rules_dep,
  dependency('gio-2.0', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
]

pack_dep = declare_dependency(
  link_with: static_library(
    'pack',
    pack_sources,
    shipped_packs,
    dependencies: [pack_deps, shipped_packs_dep],
  ),
  include_directories: '.',
  dependencies: pack_deps,
)
