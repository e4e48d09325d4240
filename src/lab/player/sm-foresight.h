/* What a move is worth: the table's own code makes it on a scratch state, once for each way that
 * its check can end, and the judge says what those states are worth. */
#pragma once

#include "sm-judge.h"
#include "sm-move.h"
#include "sm-odds-memo.h"

enum
{
  SM_FORESIGHT_DEPTH = 8,
  SM_N_FOOTPRINTS = 256
};

/* Starts zeroed but for the first three members, and lasts for one game. */
typedef struct
{
  const SmJudge *judge;
  SmOddsMemo *memo;
  SmRandom random; /* the player's own */

  SmState *scratch[SM_FORESIGHT_DEPTH];
  guint depth;
  struct
  {
    guint64 key;
    guint count;
  } footprints[SM_N_FOOTPRINTS];
} SmForesight;

typedef struct
{
  double worth;
  guint repeats;      /* how often the game has been wherever the move can lead */
  gboolean is_idle;   /* it only uses up an action or an ability; left to the caller */
  gboolean is_gamble; /* there is more chance in it than one check */
} SmProspect;

void sm_foresight_clear (SmForesight *self);

/* Notes that the game has been in the state with that key. */
void sm_foresight_tread (SmForesight *self, guint64 key);
guint sm_foresight_count_visits (const SmForesight *self, guint64 key);

/* The worth of a state in which no hero's own check is open. Fills in @sight, or empties it if the
 * mission is over. */
double sm_foresight_appraise (SmForesight *self, const SmState *state, SmSight *sight);

/* @state must have a generator of its own and no secrets. @supposed is what the move last led to.
 */
SmProspect
sm_foresight_weigh (SmForesight *self, const SmState *state, const SmMove *move, SmSight *supposed);
