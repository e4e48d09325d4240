pack_schema = custom_target(
  output: 'pack.xsd',
  command: executable('make-schema', 'make-schema.c', dependencies: pack_dep),
  capture: true,
  install: true,
  install_dir: datadir / 'shipmate',
)
