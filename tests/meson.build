suppress = 'print_suppressions=0:suppressions=' + meson.current_source_dir()

test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  # Meson's default can make realloc() fill the whole free heap each time. ASan covers the same ground.
  'MALLOC_PERTURB_': '0',
  'LSAN_OPTIONS': suppress / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

# Every step waits for the disk, and no test can tell whether it is a real one.
if import('fs').is_dir('/dev/shm')
  test_env.set('TMPDIR', '/dev/shm')
endif

subdir('util')

foreach room, names : {
  'rules': ['formula', 'mechanics', 'methods', 'odds', 'pile', 'random', 'words'],
  'pack': ['effects', 'errors', 'maps', 'mods', 'review', 'schema', 'shipped', 'typed', 'wording'],

  'table': [
    'adopt',
    'checks',
    'cardboard',
    'combat',
    'decks',
    'effects',
    'headlines',
    'heroes',
    'long-games',
    'maps',
    'mechanics',
    'missions',
    'moves',
    'story-cards',
    'tactics',
    'turns',
  ],
  'store': ['codec', 'faults', 'formats', 'game'],

  'lab': ['advice', 'campaign', 'design', 'draft', 'player', 'report', 'survey', 'tuning'],
  'serve': ['addresses'],
  'print': ['outputs', 'print'],

  'cli': ['balance', 'commands', 'evening', 'level', 'play', 'recordings', 'reference', 'sheets', 'terminal'],
}
  foreach name : names
    test(
      name,
      executable(f'test-@room@-@name@', room / f'test-@name@.c', dependencies: test_util_dep),
      suite: room,
      env: test_env,
      depends: [cli, pack_schema, translations[0]],
      protocol: 'tap',
      timeout: 300,
    )
  endforeach
endforeach

test('translations', find_program('po' / 'check-translations'), suite: 'po', env: test_env)
test(
  'examples',
  find_program('docs' / 'test-examples.py'),
  args: cli,
  suite: 'docs',
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

subdir('data')
subdir('limits')
subdir('app')
subdir('web')
subdir('benchmarks')
subdir('fuzz')
