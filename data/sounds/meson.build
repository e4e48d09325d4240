make_sound = executable(
  'make-sound',
  'make-sound.c',
  dependencies: [dependency('glib-2.0', include_type: 'system'), cc.find_library('m')],
)

# Good news rises and bad news falls; a critical has more notes.
tunes = {
  'critical-failure': ['262', '220', '175', '131'],
  'failure': ['294', '220'],
  'success': ['523', '784'],
  'critical-success': ['523', '659', '784', '1047'],
}

sounds = []
foreach outcome, notes : tunes
  sounds += custom_target(
    output: outcome + '.wav',
    command: [make_sound, '@OUTPUT@', notes],
    install: true,
    install_dir: datadir / 'shipmate' / 'sounds',
  )
endforeach
