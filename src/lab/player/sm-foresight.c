#include "sm-foresight.h"

#include "sm-action.h"
#include "sm-turns.h"
#include "sm-verb.h"

/* How often it tries a move whose effects roll. */
enum
{
  FEW_TRIES = 4,
  MANY_TRIES = 256,
  TRIES_OF_A_ROUND = 32
};

/* A move that is being weighed. */
typedef struct
{
  const SmState *state;
  const SmMove *move;
  gboolean has_rolled;
} Trial;

void
sm_foresight_clear (SmForesight *self)
{
  for (guint i = 0; i < SM_FORESIGHT_DEPTH; i++)
    g_clear_pointer (&self->scratch[i], sm_state_free);
}

/* A critical outcome that @option treats as the plain one need not be followed by itself. */
static SmOdds
merge_outcomes (SmOdds odds, const SmOption *option)
{
  static const SmOutcome pairs[][2] = { { SM_CRITICAL_FAILURE, SM_FAILURE },
                                        { SM_CRITICAL_SUCCESS, SM_SUCCESS } };

  for (guint i = 0; option != NULL && i < G_N_ELEMENTS (pairs); i++)
    if (sm_triggers_match_outcome (&option->ons, pairs[i][0]) == (int) pairs[i][1] &&
        sm_option_follow (option, pairs[i][0]) == sm_option_follow (option, pairs[i][1]))
      {
        odds.of[pairs[i][1]] += odds.of[pairs[i][0]];
        odds.of[pairs[i][0]] = 0;
      }
  return odds;
}

static SmOdds
preview (const SmState *state, guint answer)
{
  return merge_outcomes (sm_attempt_preview (&state->attempt, answer, sm_state_pile (state)),
                         state->open.option);
}

/* An amount that buys no better odds than the one before it is only dearer. */
static double
weigh_answers (SmForesight *self, const SmState *state)
{
  const SmPrompt *prompt = sm_state_awaited_choice (state);
  double best = SM_WORTHLESS;
  SmOdds last = { { 0 } };

  for (guint i = 0; i < prompt->count && last.of[SM_CRITICAL_SUCCESS] < 1; i++)
    {
      SmOdds odds = preview (state, i);
      double worth;

      if (odds.of[SM_FAILURE] == last.of[SM_FAILURE] &&
          odds.of[SM_SUCCESS] == last.of[SM_SUCCESS] &&
          odds.of[SM_CRITICAL_SUCCESS] == last.of[SM_CRITICAL_SUCCESS] && i > 0)
        continue;
      last = odds;
      worth = sm_foresight_weigh (self, state, &(SmMove){ &sm_verb_choose, .number = (int) i + 1 });
      best = MAX (best, worth);
    }
  return best;
}

static double
weigh_reroll (SmForesight *self, const SmState *state, const SmState *earlier)
{
  const SmHero *hero = sm_state_retrier (state);

  for (guint i = 0; hero != NULL && i < hero->abilities->len; i++)
    {
      SmMove move = { &sm_verb_ability, hero->actor.id, .entry = sm_hero_ability (hero, i)->ability,
                      .earlier = earlier };

      if (sm_move_is_reroll (&move) && sm_move_is_allowed (&move, state, NULL))
        return sm_foresight_weigh (self, state, &move);
    }
  return SM_WORTHLESS;
}

/* The worth of the move if its check comes to @outcome. */
static double
follow (SmForesight *self, Trial *trial, int outcome, const SmAttempt *sample)
{
  SmState **next = &self->scratch[self->depth];
  double worth;

  sm_state_assign (next, trial->state);
  (*next)->random = self->random;
  self->n_supposed++;
  if (!sm_move_suppose (trial->move, *next, outcome, sample))
    return SM_WORTHLESS;
  trial->has_rolled |= (*next)->random.state != self->random.state;
  self->random = (*next)->random;

  self->depth++;
  worth = sm_state_is_waiting (*next) && !(*next)->open.whole_turn &&
                  sm_state_awaited_choice (*next) != NULL
              ? weigh_answers (self, *next)
              : self->appraise (*next, self->data);
  if (self->is_thorough && self->depth + 3 < SM_FORESIGHT_DEPTH &&
      !sm_state_is_waiting (trial->state) && !sm_state_is_waiting (*next))
    {
      double again = weigh_reroll (
          self, *next, trial->move->earlier != NULL ? trial->move->earlier : trial->state);

      worth = MAX (worth, again);
    }
  self->depth--;
  return worth;
}

/* Returns FALSE for a move that comes to no check, or that first asks what to spend. */
static gboolean
find_check (const SmState *state, const SmMove *move, SmCheck *check, const SmOption **option)
{
  SmAction action = move == NULL               ? state->open
                    : sm_move_is_reroll (move) ? state->retry.action
                                               : sm_move_plan (move, state);

  if (!sm_action_needs_check (&action, state))
    return FALSE;
  *option = action.option;
  *check =
      sm_action_to_check (&action, move != NULL && move->earlier != NULL ? move->earlier : state);
  return sm_variant_method (state->variant)->resources[0] == NULL ||
         sm_variant_cost (state->variant, check) == SM_UNSET;
}

static double
weigh_outcome (SmForesight *self, Trial *trial, int outcome, const GArray *side_effects)
{
  double plain = 1;
  double worth = 0;

  for (guint i = 0; side_effects != NULL && i < side_effects->len; i++)
    {
      const SmSideEffect *side = &g_array_index (side_effects, SmSideEffect, i);

      if ((int) side->sample.verdict.outcome != outcome)
        continue;
      worth += side->share * follow (self, trial, outcome, &side->sample);
      plain -= side->share;
    }
  return plain > 1e-9 ? worth + plain * follow (self, trial, outcome, NULL) : worth;
}

static double
weigh_once (SmForesight *self, Trial *trial)
{
  const SmState *state = trial->state;
  g_autoptr (GArray) side_effects = NULL;
  double worth = 0;
  const SmOption *option;
  SmCheck check;
  SmOdds odds;

  if (sm_state_is_waiting (state) && trial->move != NULL)
    odds = preview (state, (guint) trial->move->number - 1);
  else if (!find_check (state, trial->move, &check, &option))
    return follow (self, trial, SM_UNSET, NULL);
  else
    {
      odds = sm_odds_memo_get (self->memo, state->variant, &check,
                               self->is_thorough ? NULL : sm_state_pile (state));
      side_effects = sm_odds_memo_list_side_effects (self->memo, state->variant, &check);
      odds = merge_outcomes (odds, side_effects->len == 0 ? option : NULL);
    }

  for (int outcome = 0; outcome < SM_N_OUTCOMES; outcome++)
    if (odds.of[outcome] > 0)
      worth += odds.of[outcome] * weigh_outcome (self, trial, outcome, side_effects);
  return worth;
}

double
sm_foresight_weigh (SmForesight *self, const SmState *state, const SmMove *move)
{
  Trial trial = { state, move };
  double sum = weigh_once (self, &trial);
  gboolean ends_round = move == NULL || move->verb == &sm_verb_round || state->open.whole_turn;
  int n_tries = !trial.has_rolled || self->depth > 0 ? 1
                : !self->is_thorough                 ? FEW_TRIES
                : ends_round                         ? TRIES_OF_A_ROUND
                                                     : MANY_TRIES;

  for (int i = 1; i < n_tries; i++)
    sum += weigh_once (self, &trial);
  return sum / n_tries;
}
