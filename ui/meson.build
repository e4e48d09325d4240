ui_resources = gnome.compile_resources('sm-ui', 'shipmate.gresource.xml', c_name: 'sm_ui')
