icon_theme = datadir / 'icons' / 'hicolor'
install_data(app_id + '.svg', install_dir: icon_theme / 'scalable' / 'apps')
install_data(app_id + '-symbolic.svg', install_dir: icon_theme / 'symbolic' / 'apps')
