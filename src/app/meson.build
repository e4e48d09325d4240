app_sources = files(
  'dialogs/sm-about-dialog.c',
  'dialogs/sm-add-enemy-dialog.c',
  'dialogs/sm-add-hero-dialog.c',
  'dialogs/sm-board-dialog.c',
  'dialogs/sm-condition-row.c',
  'dialogs/sm-confirm-dialog.c',
  'dialogs/sm-dialog.c',
  'dialogs/sm-enemy-dialog.c',
  'dialogs/sm-figure-row.c',
  'dialogs/sm-file-chooser.c',
  'dialogs/sm-log-dialog.c',
  'dialogs/sm-missions-dialog.c',
  'dialogs/sm-preferences-dialog.c',
  'dialogs/sm-rating-dialog.c',
  'dialogs/sm-recent-dialog.c',
  'dialogs/sm-shortcuts-dialog.c',
  'lab/sm-card-editor.c',
  'lab/sm-combat-view.c',
  'lab/sm-compare-view.c',
  'lab/sm-curve.c',
  'lab/sm-editor-view.c',
  'lab/sm-field-editor.c',
  'lab/sm-heat-map.c',
  'lab/sm-lab-page.c',
  'lab/sm-lab-view.c',
  'lab/sm-lab.c',
  'lab/sm-picker.c',
  'lab/sm-playtest-view.c',
  'lab/sm-print-dialog.c',
  'lab/sm-report-task.c',
  'lab/sm-sidebar.c',
  'lab/sm-tool-frame.c',
  'lab/sm-tune-dialog.c',
  'lab/sm-unsaved-dialog.c',
  'lab/sm-variant-card.c',
  'pages/sm-decks-page.c',
  'pages/sm-page.c',
  'pages/sm-play-page.c',
  'sm-application.c',
  'sm-click-guard.c',
  'sm-face-input.c',
  'sm-file-actions.c',
  'sm-focus-reader.c',
  'sm-game-actions.c',
  'sm-game-keys.c',
  'sm-input.c',
  'sm-key-filter.c',
  'sm-key-layout.c',
  'sm-menus.c',
  'sm-screen-reader.c',
  'sm-session.c',
  'sm-style.c',
  'sm-voice.c',
  'sm-window.c',
  'sm-worker.c',
  'widgets/sm-button.c',
  'widgets/sm-check-button.c',
  'widgets/sm-container.c',
  'widgets/sm-controls.c',
  'widgets/sm-enemy-card.c',
  'widgets/sm-entry-row.c',
  'widgets/sm-fit-label.c',
  'widgets/sm-form-row.c',
  'widgets/sm-form.c',
  'widgets/sm-health-row.c',
  'widgets/sm-hero-board.c',
  'widgets/sm-meter.c',
  'widgets/sm-move-button.c',
  'widgets/sm-move-rows.c',
  'widgets/sm-note.c',
  'widgets/sm-pad.c',
  'widgets/sm-paragraph.c',
  'widgets/sm-passage.c',
  'widgets/sm-piece-view.c',
  'widgets/sm-section.c',
  'widgets/sm-spin-row.c',
  'widgets/sm-stage.c',
  'widgets/sm-tile.c',
  'widgets/sm-tray.c',
  'widgets/sm-verdict-view.c',
  'widgets/sm-widgets.c',
  'widgets/sm-wrap.c',
)

toolkit_deps = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  declare_dependency(
    compile_args: [
      '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
      '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    ],
  ),
]

app_deps = [
  lab_dep,
  print_dep,
  toolkit_deps,
  dependency('gsound', include_type: 'system'),
  dependency('speech-dispatcher', include_type: 'system'),
]

# Only X11 itself can tell the repeats of a key that is held from one window into the next.
if dependency('gtk4-x11', required: false).found()
  app_deps += [
    dependency('x11', include_type: 'system'),
    dependency('xi', include_type: 'system').partial_dependency(compile_args: true),
  ]
endif

app_includes = include_directories('.', 'dialogs', 'lab', 'pages', 'widgets')

# Linked whole, because nothing refers to the resources by name.
app_dep = declare_dependency(
  link_whole: static_library(
    'app',
    app_sources,
    ui_resources,
    include_directories: app_includes,
    dependencies: app_deps,
  ),
  include_directories: app_includes,
  dependencies: app_deps,
)

app = executable('shipmate', 'main.c', dependencies: app_dep, install: true)
