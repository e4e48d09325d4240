#include "sm-turns.h"

#include "sm-error.h"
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
  if (is_spent (option, state))
    return sm_refuse (error, _("That can be done once a mission, and it has been."));
  if (!sm_state_passes (state, option->guard, (const SmActor *) hero))
    return option->hint != NULL
               ? sm_refuse (error, _("That is not possible now: %s"), option->hint)
               : sm_refuse (error, _("That is not possible now."));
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
         (option->hint != NULL || sm_option_is_unlocked (option, state));
}

guint
sm_state_find_ready_enemies (const SmState *state)
{
  guint letters = 0;

  for (guint i = 0; i < state->enemies->len; i++)
    {
      const SmEnemy *enemy = state->enemies->pdata[i];

      if (!enemy->acted && sm_enemy_takes_part (enemy, 0))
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

/* The seat that the table has aimed @enemy at, or else the one that it last attacked. */
static int
find_own_prey (const SmEnemy *enemy, const SmState *state)
{
  if (enemy->aim > 0 && sm_actor_as_hero (sm_state_actor (state, (guint) enemy->aim)) != NULL)
    return (int) sm_state_seat (state, (guint) enemy->aim);
  return enemy->aim == SM_NOBODY ? SM_NOBODY : enemy->prey;
}

/* An enemy stays with its hero until that one is down, then turns on the least beset. */
static guint
choose_prey (const SmState *state, const int *preys, int own)
{
  guint best = 0;
  guint least = G_MAXUINT;

  if (own != SM_NOBODY && sm_state_hero (state, (guint) own)->actor.health > 0)
    return (guint) own;

  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      guint burden = sm_state_hero (state, seat)->actor.health > 0 ? 0 : SM_MAX_ENEMIES + 1;

      for (guint i = 0; i < state->enemies->len; i++)
        burden += preys[i] == (int) seat;
      if (burden < least)
        {
          best = seat;
          least = burden;
        }
    }
  return best;
}

static guint
find_prey (const SmEnemy *enemy, const SmState *state, gboolean after_others)
{
  int preys[SM_MAX_ENEMIES] = { 0 };

  for (guint i = 0; i < state->enemies->len; i++)
    preys[i] = find_own_prey (state->enemies->pdata[i], state);
  for (guint i = 0; after_others && state->enemies->pdata[i] != enemy; i++)
    {
      const SmEnemy *other = state->enemies->pdata[i];

      if (sm_enemy_takes_part (other, 0) &&
          (sm_state_is_in_turns (state) ? other->actor.actions > 0 : other->acted == enemy->acted))
        preys[i] = (int) choose_prey (state, preys, preys[i]);
    }
  return choose_prey (state, preys, find_own_prey (enemy, state));
}

guint
sm_enemy_choose_prey (const SmEnemy *enemy, const SmState *state)
{
  return find_prey (enemy, state, FALSE);
}

guint
sm_enemy_foresee_prey (const SmEnemy *enemy, const SmState *state)
{
  return find_prey (enemy, state, TRUE);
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
