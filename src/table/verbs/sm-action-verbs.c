/* What a hero sets out to do. */
#include "sm-resolve.h"
#include "sm-turns.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

static gboolean
allow_action (const SmMove *move, const SmState *state, GError **error)
{
  SmAction action = sm_move_plan (move, state);

  return (action.kind == SM_ACTION_DEFEND ||
          sm_hero_may_act (sm_state_hero (state, action.seat), state, FALSE, error)) &&
         sm_action_validate (&action, state, error);
}

static void
apply_action (SmChange *change, const SmMove *move)
{
  SmAction action = sm_move_plan (move, change->state);

  sm_resolve_start (change, &action);
}

static SmAction
plan_check (const SmMove *move, const SmState *state)
{
  return sm_action_check (sm_state_seat (state, move->hero), move->entry, move->number);
}

const SmVerb sm_verb_check = {
  { "check", N_("HERO ATTRIBUTE-OR-SKILL TARGET [+BONUS] [dc=N]"), N_("Make a check") },
  .min_args = 3,
  .max_args = 3,
  .slots = { { SM_SLOT_HERO },
             { SM_SLOT_TRAIT },
             { SM_SLOT_NUMBER, .name = N_("The target"), .max = SM_MAX_SCORE } },
  .flags = SM_VERB_ROLLS | SM_VERB_BY_PHONE,
  .allow = allow_action,
  .apply = apply_action,
  .plan = plan_check,
};

/* A weapon, or an attribute or skill with the defence that it meets. */
static gboolean
read_means (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  if (words[0] == NULL)
    return TRUE;

  if (sm_pack_lookup (state->pack, SM_KIND_ITEM, words[0]) == NULL)
    move->entry = sm_pack_find_trait (state->pack, words[0], NULL);
  if (move->entry == NULL)
    {
      move->entry = sm_pack_find (state->pack, SM_KIND_ITEM, words[0], error);
      return move->entry != NULL &&
             (words[1] == NULL ||
              sm_refuse (error, _("A weapon attacks its own defence. Leave out “%s”."), words[1]));
    }

  if (words[1] != NULL)
    move->against = sm_pack_find (state->pack, SM_KIND_DEFENCE, words[1], error);
  return words[1] == NULL || move->against != NULL;
}

static SmAction
plan_attack (const SmMove *move, const SmState *state)
{
  guint seat = sm_state_seat (state, move->hero);
  const SmEnemy *enemy = sm_state_actor (state, move->other);
  const SmEntry *means = move->entry;
  SmAction action;

  if (means == NULL)
    return sm_action_attack (state, seat, enemy);
  if (means->shape == &sm_item_shape)
    return sm_action_armed_attack (seat, enemy, move->entry);

  action = sm_action_bare_attack (state, seat, enemy, means);
  if (move->against != NULL)
    action.against = move->against;
  return action;
}

const SmVerb sm_verb_attack = {
  { "attack", N_("HERO LETTER [ITEM | ATTRIBUTE [DEFENCE]] [+BONUS]"),
    N_("Attack an enemy, with a weapon or bare") },
  .min_args = 2,
  .max_args = 4,
  .slots = { { SM_SLOT_HERO }, { SM_SLOT_ENEMY }, { SM_SLOT_ENTRY, .read = read_means } },
  .flags = SM_VERB_ROLLS | SM_VERB_BY_PHONE,
  .allow = allow_action,
  .apply = apply_action,
  .plan = plan_attack,
};

static SmAction
plan_defend (const SmMove *move, const SmState *state)
{
  return sm_action_defend (sm_state_seat (state, move->hero), sm_state_actor (state, move->other));
}

const SmVerb sm_verb_defend = {
  { "defend", N_("HERO LETTER [+BONUS]"), N_("That enemy attacks the hero") },
  .min_args = 2,
  .max_args = 2,
  .slots = { { SM_SLOT_HERO }, { SM_SLOT_ENEMY } },
  .flags = SM_VERB_ROLLS | SM_VERB_BY_PHONE,
  .allow = allow_action,
  .apply = apply_action,
  .plan = plan_defend,
};

static SmAction
plan_rest (const SmMove *move, const SmState *state)
{
  return (SmAction){ SM_ACTION_REST, sm_state_seat (state, move->hero), .dc = SM_UNSET };
}

const SmVerb sm_verb_rest = {
  { "rest", N_("HERO"), N_("Do nothing, and regain tokens or points") },
  .min_args = 1,
  .max_args = 1,
  .slots = { { SM_SLOT_HERO } },
  .flags = SM_VERB_BY_PHONE | SM_VERB_OFFERED,
  .label = N_("Do nothing"),
  .allow = allow_action,
  .apply = apply_action,
  .plan = plan_rest,
};

static SmAction
plan_again (const SmMove *move, const SmState *state)
{
  return state->last;
}

static SmMove
repeat_enemy_turn (const SmState *state)
{
  return (SmMove){ &sm_verb_enemies_attack, .number = (int) state->last.only };
}

static gboolean
allow_again (const SmMove *move, const SmState *state, GError **error)
{
  SmMove turn = repeat_enemy_turn (state);

  if (state->last.kind == SM_ACTION_NONE)
    return sm_refuse (error, _("There is no action to repeat."));
  return state->last.whole_turn ? turn.verb->allow (&turn, state, error)
                                : allow_action (move, state, error);
}

static void
apply_again (SmChange *change, const SmMove *move)
{
  SmMove turn = repeat_enemy_turn (change->state);

  if (change->state->last.whole_turn)
    turn.verb->apply (change, &turn);
  else
    apply_action (change, move);
}

const SmVerb sm_verb_again = {
  { "again", N_("[+BONUS]"), N_("Repeat the last action") },
  .flags = SM_VERB_ROLLS | SM_VERB_BY_PHONE,
  .allow = allow_again,
  .apply = apply_again,
  .plan = plan_again,
};
