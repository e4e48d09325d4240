/* Starting a mission and moving through its scenes. */
#include "sm-effects.h"
#include "sm-resolve.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static gboolean
run_mission (SmChange *change, GError **error)
{
  SmState *state = change->state;
  const SmMission *mission = sm_change_entry (change, 0, SM_KIND_MISSION, error);

  if (mission == NULL)
    return FALSE;

  state->mission = mission;
  state->round = 1;
  state->last = (SmAction){ SM_ACTION_NONE };
  g_ptr_array_set_size (state->enemies, 0);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    sm_hero_restore (sm_state_hero (state, seat), state->pack);
  for (guint i = 0; i < state->pack->decks.len; i++)
    sm_pile_shuffle (&state->piles[i], &state->random);

  sm_change_title (change, N_("The mission begins: {mission}"), mission->entry.name);
  sm_effects_enter_scene (change, mission->scenes.at[0],
                          state->heroes->len > 0 ? sm_state_hero (state, 0) : NULL);
  return TRUE;
}

static gboolean
run_leave (SmChange *change, GError **error)
{
  if (change->state->mission == NULL)
    return sm_refuse (error, _("No mission is under way."));

  sm_change_title (change, N_("The party leaves the mission: {mission}"),
                   change->state->mission->entry.name);
  change->state->mission = NULL;
  change->state->scene = NULL;
  return TRUE;
}

static const SmOption *
find_option (const SmChange *change, GError **error)
{
  const SmScene *scene = change->state->scene;
  int number;

  if (scene == NULL)
    sm_refuse (error, _("No mission is under way."));
  else if (scene->options.len == 0)
    sm_refuse (error, _("The mission is over."));
  else if (sm_text_to_int_in (change->args[0], _("The option"), 1, (int) scene->options.len,
                              &number, error))
    return scene->options.at[number - 1];
  return NULL;
}

static gboolean
run_option (SmChange *change, GError **error)
{
  SmState *state = change->state;
  const SmOption *option = find_option (change, error);
  int seat = state->heroes->len > 0 ? 0 : SM_NOBODY;
  SmAction action;

  if (option == NULL || !sm_state_can_take (state, option, error))
    return FALSE;
  if (change->args[1] != NULL &&
      (seat = sm_state_find_seat (state, change->args[1], error)) == SM_NOBODY)
    return FALSE;

  if (!sm_option_is_check (option))
    {
      sm_change_title (change, N_("The party chooses: {option}"), option->text);
      sm_effects_enter_scene (change, option->to,
                              seat != SM_NOBODY ? sm_state_hero (state, (guint) seat) : NULL);
      return TRUE;
    }
  if (seat == SM_NOBODY)
    return sm_refuse (error, _("This option is a check. Add a hero first."));

  action = sm_action_option ((guint) seat, option);
  action.bonus = change->bonus;
  if (change->dc != SM_UNSET)
    action.dc = change->dc;
  return sm_resolve_start (change, &action, error);
}

const SmVerb sm_mission_verbs[] = {
  { { "mission", N_("MISSION"), N_("Start a mission") }, 1, 1, .run = run_mission },
  { { "option", N_("N [HERO] [+BONUS]"), N_("Take the scene's Nth option or check") },
    1,
    2,
    run_option,
    SM_VERB_ROLLS },
  { { "leave", NULL, N_("Leave the mission and play on without one") }, 0, 0, .run = run_leave },
  { .run = NULL },
};
