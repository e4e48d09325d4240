widgets_sources = files(
  'sm-button.c',
  'sm-container.c',
  'sm-file-chooser.c',
  'sm-fold-button.c',
  'sm-form.c',
  'sm-icon-button.c',
  'sm-meter.c',
  'sm-panes.c',
  'sm-passage.c',
  'sm-tile.c',
  'sm-widgets.c',
  'sm-wrap.c',
)

# These know nothing of the game, so they get none of its folders.
widgets_deps = [base_dep, toolkit_deps, cc.find_library('m')]

widgets_dep = declare_dependency(
  link_with: static_library('widgets', widgets_sources, dependencies: widgets_deps),
  include_directories: '.',
  dependencies: widgets_deps,
)
