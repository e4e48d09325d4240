/* What the libFuzzer targets share. */
#pragma once

#include "sm-test.h"

#include <stdint.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* The reference pack, with its maps. */
extern SmPack *sm_fuzz_pack;

/* Runs each line that the table accepts. The last state must read back from its saved form. */
void sm_fuzz_play (const SmState *start, const char *script);
