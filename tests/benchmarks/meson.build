foreach name : ['growth', 'odds', 'store']
  benchmark(
    name,
    executable(f'bench-@name@', f'bench-@name@.c', 'sm-bench.c', dependencies: test_util_dep),
    env: {'GIO_USE_VFS': 'local'},
    depends: cli,
    verbose: true,
    timeout: 900,
  )
endforeach
