# Without the fuzzing option the targets are only compiled, so that they stay true to the rooms.
# docs/architecture.md says how to run them.
foreach name : ['dice', 'formula', 'pack', 'play', 'request', 'sheet', 'state']
  sources = [f'fuzz-@name@.c', 'sm-fuzz.c']
  if get_option('fuzzing')
    executable(f'fuzz-@name@', sources, dependencies: test_util_dep, link_args: '-fsanitize=fuzzer')
  else
    static_library(f'fuzz-@name@', sources, dependencies: test_util_dep)
  endif
endforeach
