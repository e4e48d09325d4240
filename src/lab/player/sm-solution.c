#include "sm-solution.h"

#include "sm-state-key.h"
#include "sm-turns.h"
#include "sm-verb.h"

#include <math.h>

/* Sooner is a little better, or it could go round in circles before a certain win. */
#define PATIENCE 0.9999
#define PRECISION 1e-5

enum
{
  LAST_ROUND = 32, /* later ones count as that, or waiting would never end */
  MOST_STATES = 3000,
  MOST_AHEAD = 1000, /* found and not yet followed, which promises far more than that */
  MOST_SUPPOSED = 400000,
  TRIES_OF_THE_START = 32 /* which may roll */
};

typedef struct
{
  guint64 key;
  double worth;
  SmState *state; /* only while it is solved */
} Node;

struct SmSolution
{
  SmRulebook *const *books;
  gboolean follows_campaign;
  SmForesight foresight;
  GHashTable *nodes;
  GPtrArray *order;           /* in which they were found; NULL once it is solved */
  gboolean met_unknown_state; /* it was asked about a state that it does not have */
};

static guint64
find_key (const SmSolution *self, const SmState *state)
{
  return sm_key_mix (sm_state_key_whole (state),
                     self->books[state->mission->entry.index]->reads_round
                         ? (guint) MIN (state->round, LAST_ROUND)
                         : 0);
}

static gboolean
is_over (const SmSolution *self, const SmState *state)
{
  return sm_state_mission_is_over (state) &&
         !(self->follows_campaign && state->scene->next != NULL);
}

static double
appraise (const SmState *state, gpointer data)
{
  SmSolution *self = data;
  guint64 key;
  Node *node;

  if (is_over (self, state))
    return sm_state_result (state) == SM_ENDING_WON;

  key = find_key (self, state);
  node = g_hash_table_lookup (self->nodes, &key);
  if (node != NULL)
    return PATIENCE * node->worth;

  self->met_unknown_state = TRUE;
  if (self->order != NULL)
    {
      node = g_memdup2 (&(Node){ key, 0, sm_state_copy (state) }, sizeof (Node));
      node->state->retry = (SmRetry){ .steps = 0 };
      g_hash_table_add (self->nodes, node);
      g_ptr_array_add (self->order, node);
    }
  return 0;
}

static void
list_moves (SmMoves *moves, const SmState *state)
{
  const SmHero *next = sm_state_next_hero (state, 0);

  sm_moves_list (moves, state, next);
  for (guint seat = 0; !sm_state_is_waiting (state) && seat < state->heroes->len; seat++)
    if (sm_state_hero (state, seat) != next)
      sm_moves_add_hero (moves, state, sm_state_hero (state, seat), FALSE);
}

/* The same dice each time, so that the sweeps settle. */
static double
weigh (SmSolution *self, const SmState *state, const SmMove *move)
{
  sm_random_init (&self->foresight.random, 1);
  return sm_foresight_weigh (&self->foresight, state, move);
}

/* Returns its worth. */
static double
find_best (SmSolution *self,
           const SmState *state,
           const SmState *earlier,
           const SmMoves *moves,
           const SmMove **best)
{
  gboolean has_ended = sm_state_mission_is_over (state);
  double most = !has_ended ? SM_WORTHLESS
                : is_over (self, state)
                    ? appraise (state, self)
                    : weigh (self, state, &(SmMove){ .verb = &sm_verb_continue });

  *best = NULL;
  for (guint i = 0; i < moves->list->len; i++)
    {
      SmMove move = *sm_moves_get (moves, i);
      double worth;

      move.earlier = sm_move_is_reroll (&move) ? earlier : NULL;
      if ((has_ended && move.earlier == NULL) || move.verb == &sm_verb_deck_reorder)
        continue;
      worth = weigh (self, state, &move);
      if (worth > most)
        {
          most = worth;
          *best = sm_moves_get (moves, i);
        }
    }
  return MAX (most, 0);
}

/* Returns by how much its worth has moved. */
static double
update (SmSolution *self, Node *node, SmMoves *moves)
{
  double before = node->worth;
  const SmMove *best;

  if (sm_state_is_waiting (node->state) && sm_state_awaited_choice (node->state) == NULL)
    node->worth = fmax (weigh (self, node->state, NULL), 0);
  else
    {
      list_moves (moves, node->state);
      node->worth = find_best (self, node->state, NULL, moves, &best);
    }
  return fabs (node->worth - before);
}

static gboolean
is_within_reach (const SmSolution *self)
{
  return self->order->len <= MOST_STATES && self->foresight.n_supposed <= MOST_SUPPOSED;
}

/* Finds the states forwards, and then sweeps them backwards until nothing changes. */
static gboolean
solve (SmSolution *self)
{
  g_auto (SmMoves) moves = { NULL };
  double change = 1;

  for (guint i = 0; i < self->order->len && is_within_reach (self); i++)
    if (self->books[((Node *) self->order->pdata[i])->state->mission->entry.index]->has_surprises ||
        self->order->len - i > MOST_AHEAD)
      return FALSE;
    else
      update (self, self->order->pdata[i], &moves);
  while (change > PRECISION && is_within_reach (self))
    {
      change = 0;
      for (guint i = self->order->len; i-- > 0;)
        change = fmax (change, update (self, self->order->pdata[i], &moves));
    }
  return is_within_reach (self);
}

SmSolution *
sm_solution_new (const SmState *seated,
                 const SmMission *mission,
                 SmRulebook *const *books,
                 gboolean follows_campaign,
                 SmOddsMemo *memo)
{
  SmSolution *self = g_new0 (SmSolution, 1);
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  gboolean is_solved;

  *self = (SmSolution){ books,
                        follows_campaign,
                        { memo, appraise, self, .is_thorough = TRUE },
                        g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL),
                        order };
  for (guint i = 0; i < TRIES_OF_THE_START; i++)
    {
      g_autoptr (SmState) start = sm_state_copy (seated);

      sm_random_init (&start->random, i);
      if (sm_move_apply (&(SmMove){ &sm_verb_mission, .entry = mission }, start, NULL, NULL))
        appraise (start, self);
    }
  /* Where it finds no win, it has nothing to go by. */
  is_solved = solve (self) && order->len > 0 && ((Node *) order->pdata[0])->worth > 0;

  for (guint i = 0; i < order->len; i++)
    g_clear_pointer (&((Node *) order->pdata[i])->state, sm_state_free);
  self->order = NULL;
  if (!is_solved)
    g_clear_pointer (&self, sm_solution_free);
  return self;
}

void
sm_solution_free (SmSolution *self)
{
  sm_foresight_clear (&self->foresight);
  g_hash_table_unref (self->nodes);
  g_free (self);
}

gboolean
sm_solution_choose (SmSolution *self,
                    const SmState *state,
                    const SmState *earlier,
                    SmMoves *moves,
                    const SmMove **best)
{
  self->met_unknown_state = FALSE;
  list_moves (moves, state);
  find_best (self, state, earlier, moves, best);
  return !self->met_unknown_state;
}
