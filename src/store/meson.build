store_sources = files(
  'sm-database.c',
  'sm-event-codec.c',
  'sm-game.c',
  'sm-json.c',
  'sm-ledger.c',
  'sm-library.c',
  'sm-migrations.c',
  'sm-state-reader.c',
  'sm-state-writer.c',
  'sm-steps.c',
)

store_deps = [
  table_dep,
  dependency('json-glib-1.0', include_type: 'system'),
  dependency('sqlite3', include_type: 'system', version: '>= 3.36'),
]

store_dep = declare_dependency(
  link_with: static_library('store', store_sources, dependencies: store_deps),
  include_directories: '.',
  dependencies: store_deps,
)
