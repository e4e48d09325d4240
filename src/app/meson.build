app_sources = files(
  'design/sm-artwork-view.c',
  'design/sm-design-actions.c',
  'design/sm-design-page.c',
  'design/sm-element-form.c',
  'design/sm-element-list.c',
  'design/sm-field-editor.c',
  'design/sm-graph-layout.c',
  'design/sm-import-dialog.c',
  'design/sm-map-grid.c',
  'design/sm-new-pack-dialog.c',
  'design/sm-pack-files.c',
  'design/sm-preview.c',
  'design/sm-scene-diagram.c',
  'design/sm-scratch-game.c',
  'design/sm-sheet-actions.c',
  'design/sm-way-row.c',
  'design/sm-word-picker.c',
  'lab/sm-advice-card.c',
  'lab/sm-balance-details.c',
  'lab/sm-balance-view.c',
  'lab/sm-chart-panel.c',
  'lab/sm-chart-view.c',
  'lab/sm-combat-view.c',
  'lab/sm-lab-actions.c',
  'lab/sm-lab-page.c',
  'lab/sm-lab-view.c',
  'lab/sm-lab.c',
  'lab/sm-odds-cache.c',
  'lab/sm-odds-view.c',
  'lab/sm-picker.c',
  'lab/sm-played-game.c',
  'lab/sm-playtest-view.c',
  'lab/sm-print-dialog.c',
  'lab/sm-report-task.c',
  'lab/sm-run-bar.c',
  'lab/sm-table-view.c',
  'lab/sm-tune-dialog.c',
  'lab/sm-variant-card.c',
  'lab/sm-vary-panel.c',
  'play/sm-actor-card.c',
  'play/sm-add-hero-dialog.c',
  'play/sm-badge.c',
  'play/sm-board-dialog.c',
  'play/sm-board-rows.c',
  'play/sm-controls.c',
  'play/sm-deck-plan.c',
  'play/sm-decks-page.c',
  'play/sm-enemy-dialog.c',
  'play/sm-entry-form.c',
  'play/sm-fit-label.c',
  'play/sm-game-actions.c',
  'play/sm-game-keys.c',
  'play/sm-log-dialog.c',
  'play/sm-missions-dialog.c',
  'play/sm-move-button.c',
  'play/sm-move-panel.c',
  'play/sm-pick-dialog.c',
  'play/sm-piece-view.c',
  'play/sm-plan-view.c',
  'play/sm-play-layout.c',
  'play/sm-play-page.c',
  'play/sm-rating-dialog.c',
  'play/sm-tray.c',
  'play/sm-verdict-view.c',
  'shell/sm-about-dialog.c',
  'shell/sm-application.c',
  'shell/sm-click-guard.c',
  'shell/sm-dialog.c',
  'shell/sm-file-actions.c',
  'shell/sm-key-filter.c',
  'shell/sm-menus.c',
  'shell/sm-page.c',
  'shell/sm-palette.c',
  'shell/sm-preferences-dialog.c',
  'shell/sm-question-dialog.c',
  'shell/sm-recent-dialog.c',
  'shell/sm-share-dialog.c',
  'shell/sm-sharing.c',
  'shell/sm-shortcuts.c',
  'shell/sm-style.c',
  'shell/sm-window.c',
  'speech/sm-focus-reader.c',
  'speech/sm-screen-reader.c',
  'speech/sm-voice.c',
  'speech/sm-worker.c',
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

subdir('widgets')

app_deps = [
  lab_dep,
  print_dep,
  serve_dep,
  widgets_dep,
  dependency('gsound', include_type: 'system'),
  dependency('libgvc', include_type: 'system'),
  dependency('speech-dispatcher', include_type: 'system'),
]

# Only X11 itself can tell the repeats of a key that is held from one window into the next.
if dependency('gtk4-x11', required: false).found()
  app_deps += [
    dependency('x11', include_type: 'system'),
    dependency('xi', include_type: 'system').partial_dependency(compile_args: true),
  ]
endif

app_includes = include_directories('design', 'lab', 'play', 'shell', 'speech')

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
