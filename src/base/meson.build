base_sources = files(
  'sm-error.c',
  'sm-file.c',
  'sm-install.c',
  'sm-line.c',
  'sm-phrase.c',
  'sm-text.c',
)

base_deps = [config_dep, dependency('glib-2.0', include_type: 'system', version: '>= 2.74')]

base_dep = declare_dependency(
  link_with: static_library('base', base_sources, dependencies: base_deps),
  include_directories: '.',
  dependencies: base_deps,
)
