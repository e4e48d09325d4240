/* The bodies of phones' requests, a line each. */
#include "sm-fuzz.h"
#include "sm-phone-request.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_auto (GStrv) bodies = g_strsplit (text, "\n", 20);
  SmGame *game = sm_game_create (NULL, sm_state_new (sm_fuzz_pack, 1), NULL);
  g_autoptr (SmSession) session = NULL;

  sm_test_play (game, SM_TEST_PARTY "; enemy add drone");
  sm_test_play (game, strstr (text, "walk") != NULL ? "mission pump" : "mission shaft");
  session = sm_session_new (game, FALSE);
  g_assert_true (sm_game_start_ledger (game, NULL));
  for (guint i = 0; bodies[i] != NULL; i++)
    {
      g_autofree char *answer = sm_phone_answer (session, bodies[i], strlen (bodies[i]), NULL);
      gint64 revision = sm_game_revision (game);
      g_autofree char *again = sm_phone_answer (session, bodies[i], strlen (bodies[i]), NULL);

      g_assert_cmpstr (again, ==, answer);
      g_assert_cmpint (sm_game_revision (game), ==, revision);
    }
  return 0;
}
