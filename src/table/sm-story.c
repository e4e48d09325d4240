#include "sm-story.h"

#include "sm-runner.h"
#include "sm-scope.h"
#include "sm-tactics.h"
#include "sm-walking.h"

#include <glib/gi18n.h>

SmActor *
sm_change_find_leader (const SmChange *change)
{
  const SmState *state = change->state;

  for (guint seat = 0; change->leader == NULL && seat < state->heroes->len; seat++)
    if (sm_state_hero (state, seat)->actor.health > 0)
      return &sm_state_hero (state, seat)->actor;
  return (SmActor *) change->leader;
}

static void
end_mission (SmChange *change)
{
  gboolean was_in_turns = change->state->mission->actions != SM_UNSET;

  if (was_in_turns)
    sm_change_dismiss_enemies (change);
  sm_change_note (change, SM_FACT_ENDING, .amount = sm_state_result (change->state),
                  .in_turn = was_in_turns);
}

void
sm_change_enter_scene (SmChange *change, const SmScene *scene)
{
  SmState *state = change->state;

  change->n_scenes++;

  /* Outside turns, play goes on while everybody is down. But they cannot win so. */
  if (scene->ending == SM_ENDING_WON && change->began_down && sm_state_is_party_down (state))
    {
      state->wiped_out = TRUE;
      end_mission (change);
      return;
    }

  for (guint i = 0; state->scene != NULL && i < state->scene->whens.len; i++)
    g_ptr_array_remove (state->done, (gpointer) state->scene->whens.at[i]);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    sm_hero_refresh (sm_state_hero (state, seat), SM_PER_SCENE);
  if (scene->map != sm_state_map (state))
    sm_change_lay_out (change, scene->map);
  state->scene = scene;
  sm_change_note (change, SM_FACT_SCENE, .what = scene);
  sm_change_show_watcher (change, SM_FACT_SCENE);

  if (!scene->once || sm_state_mark_done (state, scene))
    sm_change_run (change, &scene->effects, sm_change_find_leader (change), NULL);
  if (scene->ends)
    end_mission (change);
}

void
sm_change_restore_party (SmChange *change)
{
  SmState *state = change->state;

  const SmDeck *deck;

  sm_state_fields_reset (state, SM_OF_GAME, SM_RESETS_ALL);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    sm_hero_restore (sm_state_hero (state, seat), state->pack);
  for (guint i = 0; i < state->enemies->len; i++)
    sm_state_fields_reset (state->enemies->pdata[i], SM_OF_ENEMY, SM_RESETS_EACH_ROUND);
  for (guint i = 0; (deck = sm_state_nth_deck (state, i)) != NULL; i++)
    if (sm_deck_is_story (deck))
      sm_pile_init (&state->piles[i], deck, &state->random);
    else
      sm_pile_shuffle (&state->piles[i], &state->random);
  sm_state_pick_tactics (state);
}

void
sm_change_begin_mission (SmChange *change, const SmMission *mission, guint scene)
{
  SmState *state = change->state;

  sm_state_leave_mission (state);
  state->mission = mission;
  state->last = (SmAction){ SM_ACTION_NONE };
  g_ptr_array_set_size (state->enemies, 0);
  memcpy (state->brought, state->counters, sizeof state->brought);
  sm_state_reset_counters (state, &mission->counters);
  sm_change_restore_party (change);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      sm_state_hero (state, seat)->actor.actions = MAX (mission->actions, 0);
      sm_state_hero (state, seat)->walks = mission->walks;
    }

  sm_change_note (change, SM_FACT_MISSION, N_("The mission begins: {mission}"), .what = mission);
  if (state->heroes->len == 0)
    sm_change_tell (
        change,
        N_("Nobody is seated. Add the heroes before going on, as a scene may count them."));
  sm_change_enter_scene (change, mission->scenes.at[scene]);
}

/* Runs the first of the @whens that is due, if any is. */
static gboolean
run_first_due (SmChange *change, const SmList *whens)
{
  SmActor *leader = sm_change_find_leader (change);

  for (guint i = 0; i < whens->len; i++)
    {
      const SmTrigger *when = whens->at[i];

      if (sm_state_passes (change->state, when->guard, leader) &&
          sm_state_mark_done (change->state, when))
        {
          sm_change_run (change, &when->effects, leader, NULL);
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
sm_change_settle (SmChange *change)
{
  SmState *state = change->state;
  gboolean was_under_way = sm_state_mission_is_under_way (state);

  while (sm_state_mission_is_under_way (state) && !sm_change_has_run_away (change) &&
         (run_first_due (change, &state->scene->whens) ||
          run_first_due (change, &state->mission->whens)))
    ;

  if (sm_state_is_in_turns (state) && sm_state_is_party_down (state))
    {
      state->wiped_out = TRUE;
      end_mission (change);
    }
  return was_under_way == sm_state_mission_is_under_way (state) && !sm_change_has_run_away (change);
}
