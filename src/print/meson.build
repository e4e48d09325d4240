print_sources = files(
  'sm-artwork.c',
  'sm-card-layout.c',
  'sm-excerpt.c',
  'sm-heat-painter.c',
  'sm-legibility.c',
  'sm-lettering.c',
  'sm-painter.c',
  'sm-paper.c',
  'sm-pen.c',
  'sm-picture.c',
  'sm-plan-painter.c',
  'sm-plot-painter.c',
  'sm-print-boards.c',
  'sm-print-cards.c',
  'sm-print-maps.c',
  'sm-print-pieces.c',
  'sm-print-texts.c',
  'sm-print-tokens.c',
  'sm-print.c',
  'sm-prose.c',
)

print_deps = [
  view_dep,
  dependency('cairo-pdf', include_type: 'system'),
  dependency('cairo-svg', include_type: 'system'),
  icons_dep,
  dependency('librsvg-2.0', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
]

print_dep = declare_dependency(
  link_with: static_library('print', print_sources, dependencies: print_deps),
  include_directories: '.',
  dependencies: print_deps,
)
