/* The computer player. It takes its moves from the table's list, and knows no mission. */
#pragma once

#include "sm-estimate.h"
#include "sm-solution.h"

enum
{
  SM_N_FOOTPRINTS = 128
};

typedef struct
{
  SmRulebook *const *books; /* by mission. Without them, the player is careless */
  SmSolution *solution;     /* may be NULL */
  const SmStyle *style;
  SmMoves moves; /* those that it last chose among */
  GPtrArray *shortlist;
  SmForesight foresight;
  SmEstimator estimator;
  SmState *imagined, *earlier;

  double present;      /* the price of the state that it is deciding in */
  gboolean is_content; /* with the last check, which is then not worth a re-roll */
  guint fewest_visits; /* to any state that the move being weighed leads to */
  struct
  {
    guint64 key;
    guint count;
  } footprints[SM_N_FOOTPRINTS];
} SmPlayer;

/* For one game. */
void sm_player_init (SmPlayer *self,
                     SmRulebook *const *books,
                     SmSolution *solution,
                     const SmStyle *style,
                     SmOddsMemo *memo,
                     guint64 seed);
void sm_player_clear (SmPlayer *self);

/* The next move, or NULL to leave it at the mission's end. @earlier is the state before the last
 * check. */
const SmMove *sm_player_choose (SmPlayer *self, const SmState *state, const SmState *earlier);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmPlayer, sm_player_clear)
