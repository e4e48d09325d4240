/* Starting a mission and moving through its scenes. */
#include "sm-raise.h"
#include "sm-resolve.h"
#include "sm-runner.h"
#include "sm-story.h"
#include "sm-text.h"
#include "sm-turns.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

static gboolean
read_mission (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  const SmMission *mission = sm_pack_find (state->pack, SM_KIND_MISSION, words[0], error);
  const SmScene *scene;

  if (mission == NULL)
    return FALSE;
  scene = words[1] == NULL ? mission->scenes.at[0]
                           : sm_list_match (&mission->scenes, words[1],
                                            _("The mission has no scene “%s”. %s"), error);
  if (scene == NULL)
    return FALSE;
  move->entry = mission;
  move->number = (int) scene->entry.index;
  return TRUE;
}

static void
apply_mission (SmChange *change, const SmMove *move)
{
  sm_state_reset_counters (change->state, &change->state->pack->counters);
  sm_change_begin_mission (change, move->entry, (guint) move->number);
}

const SmVerb sm_verb_mission = {
  { "mission", N_("MISSION [SCENE]"), N_("Start a mission") },
  .min_args = 1,
  .max_args = 2,
  .slots = { { SM_SLOT_ENTRY, SM_KIND_MISSION, .read = read_mission } },
  .apply = apply_mission,
};

static gboolean
allow_in_mission (const SmMove *move, const SmState *state, GError **error)
{
  return state->mission != NULL || sm_refuse (error, _("No mission is under way."));
}

static void
apply_replay (SmChange *change, const SmMove *move)
{
  SmState *state = change->state;

  memcpy (state->counters, state->brought, sizeof state->counters);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    sm_hero_revoke_raises (sm_state_hero (state, seat), state->pack);
  sm_change_begin_mission (change, state->mission, 0);
}

const SmVerb sm_verb_replay = {
  { "replay", NULL, N_("Start this mission again, with the counters that it began with") },
  .label = N_("Replay this mission"),
  .allow = allow_in_mission,
  .apply = apply_replay,
};

static gboolean
allow_continue (const SmMove *move, const SmState *state, GError **error)
{
  if (sm_state_mission_is_under_way (state))
    return sm_refuse (error, _("The mission is not over yet."));
  return allow_in_mission (move, state, error) &&
         (state->scene->next != NULL || sm_refuse (error, _("No mission follows this one.")));
}

static void
apply_continue (SmChange *change, const SmMove *move)
{
  sm_change_begin_mission (change, change->state->scene->next, 0);
}

const SmVerb sm_verb_continue = {
  { "continue", NULL, N_("Start the mission that the ending names") },
  .flags = SM_VERB_BY_PHONE,
  .allow = allow_continue,
  .apply = apply_continue,
};

static gboolean
allow_under_way (const SmMove *move, const SmState *state, GError **error)
{
  return allow_in_mission (move, state, error) &&
         (!sm_state_mission_is_over (state) || sm_refuse (error, _("The mission is over.")));
}

static gboolean
read_option (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  if (!allow_under_way (move, state, error))
    return FALSE;
  if (state->scene->options.len == 0)
    return sm_refuse (error, _("This scene has no options."));
  if (!sm_text_to_int_in (words[0], _("The option"), 1, (int) state->scene->options.len,
                          &move->number, error))
    return FALSE;

  move->entry = state->scene->options.at[move->number - 1];
  return TRUE;
}

static gboolean
may_take (const SmHero *hero, const SmOption *option, const SmState *state, GError **error)
{
  gboolean is_check = sm_option_is_check (option);

  if (!sm_option_is_open (option, state, hero, error))
    return FALSE;
  if (hero != NULL)
    return sm_hero_may_act (hero, state, !is_check, error);
  return !is_check || sm_refuse (error, _("This option is a check. Add a hero first."));
}

/* The hero named, else the first who may take the option, else whoever is best refused it. */
static SmHero *
find_taker (const SmMove *move, const SmState *state)
{
  const SmSection *site = ((const SmOption *) move->entry)->at;

  if (move->hero != 0)
    return sm_state_actor (state, move->hero);

  for (guint seat = 0; seat < state->heroes->len; seat++)
    if (may_take (sm_state_hero (state, seat), move->entry, state, NULL))
      return sm_state_hero (state, seat);
  for (guint seat = 0; site != NULL && seat < state->heroes->len; seat++)
    if (sm_state_hero (state, seat)->actor.at == site)
      return sm_state_hero (state, seat);
  return (SmHero *) sm_state_next_hero (state, 0);
}

static gboolean
allow_option (const SmMove *move, const SmState *state, GError **error)
{
  return allow_under_way (move, state, error) &&
         may_take (find_taker (move, state), move->entry, state, error);
}

static SmAction
plan_option (const SmMove *move, const SmState *state)
{
  const SmHero *taker = find_taker (move, state);

  return taker != NULL && sm_option_is_check (move->entry)
             ? sm_action_option (state, sm_state_seat (state, taker->actor.id), move->entry)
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
  change->leader = find_taker (move, change->state);
  if (option->once)
    sm_state_mark_done (change->state, option);
  if (!sm_change_run (change, &option->effects, (SmActor *) change->leader, NULL) &&
      option->to != NULL)
    sm_change_enter_scene (change, option->to);
}

const SmVerb sm_verb_option = {
  { "option", N_("N [HERO] [+BONUS]"), N_("Take the scene's Nth option or check") },
  .min_args = 1,
  .max_args = 2,
  .slots = { { SM_SLOT_NUMBER, .read = read_option }, { SM_SLOT_HERO } },
  .flags = SM_VERB_ROLLS | SM_VERB_BY_PHONE,
  .allow = allow_option,
  .apply = apply_option,
  .plan = plan_option,
};

static void
apply_leave (SmChange *change, const SmMove *move)
{
  sm_change_title (change, N_("The party leaves the mission: {mission}"),
                   .what = change->state->mission);
  sm_state_leave_mission (change->state);
}

const SmVerb sm_verb_leave = {
  { "leave", NULL, N_("Leave the mission and play on without one") },
  .allow = allow_in_mission,
  .apply = apply_leave,
};

static gboolean
allow_restore (const SmMove *move, const SmState *state, GError **error)
{
  return !sm_state_mission_is_under_way (state) ||
         sm_refuse (error, _("A mission is under way, and it gives things back by itself."));
}

static void
apply_restore (SmChange *change, const SmMove *move)
{
  SmState *state = change->state;
  gboolean is_mission = move->number == SM_PER_MISSION;

  sm_change_title (change, is_mission ? N_("A new mission begins") : N_("A new scene begins"));
  sm_change_tell (
      change,
      is_mission
          ? N_("Health, pools and abilities are back, conditions end, and the decks are shuffled.")
          : N_("What can be used once a scene is back."));
  if (is_mission)
    sm_change_restore_party (change);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    sm_hero_refresh (sm_state_hero (state, seat), SM_PER_SCENE);
}

static const char *const spans[] = { [SM_PER_MISSION] = "mission", [SM_PER_SCENE] = "scene", NULL };

const SmVerb sm_verb_restore = {
  { "restore", "scene|mission", N_("Give back what a new scene or a new mission would") },
  .min_args = 1,
  .max_args = 1,
  .slots = { { SM_SLOT_KEYWORD, .keywords = spans } },
  .allow = allow_restore,
  .apply = apply_restore,
};
