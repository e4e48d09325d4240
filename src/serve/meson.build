serve_sources = files(
  'sm-addresses.c',
  'sm-assets.c',
  'sm-inhibitor.c',
  'sm-invitation.c',
  'sm-journal.c',
  'sm-listener.c',
  'sm-phone-board.c',
  'sm-phone-json.c',
  'sm-phone-list.c',
  'sm-phone-map.c',
  'sm-phone-moves.c',
  'sm-phone-request.c',
  'sm-phone-view.c',
  'sm-server.c',
  'sm-stream.c',
)

serve_deps = [
  session_dep,
  icons_dep,
  dependency('libsoup-3.0', version: '>= 3.2', include_type: 'system'),
  dependency('libqrencode', include_type: 'system'),
]

serve_dep = declare_dependency(
  link_with: static_library('serve', serve_sources, web_resources, dependencies: serve_deps),
  include_directories: '.',
  dependencies: serve_deps,
)
