/* The careful player plans from the rules.
 *
 * It reads back from the winning endings what is left to do (sm-agenda.c, sm-planner.c), and prices
 * that in actions by the variant's exact odds (sm-prices.c). A state costs that much, and something
 * for wounds and threats (sm-estimate.c). It makes the move that lowers the cost most, over every
 * outcome of its check (sm-foresight.c). A mission small enough is solved outright (sm-solution.c).
 *
 * A player that learns from its own games is as good as its luck in them: the same mission then
 * comes out tens of points apart from seed to seed, and no affordable number of games narrows that.
 * This one is the same player under every seed, so the games that are counted are all that a seed
 * decides. Only its style, such as which door it takes, is tried out beforehand (sm-rehearsal.c).
 */
#include "sm-player.h"

#include "sm-action.h"
#include "sm-shortlist.h"
#include "sm-state-key.h"
#include "sm-turns.h"
#include "sm-verb.h"

#include <math.h>

/* In actions. */
#define LEAST_GAIN 0.02
#define HEAD_START 0.4 /* of what costs no action, as that can be had as well */
#define COST_OF_A_REPEAT 0.05

/* A move that has been weighed. */
typedef struct
{
  const SmMove *move;
  double gain;
  guint visits;
} Prospect;

static double appraise (const SmState *state, gpointer data);

void
sm_player_init (SmPlayer *self,
                SmRulebook *const *books,
                SmSolution *solution,
                const SmStyle *style,
                SmOddsMemo *memo,
                guint64 seed)
{
  *self = (SmPlayer){ books, solution, style, .shortlist = g_ptr_array_new (),
                      .foresight = { memo, appraise, self } };
  sm_random_init (&self->foresight.random, seed);
}

void
sm_player_clear (SmPlayer *self)
{
  sm_foresight_clear (&self->foresight);
  sm_moves_clear (&self->moves);
  g_ptr_array_unref (self->shortlist);
  g_clear_pointer (&self->imagined, sm_state_free);
  g_clear_pointer (&self->earlier, sm_state_free);
}

static const SmMove *
choose_carelessly (SmPlayer *self, const SmState *state)
{
  SmRandom *random = &self->foresight.random;

  if (sm_state_mission_is_over (state))
    return NULL;
  sm_moves_list (&self->moves, state,
                 sm_state_next_hero (state, sm_random_below (random, state->heroes->len)));
  return sm_moves_get (&self->moves, sm_random_below (random, self->moves.list->len));
}

static guint *
find_visits (SmPlayer *self, const SmState *state, guint64 chapter, gboolean adds_if_missing)
{
  guint64 key = sm_key_mix (sm_state_key_standing (state, chapter),
                            self->estimator.prices.book->reads_round ? (guint) state->round : 0);
  guint place = key % SM_N_FOOTPRINTS;

  if (adds_if_missing && self->footprints[place].key != key)
    {
      self->footprints[place].key = key;
      self->footprints[place].count = 0;
    }
  return self->footprints[place].key == key ? &self->footprints[place].count : NULL;
}

/* What the state gains on the present one. */
static double
appraise (const SmState *state, gpointer data)
{
  SmPlayer *self = data;
  const guint *visits;
  guint64 chapter;

  if (sm_state_mission_is_over (state))
    {
      self->fewest_visits = 0;
      return sm_state_result (state) == SM_ENDING_WON ? self->estimator.work + 1
                                                      : -SM_PRICE_OF_LOSING;
    }
  chapter = sm_state_key_chapter (state);
  visits = find_visits (self, state, chapter, FALSE);
  self->fewest_visits = MIN (self->fewest_visits, visits != NULL ? *visits : 0);
  return self->present - sm_estimator_price (&self->estimator, state, chapter);
}

/* A copy of the state that holds nothing a player could not know. */
static const SmState *
imagine (SmPlayer *self, SmState **copy, const SmState *state)
{
  const SmCounter *counter;

  if (state->mission == NULL || !self->books[state->mission->entry.index]->has_secrets)
    return state;
  sm_state_assign (copy, state);
  for (guint i = 0; (counter = sm_state_nth_counter (state, i)) != NULL; i++)
    if (counter->hidden)
      (*copy)->counters[i] = counter->start;
  return *copy;
}

/* A card on top gains what it adds to the best check that could draw it. */
static double
weigh_order (SmPlayer *self, const SmState *state, const SmMove *reorder)
{
  g_autoptr (SmState) ordered = sm_state_copy (state);
  double best[2] = { SM_WORTHLESS, SM_WORTHLESS };

  sm_move_suppose (reorder, ordered, SM_UNSET, NULL);
  for (guint i = 0; i < 2 * self->shortlist->len; i++)
    {
      const SmMove *move = self->shortlist->pdata[i / 2];
      SmAction action = sm_move_plan (move, state);

      if (sm_action_needs_check (&action, state))
        best[i % 2] = fmax (
            best[i % 2], sm_foresight_weigh (&self->foresight, i % 2 == 0 ? state : ordered, move));
    }
  return best[1] - best[0] - LEAST_GAIN;
}

static double
count_actions (const SmState *state)
{
  double sum = 0;

  for (guint seat = 0; sm_state_is_in_turns (state) && seat < state->heroes->len; seat++)
    sum += sm_state_hero (state, seat)->actor.health > 0
               ? MAX (sm_state_hero (state, seat)->actor.actions, 0)
               : 0;
  return sum;
}

/* The estimate has the enemies' turn in it already, so ending the round only wastes what is left.
 */
static Prospect
weigh (
    SmPlayer *self, const SmState *state, const SmState *earlier, const SmMove *move, guint visits)
{
  SmMove lent = *move;
  double gain;

  if (move->verb == &sm_verb_round || move->verb == &sm_verb_enemies_attack)
    return (Prospect){ move, -count_actions (state) - (move->verb != &sm_verb_round), visits };
  if (move->verb == &sm_verb_deck_reorder)
    return (Prospect){ move, weigh_order (self, state, move), visits };
  if (self->is_content && sm_move_is_reroll (move))
    return (Prospect){ move, SM_WORTHLESS, visits };

  lent.earlier = sm_move_is_reroll (move) ? earlier : NULL;
  self->fewest_visits = G_MAXUINT;
  gain = sm_foresight_weigh (&self->foresight, state, &lent);
  return (Prospect){ move,
                     gain -
                         (sm_style_shuns (self->style, move->entry) ? SM_PRICE_OF_THE_SHUNNED : 0),
                     self->fewest_visits };
}

static gboolean
is_free (const SmState *state, const SmMove *move)
{
  if (move->verb == &sm_verb_walk)
    return !sm_hero_pays_for_walk (sm_state_actor (state, move->hero), move->entry, state);
  if (move->verb == &sm_verb_ability)
    return sm_ability_is_free (move->entry);
  return move->verb == &sm_verb_deck_reorder ||
         (move->verb == &sm_verb_option && !sm_option_is_check (move->entry));
}

static gboolean
leaves_scene (const SmMove *move)
{
  const SmOption *option = move->verb == &sm_verb_option ? move->entry : NULL;

  return option != NULL &&
         (sm_option_is_check (option) ? sm_option_follow (option, SM_SUCCESS) != NULL
                                      : option->to != NULL);
}

static gboolean
is_errand (const SmNeeds *needs, const SmMove *move)
{
  for (guint i = 0; move->verb == &sm_verb_option && i < needs->n_errands; i++)
    if (needs->errands[i] == move->entry)
      return TRUE;
  return FALSE;
}

/* A step of the plan can risk more, or bring more work to light, than the plan knew of, and must be
 * taken all the same. So it is forgiven that, and comes before doing nothing. Where it leads away,
 * so is every other way out. On a detour the best way out stands for it. A check that can be
 * repeated is not forgiven, as another may suit this hero better. */
static void
forgive (GArray *prospects, const SmNeeds *needs)
{
  Prospect *first = (Prospect *) prospects->data;
  gboolean has_work_here = FALSE;
  double least_loss = G_MAXDOUBLE;

  for (Prospect *p = first; p < first + prospects->len; p++)
    if (is_errand (needs, p->move) && !leaves_scene (p->move))
      {
        has_work_here = TRUE;
        if (p->gain < 2 * LEAST_GAIN &&
            (sm_option_is_check (p->move->entry) ? ((const SmOption *) p->move->entry)->once
                                                 : p->gain > -SM_PRICE_OF_THE_SHUNNED))
          p->gain = LEAST_GAIN * (1 + 1 / (1 + 2 * LEAST_GAIN - p->gain));
      }
  for (Prospect *p = first; p < first + prospects->len; p++)
    if (leaves_scene (p->move) && (needs->turns_back ? !has_work_here : is_errand (needs, p->move)))
      least_loss = fmin (least_loss, 2 * LEAST_GAIN - p->gain);
  for (Prospect *p = first; p < first + prospects->len; p++)
    if (leaves_scene (p->move) && least_loss > 0 && least_loss < G_MAXDOUBLE)
      p->gain += least_loss;
}

static double
find_appeal (const SmState *state, const Prospect *prospect)
{
  double appeal =
      prospect->gain - COST_OF_A_REPEAT * prospect->visits * (1 + prospect->visits / 8.0);

  if (!is_free (state, prospect->move) || sm_state_is_waiting (state))
    return appeal;
  /* What is free and gains nothing comes after all else, unless the game is going round in circles.
   */
  return appeal > LEAST_GAIN ? appeal + HEAD_START : appeal - 1.5;
}

static const SmMove *
choose_by_estimate (SmPlayer *self, const SmState *state, const SmState *earlier)
{
  g_autoptr (GArray) prospects = g_array_new (FALSE, FALSE, sizeof (Prospect));
  const SmState *judged = sm_state_mission_is_over (state) ? earlier : state;
  guint64 chapter = sm_state_key_chapter (judged);
  const SmMove *best = NULL;
  SmAgenda agenda;
  double most;
  guint visits;

  if (self->estimator.prices.book != self->books[judged->mission->entry.index])
    self->estimator = (SmEstimator){ .prices = { self->books[judged->mission->entry.index],
                                                 self->foresight.memo, self->style } };
  agenda = sm_estimator_look (&self->estimator, judged);
  self->present = sm_estimator_price (&self->estimator, judged, chapter);
  visits = *find_visits (self, judged, chapter, TRUE) += !sm_state_is_waiting (state);
  most = sm_state_mission_is_over (state) ? appraise (state, self) + HEAD_START : -G_MAXDOUBLE;

  sm_moves_shortlist (&self->moves, state, self->shortlist);
  g_array_set_size (prospects, self->shortlist->len);
  for (guint i = 0; i < prospects->len; i++)
    g_array_index (prospects, Prospect, i) =
        weigh (self, state, earlier, self->shortlist->pdata[i], visits);
  forgive (prospects, &agenda.needs);
  for (guint i = 0; i < prospects->len; i++)
    {
      double appeal = find_appeal (state, &g_array_index (prospects, Prospect, i));

      if (appeal > most)
        {
          most = appeal;
          best = g_array_index (prospects, Prospect, i).move;
        }
    }
  return best;
}

const SmMove *
sm_player_choose (SmPlayer *self, const SmState *state, const SmState *earlier)
{
  const SmMove *best;

  if (self->books == NULL)
    return choose_carelessly (self, state);
  if (self->solution != NULL &&
      sm_solution_choose (self->solution, state, earlier, &self->moves, &best))
    return best;
  if (sm_state_mission_is_over (state) &&
      (sm_state_result (state) == SM_ENDING_WON || sm_state_retrier (state) == NULL))
    return NULL;
  self->is_content = sm_state_retrier (state) != NULL &&
                     sm_outcome_is_success (state->attempt.verdict.outcome) !=
                         sm_action_is_rolled_by_enemy (&state->retry.action, state);
  return choose_by_estimate (self, imagine (self, &self->imagined, state),
                             imagine (self, &self->earlier, earlier));
}
