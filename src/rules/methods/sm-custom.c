/* A pack's own mechanic: roll or draw each pool, and take the first result that holds. */

#include "sm-hand.h"
#include "sm-mechanic-odds.h"

#include <glib/gi18n.h>

static SmPrompt
ask (const SmPiecePool *pool, int count)
{
  SmPrompt prompt = pool->deck != NULL ? sm_prompt_draw (count) : sm_prompt_roll (pool->die, count);

  prompt.shape = pool->is_obstacle ? SM_PIECE_OBSTACLE_DIE : SM_PIECE_PLAYER_DIE;
  return prompt;
}

/* The pieces that "again" has called for, and that are still to come. */
static int
count_owed (const SmMechanic *self,
            const SmPiecePool *pool,
            const SmCheck *check,
            const SmAnswer *answer)
{
  const SmList *faces = sm_mechanic_faces (self, pool);
  int most = pool->deck != NULL ? (int) sm_deck_size (self->variant.deck) : SM_MAX_PIECES;
  int wanted = sm_piece_pool_count (pool, check);
  int n_again = 0;

  for (guint i = 0; i < answer->count; i++)
    n_again += ((const SmFace *) faces->at[answer->values[i]])->again;
  wanted += MIN (n_again, SM_MAX_EXTRA_PIECES);
  return MIN (wanted, most) - (int) answer->count;
}

static gboolean
step (gconstpointer variant,
      const SmCheck *check,
      const SmAnswer *answers,
      guint n_answers,
      SmPrompt *prompt,
      SmVerdict *verdict)
{
  const SmMechanic *self = variant;
  const SmPiecePool *last = n_answers > 0 ? self->pools.at[n_answers - 1] : NULL;
  int n_owed =
      last != NULL && last->can_grow ? count_owed (self, last, check, &answers[n_answers - 1]) : 0;
  const SmResult *result;
  SmHand hand;

  if (n_owed > 0)
    {
      *prompt = ask (last, n_owed);
      prompt->extends = TRUE;
      return FALSE;
    }
  if (n_answers < self->pools.len)
    {
      *prompt =
          ask (self->pools.at[n_answers], sm_piece_pool_count (self->pools.at[n_answers], check));
      return FALSE;
    }
  sm_hand_init (&hand, self, check, answers, n_answers);
  result = sm_mechanic_decide (self, sm_hand_read, &hand);
  *verdict = (SmVerdict){ (SmOutcome) result->outcome, .result = result };
  return TRUE;
}

static void
weigh (gconstpointer variant, const SmCheck *check, const SmPile *pile, SmOdds *odds)
{
  const SmMechanic *self = variant;
  g_autofree double *chances = sm_mechanic_weigh_results (self, check, pile);

  for (guint i = 0; chances != NULL && i < self->results.len; i++)
    odds->of[((const SmResult *) self->results.at[i])->outcome] += chances[i];
}

const SmMethod sm_method_custom = {
  .shape = { "custom", N_("A mechanic of your own"), sizeof (SmMechanic), sm_mechanic_fields,
             .named = TRUE, sm_mechanic_find_problem, sm_mechanic_finish },
  .card = &sm_face_card_type,
  .tunable = TRUE,
  .rules = N_(
      "Roll or draw each pool. The first result that holds is your outcome. A pool's name stands for the sum of the pieces kept, .high and .low for the highest and the lowest, .hits for how many are hits, and .MARK for how many such marks they show. A piece that says “again” adds one more."),
  .step = step,
  .weigh = weigh,
};
