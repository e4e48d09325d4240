lab_sources = files(
  'sm-painter.c',
  'sm-sheet.c',
)

lab_deps = [store_dep, dependency('pangocairo', include_type: 'system')]

lab_dep = declare_dependency(
  link_with: static_library('lab', lab_sources, dependencies: lab_deps),
  include_directories: '.',
  dependencies: lab_deps,
)
