project(
  'shipmate',
  'c',
  version: '0.3.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.shipmate.Shipmate'
bindir = get_option('prefix') / get_option('bindir')
datadir = get_option('datadir')

# The programs find their data relative to themselves, so an installed tree can be moved.
bindir_to_datadir = run_command(
  'realpath', '--no-symlinks', '--canonicalize-missing', '--relative-to', bindir,
  get_option('prefix') / datadir,
  check: true,
).stdout().strip()

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('BINDIR', bindir)
config.set_quoted('BINDIR_TO_DATADIR', bindir_to_datadir)
configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: '.')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wdeclaration-after-statement',
    '-Wformat-security',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
    # Fused multiply-add would make the last digit of the odds differ between machines.
    '-ffp-contract=off',
  ),
  '-DG_LOG_DOMAIN="Shipmate"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  language: 'c',
)

subdir('po')
subdir('data')
subdir('ui')
subdir('src')
subdir('data' / 'schema')
subdir('tests')
