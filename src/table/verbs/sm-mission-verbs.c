/* Starting a mission and moving through its scenes. */
#include "sm-consequences.h"
#include "sm-resolve.h"
#include "sm-text.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

/* The hero named, else the first, else NULL. */
static SmHero *
find_leader (const SmMove *move, const SmState *state)
{
  if (move->hero != 0)
    return sm_state_actor (state, move->hero);
  return state->heroes->len > 0 ? sm_state_hero (state, 0) : NULL;
}

static void
apply_mission (SmChange *change, const SmMove *move)
{
  SmState *state = change->state;

  state->mission = move->entry;
  state->round = 1;
  state->enemies_acted = FALSE;
  state->last = (SmAction){ SM_ACTION_NONE };
  g_ptr_array_set_size (state->enemies, 0);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    sm_hero_restore (sm_state_hero (state, seat), state->pack);
  for (guint i = 0; i < state->pack->decks.len; i++)
    sm_pile_shuffle (&state->piles[i], &state->random);

  sm_change_title (change, N_("The mission begins: {mission}"), .what = state->mission);
  sm_change_enter_scene (change, state->mission->scenes.at[0], find_leader (move, state));
}

const SmVerb sm_verb_mission = {
  { "mission", N_("MISSION"), N_("Start a mission") }, .min_args = 1,          .max_args = 1,
  .slots = { { SM_SLOT_ENTRY, SM_KIND_MISSION } },       .apply = apply_mission,
};

static gboolean
allow_in_mission (const SmMove *move, const SmState *state, GError **error)
{
  return state->mission != NULL || sm_refuse (error, _("No mission is under way."));
}

static gboolean
read_option (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  if (!allow_in_mission (move, state, error))
    return FALSE;
  if (sm_state_mission_is_over (state))
    return sm_refuse (error, _("The mission is over."));
  if (!sm_text_to_int_in (words[0], _("The option"), 1, (int) state->scene->options.len,
                          &move->number, error))
    return FALSE;

  move->entry = state->scene->options.at[move->number - 1];
  return TRUE;
}

static gboolean
allow_option (const SmMove *move, const SmState *state, GError **error)
{
  return sm_state_can_take (state, move->entry, error) &&
         (!sm_option_is_check (move->entry) || state->heroes->len > 0 ||
          sm_refuse (error, _("This option is a check. Add a hero first.")));
}

static SmAction
plan_option (const SmMove *move, const SmState *state)
{
  const SmHero *leader = find_leader (move, state);

  return leader != NULL && sm_option_is_check (move->entry)
             ? sm_action_option (sm_state_seat (state, leader->actor.id), move->entry)
             : (SmAction){ SM_ACTION_NONE };
}

static void
apply_option (SmChange *change, const SmMove *move)
{
  const SmOption *option = move->entry;
  SmAction action = sm_move_plan (move, change->state);

  if (action.kind != SM_ACTION_NONE)
    {
      sm_resolve_start (change, &action);
      return;
    }

  sm_change_title (change, N_("The party chooses: {option}"), .text = option->text);
  sm_change_enter_scene (change, option->to, find_leader (move, change->state));
}

const SmVerb sm_verb_option = {
  { "option", N_("N [HERO] [+BONUS]"), N_("Take the scene's Nth option or check") },
  .min_args = 1,
  .max_args = 2,
  .slots = { { SM_SLOT_NUMBER, .read = read_option }, { SM_SLOT_HERO } },
  .flags = SM_VERB_ROLLS,
  .allow = allow_option,
  .apply = apply_option,
  .plan = plan_option,
};

static void
apply_leave (SmChange *change, const SmMove *move)
{
  sm_change_title (change, N_("The party leaves the mission: {mission}"),
                   .what = change->state->mission);
  change->state->mission = NULL;
  change->state->scene = NULL;
}

const SmVerb sm_verb_leave = {
  { "leave", NULL, N_("Leave the mission and play on without one") },
  .allow = allow_in_mission,
  .apply = apply_leave,
};
