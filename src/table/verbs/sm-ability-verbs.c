/* Using an ability, of which a re-roll is one. */
#include "sm-layout.h"
#include "sm-resolve.h"
#include "sm-runner.h"
#include "sm-scope.h"
#include "sm-slot.h"
#include "sm-turns.h"

#include "sm-names.h"
#include "sm-wording.h"
#include <glib/gi18n.h>

static gboolean
read_target (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  return sm_slot_read_aim (move, state, ((const SmAbility *) move->entry)->aim, words[0], error);
}

static gboolean
refuse_spent (const SmHero *hero, const SmAbility *ability, GError **error)
{
  static const char *const refusals[] = {
    [SM_PER_MISSION] = N_("%s has no use of “%s” left in this mission."),
    [SM_PER_SCENE] = N_("%s has no use of “%s” left in this scene."),
    [SM_PER_ROUND] = N_("%s has no use of “%s” left in this round."),
  };

  return sm_refuse (error, _(refusals[ability->per]), hero->name, ability->entry.name);
}

/* What a counter holds may be the pack's secret. */
static gboolean
refuse_unless (const SmAbility *ability, const SmFormula *guard, GError **error)
{
  g_autofree char *words = error != NULL && !sm_formula_reads (guard, SM_NAME_COUNTER)
                               ? sm_word_condition (guard, ability)
                               : NULL;

  return sm_refuse (error,
                    words != NULL ? _("“%s” can only be used if %s.")
                                  : _("“%s” cannot be used just now."),
                    ability->entry.name, words);
}

static gboolean
allow_reroll (const SmHero *hero, const SmHeroAbility *held, const SmState *state, GError **error)
{
  const SmFormula *guard = ((const SmEffect *) held->ability->effects.at[0])->guard;
  SmRandom spare_random = state->random; /* the guard may roll, and looking must not */

  if (guard != NULL && sm_state_evaluate (state, guard, &hero->actor, &spare_random) == 0)
    return refuse_unless (held->ability, guard, error);
  if (state->retry.action.kind != SM_ACTION_NONE &&
      state->retry.action.seat == sm_state_seat (state, hero->actor.id))
    return held->spare != 0 || refuse_spent (hero, held->ability, error);
  if (held->left == 0)
    return refuse_spent (hero, held->ability, error);
  return sm_refuse (
      error,
      _("A re-roll must be the very next step after a check for which %s rolled dice or drew cards in Shipmate, and which showed nothing new."),
      hero->name);
}

static gboolean
allow_reach (const SmAbility *ability, const SmState *state, GError **error)
{
  return sm_state_pile (state) != NULL || !sm_ability_needs_deck (ability) ||
         sm_refuse (error, _("“%s” works on a deck, and %s uses none."), ability->entry.name,
                    state->variant->entry.name);
}

static gboolean
allow_ability (const SmMove *move, const SmState *state, GError **error)
{
  const SmHero *hero = sm_state_actor (state, move->hero);
  const SmAbility *ability = move->entry;
  const SmHeroAbility *held = sm_hero_find_ability (hero, ability);

  if (held == NULL)
    return sm_refuse (error, _("%s does not have the ability “%s”."), hero->name,
                      ability->entry.name);
  if (!sm_state_passes (state, ability->guard, &hero->actor))
    return refuse_unless (ability, ability->guard, error);
  if (sm_ability_is_reroll (ability))
    return allow_reroll (hero, held, state, error);

  return (held->left != 0 || refuse_spent (hero, ability, error)) &&
         allow_reach (ability, state, error) &&
         sm_hero_may_act (hero, state, ability->free, error) &&
         sm_move_has_target (move, ability->aim, error) &&
         sm_actor_reaches (&hero->actor, sm_move_find_target (move, state, ability->aim),
                           ability->range, state, error);
}

/* Goes back to before the check, but for what chance has shown and the re-rolls spent on it. */
static void
apply_reroll (SmChange *change, const SmMove *move)
{
  const SmState *now = change->state;
  SmRetry retry = now->retry;
  SmState *then = sm_state_copy (move->earlier);
  SmHero *hero = sm_state_hero (then, retry.action.seat);

  then->random = now->random;
  then->last_id = now->last_id;
  for (guint i = 0; sm_state_nth_deck (now, i) != NULL; i++)
    then->piles[i] = now->piles[i];
  for (guint i = 0; i < hero->abilities->len; i++)
    {
      SmHeroAbility *held = sm_hero_ability (hero, i);

      if (sm_ability_is_reroll (held->ability) && held->left != SM_UNSET)
        held->left = sm_hero_find_ability (sm_state_retrier (now), held->ability)->spare -
                     (held->ability == move->entry);
    }

  sm_change_replace_state (change, then);
  sm_change_tell (change, N_("{hero} tries again: {ability}."), &hero->actor, .what = move->entry);
  sm_resolve_start (change, &retry.action);
  change->state->retry.steps = retry.steps;
}

static void
apply_ability (SmChange *change, const SmMove *move)
{
  SmHero *hero = sm_state_actor (change->state, move->hero);
  const SmAbility *ability = move->entry;
  SmHeroAbility *held = sm_hero_find_ability (hero, ability);

  if (sm_ability_is_reroll (ability))
    {
      apply_reroll (change, move);
      return;
    }

  change->leader = hero;
  if (!ability->free)
    sm_change_spend_action (change, hero);
  if (held->left != SM_UNSET)
    held->left--;
  sm_change_title (change, N_("{hero} uses: {item}"), &hero->actor, .what = ability);
  sm_change_run (change, &ability->effects, &hero->actor,
                 sm_move_find_target (move, change->state, ability->aim));
}

const SmVerb sm_verb_ability = {
  { "ability", N_("HERO ABILITY [HERO-OR-LETTER]"), N_("Use an ability") },
  .min_args = 2,
  .max_args = 3,
  .slots = { { SM_SLOT_HERO },
             { SM_SLOT_ENTRY, SM_KIND_ABILITY },
             { SM_SLOT_COLLEAGUE, .read = read_target } },
  .flags = SM_VERB_BY_PHONE,
  .allow = allow_ability,
  .apply = apply_ability,
};

gboolean
sm_move_is_reroll (const SmMove *self)
{
  return self->verb == &sm_verb_ability && sm_ability_is_reroll (self->entry);
}
