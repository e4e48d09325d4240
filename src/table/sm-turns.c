#include "sm-turns.h"

#include "sm-error.h"
#include "sm-layout.h"
#include "sm-scope.h"

#include <glib/gi18n.h>

gboolean
sm_hero_is_due (const SmHero *hero, const SmState *state)
{
  return hero->actor.health > 0 &&
         (sm_state_is_in_turns (state) ? hero->actor.actions > 0 : !hero->acted);
}

const SmHero *
sm_state_next_hero (const SmState *state, guint from)
{
  const SmHero *best = NULL;
  int best_claim = -1;

  if (sm_state_is_waiting (state))
    return sm_state_hero (state, state->open.seat);

  for (guint i = 0; i < state->heroes->len; i++)
    {
      const SmHero *hero = sm_state_hero (state, (from + i) % state->heroes->len);
      int claim = (hero->actor.health > 0) + sm_hero_is_due (hero, state);

      if (claim > best_claim)
        {
          best = hero;
          best_claim = claim;
        }
    }
  return best;
}

gboolean
sm_hero_may_act (const SmHero *hero, const SmState *state, gboolean is_free, GError **error)
{
  gboolean stands = hero->actor.health > 0;

  return !sm_state_is_in_turns (state) || (stands && (is_free || hero->actor.actions > 0)) ||
         sm_refuse (error,
                    stands ? _("%s has no action left in this round.")
                           : _("%s is down. A colleague can heal them."),
                    hero->name);
}

gboolean
sm_hero_pays_for_walk (const SmHero *hero, const SmLink *link, const SmState *state)
{
  return hero->walks == 0 || link->check.target != NULL ||
         sm_state_count_side (state, SM_SIDE_ENEMIES, hero->actor.at) > 0;
}

gboolean
sm_hero_can_walk_freely (const SmHero *hero, const SmState *state)
{
  const SmMap *map = sm_state_map (state);

  for (guint i = 0;
       map != NULL && sm_state_is_in_turns (state) && hero->actor.health > 0 && i < map->links.len;
       i++)
    {
      const SmLink *link = map->links.at[i];
      const SmSection *to = sm_link_follow (link, hero->actor.at);

      if (to != NULL && !sm_hero_pays_for_walk (hero, link, state) &&
          sm_hero_has_way (hero, link, to, state, NULL))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_undiscovered (const SmOption *option, const SmState *state)
{
  return option->at != NULL && sm_state_is_hidden (state, option->at);
}

static gboolean
is_spent (const SmOption *option, const SmState *state)
{
  return option->once && sm_state_has_done (state, option);
}

static gboolean
party_holds (const SmState *state, const SmItem *item)
{
  for (guint seat = 0; seat < state->heroes->len; seat++)
    if (sm_hero_holds (sm_state_hero (state, seat), item))
      return TRUE;
  return FALSE;
}

gboolean
sm_option_is_open (const SmOption *option, const SmState *state, const SmHero *hero, GError **error)
{
  if (is_undiscovered (option, state))
    return sm_refuse (error, _("That is not possible now."));
  if (is_spent (option, state))
    return sm_refuse (error, _("That can be done once a mission, and it has been."));
  if (!sm_state_passes (state, option->guard, (const SmActor *) hero))
    return option->hint != NULL
               ? sm_refuse (error, _("That is not possible now: %s"), option->hint)
               : sm_refuse (error, _("That is not possible now."));
  if (option->at != NULL && (hero == NULL || hero->actor.at != option->at))
    return sm_refuse (error, _("That can be done only in %s."), option->at->entry.name);
  return option->needs == NULL || party_holds (state, option->needs) ||
         sm_refuse (error, _("No hero holds the item “%s”."), option->needs->entry.name);
}

gboolean
sm_option_is_unlocked (const SmOption *option, const SmState *state)
{
  for (guint seat = 0; seat < state->heroes->len; seat++)
    if (sm_state_passes (state, option->guard, &sm_state_hero (state, seat)->actor))
      return TRUE;
  return state->heroes->len == 0 && sm_state_passes (state, option->guard, NULL);
}

gboolean
sm_option_is_shown (const SmOption *option, const SmState *state)
{
  return sm_state_mission_is_under_way (state) && !is_spent (option, state) &&
         !is_undiscovered (option, state) &&
         (option->hint != NULL || sm_option_is_unlocked (option, state));
}

guint
sm_state_find_ready_enemies (const SmState *state)
{
  guint letters = 0;

  for (guint i = 0; i < state->enemies->len; i++)
    {
      const SmEnemy *enemy = state->enemies->pdata[i];

      if (!enemy->acted && !enemy->passed && sm_enemy_takes_part (enemy, 0))
        letters |= sm_enemy_bit (enemy);
    }
  return letters;
}

gboolean
sm_state_awaits_enemies (const SmState *state)
{
  return !sm_state_is_in_turns (state) && !state->enemies_acted &&
         sm_state_find_ready_enemies (state) != 0;
}

static const SmPrompt *
find_prompt (const SmState *self)
{
  return sm_state_is_waiting (self) && self->resolver != SM_RESOLVER_TABLE
             ? sm_attempt_prompt (&self->attempt)
             : NULL;
}

const SmPrompt *
sm_state_awaited_roll (const SmState *self)
{
  const SmPrompt *prompt = find_prompt (self);

  return prompt != NULL && prompt->kind == SM_PROMPT_ROLL ? prompt : NULL;
}

const SmPrompt *
sm_state_awaited_choice (const SmState *self)
{
  const SmPrompt *prompt = find_prompt (self);

  return prompt != NULL && sm_attempt_awaits_choice (&self->attempt) ? prompt : NULL;
}

guint
sm_state_count_choices (const SmState *self)
{
  const SmPrompt *prompt = sm_state_awaited_choice (self);

  if (prompt != NULL)
    return prompt->count;
  return sm_state_is_waiting (self) && self->resolver == SM_RESOLVER_TABLE ? SM_N_OUTCOMES : 0;
}

const char *
sm_state_choice_id (const SmState *self, guint position)
{
  const SmPrompt *prompt = sm_state_awaited_choice (self);

  if (prompt == NULL)
    return sm_outcome_ids[position];
  return prompt->offers != NULL ? prompt->offers[position].id : NULL;
}

int
sm_state_suggested_choice (const SmState *self)
{
  const SmPrompt *prompt = sm_state_awaited_choice (self);

  return prompt != NULL ? (int) prompt->suggested : SM_UNSET;
}
