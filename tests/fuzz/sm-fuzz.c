#include "sm-fuzz.h"

#include "sm-bearings.h"
#include "sm-describe.h"
#include "sm-line.h"
#include "sm-progress.h"

SmPack *sm_fuzz_pack;

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  sm_fuzz_pack = sm_test_pack (SM_TEST_MAPS);
  return 0;
}

static void
assert_reads_back (const SmState *state, const SmEvent *event)
{
  g_autofree char *state_json = sm_state_to_json (state);
  g_autofree char *event_json = sm_event_to_json (event);
  g_autoptr (SmState) read_state = sm_state_from_json (state_json, state->pack);
  g_autoptr (SmEvent) read_event = sm_event_from_json (event_json);
  g_autofree char *again = read_state != NULL ? sm_state_to_json (read_state) : NULL;

  g_assert_cmpstr (again, ==, state_json);
  g_assert_nonnull (read_event);
}

static void
describe (const SmState *state, const SmEvent *event)
{
  g_free (sm_event_format (event));
  g_free (sm_describe_choices (state, TRUE, FALSE));
  g_free (sm_describe_enemies (state));
  g_free (sm_describe_scene (state));
  g_free (sm_describe_status (state));
  if (sm_state_map (state) != NULL)
    g_free (sm_describe_map (state));
  for (guint seat = 0; seat < state->heroes->len; seat++)
    g_free (sm_describe_hero (state, sm_state_hero (state, seat)));
}

void
sm_fuzz_play (const SmState *start, const char *script)
{
  g_auto (GStrv) lines = g_strsplit (script, "\n", -1);
  g_autoptr (SmState) state = sm_state_copy (start);
  g_autoptr (SmEvent) event = sm_event_new (0);

  /* A state that waits needs the event that asked. */
  event->title = sm_phrase_new ("", NULL);
  g_ptr_array_add (event->records, sm_check_record_copy (&(SmCheckRecord){
                                       .variant = (char *) "", .revision = (char *) "" }));
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) words = sm_line_split (lines[i], strlen (lines[i]), NULL);
      /* Handing over a pack keeps "adopt" from opening files. */
      SmCommand command = { (const char *const *) words, .pack = sm_fuzz_pack };
      SmEvent *next_event;
      g_auto (SmMove) move = { NULL };
      /* A re-roll needs the steps before, which only a saved game has. */
      SmState *next = words != NULL && words[0] != NULL &&
                              sm_command_parse (&command, state, &move, NULL) &&
                              !sm_move_is_reroll (&move)
                          ? sm_command_apply (&command, &move, state, event, &next_event, NULL)
                          : NULL;

      if (next == NULL)
        continue;
      sm_state_free (state);
      sm_event_free (event);
      state = next;
      event = next_event;
    }
  assert_reads_back (state, event);
  describe (state, event);
}
