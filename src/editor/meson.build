editor_sources = files(
  'sm-captions.c',
  'sm-columns.c',
  'sm-draft.c',
  'sm-edit.c',
  'sm-editor.c',
  'sm-element.c',
  'sm-entries.c',
  'sm-formula-names.c',
  'sm-grid.c',
  'sm-history.c',
  'sm-import.c',
  'sm-map-edit.c',
  'sm-outline.c',
  'sm-ready-made.c',
  'sm-recovery.c',
  'sm-sheet-rows.c',
  'sm-starter.c',
  'sm-uses.c',
  'sm-validation.c',
)

editor_deps = [view_dep, cc.find_library('csv', has_headers: 'csv.h')]

editor_dep = declare_dependency(
  link_with: static_library('editor', editor_sources, dependencies: editor_deps),
  include_directories: '.',
  dependencies: editor_deps,
)
