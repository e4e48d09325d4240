# Needs CC=clang, -Db_sanitize=address,undefined, -Db_lundef=false and
# -Dc_args=-fsanitize=fuzzer-no-link, which lets libFuzzer see into the rooms.
# Run fuzz-state with ASAN_OPTIONS=detect_leaks=0: JSON-GLib 1.6 leaks on some malformed documents.
foreach name : ['dice', 'pack', 'play', 'state']
  executable(
    f'fuzz-@name@',
    f'fuzz-@name@.c',
    'sm-fuzz.c',
    dependencies: test_util_dep,
    link_args: '-fsanitize=fuzzer',
  )
endforeach
