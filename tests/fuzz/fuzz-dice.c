/* The faces of real dice, under every variant. */
#include "sm-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *faces = g_utf8_make_valid ((const char *) data, (gssize) size);

  for (guint v = 0; v < sm_fuzz_pack->variants.len; v++)
    {
      const SmVariant *variant = sm_fuzz_pack->variants.at[v];
      SmCheck check = sm_test_check (sm_fuzz_pack, variant, 3, 2);
      SmAttempt attempt;

      sm_attempt_begin (&attempt, variant, &check);
      if (sm_attempt_awaits_choice (&attempt))
        sm_attempt_choose (&attempt, 0);
      if (sm_attempt_enter_faces (&attempt, faces, NULL))
        g_ptr_array_unref (sm_attempt_list_pieces (&attempt));
    }
  return 0;
}
