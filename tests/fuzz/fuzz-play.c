/* Lines typed into play. */
#include "sm-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *script = g_strndup ((const char *) data, size);
  g_autoptr (SmState) state = sm_state_new (sm_fuzz_pack, 1);

  sm_fuzz_play (state, script);
  return 0;
}
