subdir('icons')
subdir('packs')
subdir('sounds')

settings_schema = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

translated = {}
foreach suffix, folder : {
  'desktop': 'applications',
  'metainfo.xml': 'metainfo',
  'mime.xml': 'mime' / 'packages',
}
  translated += {
    suffix: i18n.merge_file(
      input: f'@app_id@.@suffix@.in',
      output: f'@app_id@.@suffix@',
      type: suffix == 'desktop' ? 'desktop' : 'xml',
      po_dir: meson.project_source_root() / 'po',
      install: true,
      install_dir: datadir / folder,
    ),
  }
endforeach

install_man('man/shipmate.1', 'man/shipmate-cli.1')
install_data(
  'completion/shipmate',
  'completion/shipmate-cli',
  install_dir: datadir / 'bash-completion' / 'completions',
)

# A missing tool only leaves a cache stale, which is no reason to refuse to build.
icon_cache_tool = find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false)
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: icon_cache_tool.found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
