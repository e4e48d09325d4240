test(
  'refusals',
  executable('test-limits-refusals', 'test-refusals.c', dependencies: test_util_dep),
  # AddressSanitizer reserves terabytes of address space, so it cannot run under the cap.
  args: get_option('b_sanitize').contains('address') ? ['--uncapped'] : [],
  suite: 'limits',
  env: test_env,
  depends: cli,
  protocol: 'tap',
  timeout: 300,
)
