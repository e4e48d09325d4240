ui_resources = gnome.compile_resources('sm-ui', 'shipmate.gresource.xml', c_name: 'sm_ui')
web_resources = gnome.compile_resources('sm-web', 'web.gresource.xml', c_name: 'sm_web')
web_resources_dep = declare_dependency(include_directories: '.')
