# The shipped packs live inside the programs. The installed copies are for designers to read.
shipped_packs = gnome.compile_resources('sm-shipped', 'packs.gresource.xml', c_name: 'sm_shipped')
shipped_packs_dep = declare_dependency(include_directories: '.')

install_data('shipmate.xml', 'lighthouse.xml', 'ideas.xml', install_dir: datadir / 'shipmate' / 'packs')
