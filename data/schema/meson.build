install_data('pack.xsd', install_dir: datadir / 'shipmate')
