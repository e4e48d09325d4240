ui_resources = gnome.compile_resources('sm-ui', 'shipmate.gresource.xml', c_name: 'sm_ui')
web_resources = gnome.compile_resources('sm-web', 'web.gresource.xml', c_name: 'sm_web')

# One set for the window and the page.
icon_resources = gnome.compile_resources('sm-icons', 'icons.gresource.xml', c_name: 'sm_icons')
icons_dep = declare_dependency(
  sources: icon_resources[1],
  link_with: static_library('icons', icon_resources, dependencies: dependency('gio-2.0')),
  include_directories: '.',
)
