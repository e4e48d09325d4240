lab_sources = files(
  'sm-digest.c',
  'sm-draft.c',
  'sm-duel.c',
  'sm-edit.c',
  'sm-findings.c',
  'sm-report-text.c',
  'sm-report.c',
  'sm-search.c',
  'sm-sheet.c',
  'sm-survey.c',
  'sm-tuning.c',
  'sm-wishes.c',
)

lab_deps = [view_dep]

lab_dep = declare_dependency(
  link_with: static_library('lab', lab_sources, dependencies: lab_deps),
  include_directories: '.',
  dependencies: lab_deps,
)
