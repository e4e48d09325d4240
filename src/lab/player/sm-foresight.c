#include "sm-foresight.h"

#include "sm-action.h"
#include "sm-moves.h"
#include "sm-turns.h"
#include "sm-verb.h"

/* In a campaign, what a mission's own win counts for beside the chances that it leaves. */
#define WORTH_OF_A_CHAPTER 0.25

/* A re-roll is thought through only for an outcome that falls so far short of the best. */
#define WORTH_A_REROLL 0.25

enum
{
  N_SAMPLES = 3 /* of a move whose effects roll */
};

void
sm_foresight_clear (SmForesight *self)
{
  for (guint i = 0; i < SM_FORESIGHT_DEPTH; i++)
    g_clear_pointer (&self->scratch[i], sm_state_free);
}

guint
sm_foresight_count_visits (const SmForesight *self, guint64 key)
{
  return self->footprints[key % SM_N_FOOTPRINTS].key == key
             ? self->footprints[key % SM_N_FOOTPRINTS].count
             : 0;
}

void
sm_foresight_tread (SmForesight *self, guint64 key)
{
  self->footprints[key % SM_N_FOOTPRINTS].count = sm_foresight_count_visits (self, key) + 1;
  self->footprints[key % SM_N_FOOTPRINTS].key = key;
}

/* The scratch state of the present depth, after the move. NULL if its effects go round in a loop.
 */
static SmState *
suppose (
    SmForesight *self, const SmState *state, const SmMove *move, int outcome, gboolean *has_rolled)
{
  SmState **next = &self->scratch[self->depth];
  gboolean ok;

  sm_state_assign (next, state);
  (*next)->random = self->random;
  ok = sm_move_suppose (move, *next, outcome);
  if ((*next)->random.state != self->random.state)
    *has_rolled = TRUE;
  self->random = (*next)->random;
  return ok ? *next : NULL;
}

static double
appraise_ending (SmForesight *self, const SmState *state)
{
  double won = sm_state_result (state) == SM_ENDING_WON;
  SmSight sight;

  if (!sm_judge_follows_campaign (self->judge) || state->scene->next == NULL ||
      self->depth + 1 >= SM_FORESIGHT_DEPTH)
    return won;
  return WORTH_OF_A_CHAPTER * won +
         (1 - WORTH_OF_A_CHAPTER) *
             sm_foresight_weigh (self, state, &(SmMove){ .verb = &sm_verb_continue }, &sight).worth;
}

double
sm_foresight_appraise (SmForesight *self, const SmState *state, SmSight *sight)
{
  sight->len = 0;
  sight->key = 0;
  if (sm_state_mission_is_over (state))
    return appraise_ending (self, state);
  sm_sight_take (sight, sm_judge_lore (self->judge, state->mission), state);
  return sm_judge_appraise (self->judge, state->mission, sight);
}

/* Of a free amount only the suggested one is thought through beforehand, as there are many. */
static SmProspect
weigh_answers (SmForesight *self, const SmState *state, SmSight *sight)
{
  const SmPrompt *prompt = sm_state_awaited_choice (state);
  SmProspect best = { .worth = -1 };

  for (guint i = 0; i < prompt->count; i++)
    if (prompt->offers != NULL || i == prompt->suggested)
      {
        SmProspect prospect = sm_foresight_weigh (
            self, state, &(SmMove){ &sm_verb_choose, .number = (int) i + 1 }, sight);

        if (prospect.worth > best.worth)
          best = prospect;
      }
  return best;
}

static double
weigh_reroll (SmForesight *self, const SmState *state, const SmState *earlier)
{
  const SmHero *hero = sm_state_retrier (state);
  SmSight sight;

  for (guint i = 0; i < hero->abilities->len; i++)
    {
      SmMove move = { &sm_verb_ability, hero->actor.id, .entry = sm_hero_ability (hero, i)->ability,
                      .earlier = earlier };

      if (sm_move_is_reroll (&move) && sm_move_is_allowed (&move, state, NULL))
        return sm_foresight_weigh (self, state, &move, &sight).worth;
    }
  return 0;
}

/* Returns FALSE for a move that comes to no check, or that first asks what to spend. */
static gboolean
find_odds (SmForesight *self, const SmState *state, const SmMove *move, SmOdds *odds)
{
  SmAction action;
  SmCheck check;

  if (sm_state_is_waiting (state))
    {
      *odds = sm_attempt_preview (&state->attempt, (guint) move->number - 1, sm_state_pile (state));
      return TRUE;
    }
  action = sm_move_is_reroll (move) ? state->retry.action : sm_move_plan (move, state);
  if (!sm_action_needs_check (&action, state))
    return FALSE;
  check = sm_action_to_check (&action, move->earlier != NULL ? move->earlier : state);
  if (sm_variant_method (state->variant)->resources[0] != NULL &&
      sm_variant_cost (state->variant, &check) != SM_UNSET)
    return FALSE;
  *odds = sm_odds_memo_get (self->memo, state->variant, &check, sm_state_pile (state));
  return TRUE;
}

/* Cards that a supposed look has shown are not really known, so they may set no odds. */
static guint
count_seen (const SmState *state)
{
  return sm_state_pile (state) != NULL ? sm_state_pile (state)->n_known : 0;
}

/* The worth of the move if its check comes to @outcome, where a re-roll could reach @hope. */
static SmProspect
follow (SmForesight *self,
        const SmState *state,
        const SmMove *move,
        int outcome,
        double hope,
        SmSight *sight)
{
  SmProspect prospect = { 0 };
  const SmState *next = suppose (self, state, move, outcome, &prospect.is_gamble);
  gboolean may_go_deeper = self->depth + 3 < SM_FORESIGHT_DEPTH;

  sight->len = 0;
  if (next == NULL)
    return (SmProspect){ .repeats = G_MAXUINT16 };

  self->depth++;
  if (sm_state_is_waiting (next) && !next->open.whole_turn)
    prospect = weigh_answers (self, next, sight);
  else
    {
      prospect.worth = sm_foresight_appraise (self, next, sight);
      prospect.repeats = sight->len > 0 ? sm_foresight_count_visits (self, sight->key) : 0;
      prospect.is_gamble |= sm_state_is_waiting (next) && sm_state_awaited_choice (next) == NULL;
      if (hope - prospect.worth > WORTH_A_REROLL && may_go_deeper &&
          sm_state_retrier (next) != NULL && !sm_state_is_waiting (state) &&
          count_seen (next) <= count_seen (state))
        {
          double again = weigh_reroll (self, next, move->earlier != NULL ? move->earlier : state);

          prospect.worth = MAX (prospect.worth, again);
        }
    }
  self->depth--;
  return prospect;
}

static SmProspect
weigh_once (SmForesight *self, const SmState *state, const SmMove *move, SmSight *sight)
{
  SmProspect sum = { .repeats = G_MAXUINT };
  double hope = 0;
  SmOdds odds;

  if (!find_odds (self, state, move, &odds))
    return follow (self, state, move, SM_UNSET, 0, sight);

  for (int outcome = SM_N_OUTCOMES; outcome-- > 0;)
    if (odds.of[outcome] > 0)
      {
        SmProspect prospect = follow (self, state, move, outcome, hope, sight);

        hope = MAX (hope, prospect.worth);
        sum.worth += odds.of[outcome] * prospect.worth;
        sum.repeats = MIN (sum.repeats, prospect.repeats);
        sum.is_gamble |= prospect.is_gamble;
      }
  sight->len = 0;
  return sum;
}

SmProspect
sm_foresight_weigh (SmForesight *self, const SmState *state, const SmMove *move, SmSight *supposed)
{
  SmProspect prospect = weigh_once (self, state, move, supposed);

  if (!prospect.is_gamble || self->depth > 0 || sm_state_is_waiting (self->scratch[0]))
    return prospect;
  for (int i = 1; i < N_SAMPLES; i++)
    prospect.worth += weigh_once (self, state, move, supposed).worth;
  prospect.worth /= N_SAMPLES;
  return prospect;
}
