/* A saved state. Any that is accepted must be fit to play on. */
#include "sm-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *json = g_strndup ((const char *) data, size);
  g_autoptr (SmState) state = sm_state_from_json (json, sm_fuzz_pack);
  SmEvent *event = sm_event_from_json (json);

  g_clear_pointer (&event, sm_event_free);
  if (state != NULL)
    sm_fuzz_play (
        state,
        "choose 1\nroll 1\nagain\nchoose 1\nattack Ada A\nchoose 1\nwalk Ada 2\nenemies attack\nround");
  return 0;
}
