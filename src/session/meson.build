session_sources = files(
  'sm-commands.c',
  'sm-face-input.c',
  'sm-guest.c',
  'sm-input.c',
  'sm-map-input.c',
  'sm-reply.c',
  'sm-session.c',
)

session_dep = declare_dependency(
  link_with: static_library('session', session_sources, dependencies: view_dep),
  include_directories: '.',
  dependencies: view_dep,
)
