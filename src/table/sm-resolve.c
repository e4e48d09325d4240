#include "sm-resolve.h"

#include "sm-action.h"
#include "sm-consequences.h"
#include "sm-round.h"
#include "sm-tactics.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

static void
note_deed (SmChange *change, const SmAction *action)
{
  const SmState *state = change->state;
  const SmActor *hero = &sm_state_hero (state, action->seat)->actor;
  const SmActor *enemy = sm_state_actor (state, action->enemy);
  const SmCheck *check = &state->attempt.check;

  if (action->kind == SM_ACTION_DEFEND)
    sm_change_title (change, N_("{enemy} attacks {hero}"), enemy, hero);
  else if (action->kind == SM_ACTION_ATTACK)
    sm_change_title (change, N_("{hero} attacks {enemy} ({means})"), hero, enemy,
                     sm_action_means (action));
  else if (sm_variant_method (state->variant)->grade != NULL)
    sm_change_title (change, N_("{hero}, {trait} against {target}"), hero, .what = action->trait,
                     .amount = check->target);
  else
    sm_change_title (change, N_("{hero}, {trait} {score} against {target}"), hero,
                     .what = action->trait, .amount = sm_check_score (check),
                     .total = check->target);
}

/* The side of the open action that rolls, or the one that does not. */
static const SmActor *
find_side (const SmState *state, gboolean rolling)
{
  return sm_action_is_rolled_by_enemy (&state->open, state) == rolling
             ? sm_state_actor (state, state->open.enemy)
             : &sm_state_hero (state, state->open.seat)->actor;
}

static void
open_action (SmChange *change, const SmAction *action)
{
  SmState *state = change->state;
  SmCheck check;

  state->open = *action;
  if (sm_state_is_in_turns (state) && !action->whole_turn)
    {
      SmActor *mover = action->kind == SM_ACTION_DEFEND
                           ? sm_state_actor (state, action->enemy)
                           : &sm_state_hero (state, action->seat)->actor;

      mover->actions -= mover->actions > 0;
    }
  if (action->option != NULL && action->option->once)
    sm_state_mark_done (state, action->option);
  if (!sm_action_needs_check (action, state))
    return;

  sm_change_note (change, SM_FACT_DECLARED, .who = find_side (state, TRUE),
                  .in_turn = action->whole_turn, .odds = sm_action_forecast (action, state).odds);
  check = sm_action_to_check (action, state);
  sm_attempt_begin (&state->attempt, state->variant, &check);
  sm_change_show_watcher (change, SM_FACT_DECLARED);
}

/* Gives the answers that are nobody's to give. Returns whether that reached the verdict. */
static gboolean
answer_for_players (SmState *state)
{
  SmAttempt *attempt = &state->attempt;
  const SmPrompt *prompt;

  if (state->resolver == SM_RESOLVER_TABLE)
    return FALSE;

  while ((prompt = sm_attempt_prompt (attempt)) != NULL)
    {
      if (prompt->kind == SM_PROMPT_DRAW ||
          (prompt->kind == SM_PROMPT_ROLL && state->resolver == SM_RESOLVER_APP))
        sm_attempt_leave_to_chance (attempt, &state->random, sm_state_pile (state));
      else if (prompt->kind != SM_PROMPT_ROLL && sm_action_is_rolled_by_enemy (&state->open, state))
        sm_attempt_choose (attempt, prompt->suggested);
      else
        return FALSE;
    }
  return TRUE;
}

/* Settles what the method itself decided, and discards the hand. */
static SmOutcome
settle_attempt (SmChange *change)
{
  SmState *state = change->state;

  sm_change_note (change, SM_FACT_ROLLED, .in_turn = state->open.whole_turn,
                  .attempt = sm_facts_keep (
                      change->facts, g_memdup2 (&state->attempt, sizeof (SmAttempt)), g_free));
  sm_change_show_watcher (change, SM_FACT_ROLLED);
  if (sm_state_pile (state) != NULL)
    sm_pile_end_check (sm_state_pile (state), state->variant->deck, &state->random);
  return state->attempt.verdict.outcome;
}

/* Stands in for chance, and gives the outcome that is supposed, or SM_UNSET if the check has to
 * wait. Only a spend is played on, with a spare generator, as the verdict says what it cost. */
static int
suppose (SmChange *change)
{
  SmState *state = change->state;
  SmRandom spare = state->random;
  int outcome = change->supposed;

  if (state->attempt.done)
    outcome = (int) settle_attempt (change);
  else if (sm_attempt_awaits_choice (&state->attempt))
    return SM_UNSET;
  else if (outcome != SM_UNSET && change->sample != NULL)
    state->attempt = *change->sample;
  else if (outcome != SM_UNSET && state->attempt.n_answers > 0 && state->variant->deck == NULL)
    sm_attempt_play_out (&state->attempt, &spare, NULL);
  change->supposed = SM_UNSET;
  return outcome;
}

static void
conclude (SmChange *change, SmOutcome outcome)
{
  SmState *state = change->state;
  SmAction action = state->open;
  gboolean was_checked = sm_action_needs_check (&action, state);
  gboolean by_enemy = sm_action_is_rolled_by_enemy (&action, state);
  gboolean hero_played = was_checked && !by_enemy && state->resolver != SM_RESOLVER_TABLE;

  if (was_checked)
    sm_change_note (change, SM_FACT_DECIDED, .outcome = outcome);
  if (!hero_played ||
      (state->attempt.done && sm_attempt_measure_effort (&state->attempt).pieces == 0))
    change->keeps_retry = FALSE;

  state->open = (SmAction){ SM_ACTION_NONE };
  sm_change_conclude (change, &action, by_enemy ? sm_outcome_reverse (outcome) : outcome,
                      hero_played && state->attempt.done ? &state->attempt : NULL);
}

/* In turns, the first enemy with an action, and else the first whose letter comes after @label. */
static SmEnemy *
find_next_enemy (const SmState *state, char label, guint only)
{
  for (guint i = 0; state->heroes->len > 0 && i < state->enemies->len; i++)
    {
      SmEnemy *enemy = state->enemies->pdata[i];

      if (sm_enemy_takes_part (enemy, only) &&
          (sm_state_is_in_turns (state) ? enemy->actor.actions > 0 : enemy->label[0] > label))
        return enemy;
    }
  return NULL;
}

/* Lets the enemies act until one attacks. Returns whether one does. */
static gboolean
open_next_attack (SmChange *change, char label, guint only)
{
  SmEnemy *enemy;

  while (!sm_change_has_run_away (change) &&
         (enemy = find_next_enemy (change->state, label, only)) != NULL)
    {
      int seat = sm_change_move_enemy (change, enemy);
      SmAction action;

      label = enemy->label[0];
      if (seat == SM_NOBODY)
        continue;

      action = sm_action_defend ((guint) seat, enemy);
      action.whole_turn = TRUE;
      action.only = only;
      open_action (change, &action);
      return TRUE;
    }
  return FALSE;
}

/* The outcome of the open action, or SM_UNSET if that needs a player. */
static int
decide (SmChange *change)
{
  if (!sm_action_needs_check (&change->state->open, change->state))
    return SM_FAILURE;
  if (change->is_supposed)
    return suppose (change);
  return answer_for_players (change->state) ? (int) settle_attempt (change) : SM_UNSET;
}

/* Runs the open action, and the rest of an enemy turn, until a player is needed or all is done.
 * @given is an outcome for the open action, or SM_UNSET. */
static void
proceed (SmChange *change, int given)
{
  SmState *state = change->state;
  SmAction action;

  do
    {
      action = state->open;
      if (given == SM_UNSET)
        given = decide (change);
      if (given == SM_UNSET)
        {
          sm_change_note (change, SM_FACT_ASKED, .who = find_side (state, TRUE),
                          .other = find_side (state, FALSE));
          return;
        }
      conclude (change, (SmOutcome) given);
      given = SM_UNSET;
    }
  while (action.whole_turn && open_next_attack (change, action.label, action.only));

  if (action.whole_turn)
    sm_change_note (change, SM_FACT_TURN_OVER);
  if (action.whole_turn && sm_state_is_in_turns (state))
    sm_round_finish (change);
}

/* Notes which re-rolls the hero has now, as the check itself may restore or teach others. */
static void
offer_retry (SmChange *change, const SmAction *action)
{
  const SmHero *hero = sm_state_hero (change->state, action->seat);

  for (guint i = 0; i < hero->abilities->len; i++)
    {
      SmHeroAbility *held = sm_hero_ability (hero, i);

      held->spare = sm_ability_is_reroll (held->ability) ? held->left : 0;
      change->keeps_retry |= held->spare != 0;
    }
  change->state->retry = (SmRetry){ .action = *action };
}

void
sm_resolve_start (SmChange *change, const SmAction *action)
{
  /* A bonus is for one check, and a scene's check is gone once it is made. */
  change->state->last = action->option == NULL ? *action : (SmAction){ SM_ACTION_NONE };
  change->state->last.bonus = 0;
  if (action->kind == SM_ACTION_REST)
    {
      sm_change_rest (change, sm_state_hero (change->state, action->seat));
      return;
    }

  offer_retry (change, action);
  open_action (change, action);
  note_deed (change, action);
  proceed (change, SM_UNSET);
}

gboolean
sm_resolve_enemy_turn (SmChange *change, guint only)
{
  if (!open_next_attack (change, '\0', only))
    return FALSE;

  change->state->last = change->state->open;
  proceed (change, SM_UNSET);
  return TRUE;
}

void
sm_resolve_resume (SmChange *change, const SmOdds *odds)
{
  sm_change_note (change, SM_FACT_ANSWERED, .amount = odds != NULL,
                  .in_turn = change->state->open.whole_turn,
                  .odds = odds != NULL ? *odds : (SmOdds){ { 0 } });
  proceed (change, SM_UNSET);
}

void
sm_resolve_accept (SmChange *change, SmOutcome outcome)
{
  sm_change_note (change, SM_FACT_ANSWERED, .in_turn = change->state->open.whole_turn);
  proceed (change, (int) outcome);
}
