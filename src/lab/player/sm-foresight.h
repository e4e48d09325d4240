/* What a move is worth: the table's own code makes it on a scratch state, once for each way that
 * its check can end, and the caller says what those states are worth. */
#pragma once

#include "sm-move.h"
#include "sm-odds-memo.h"

enum
{
  SM_FORESIGHT_DEPTH = 8
};

/* Of a state in which no hero's own check is open. More is better. */
typedef double (*SmWorthFunc) (const SmState *state, gpointer data);

/* Starts zeroed but for the members up to the generator. */
typedef struct
{
  SmOddsMemo *memo;
  SmWorthFunc appraise;
  gpointer data;
  gboolean is_thorough; /* it reckons with re-rolls, and tries dice in effects many times */
  SmRandom random;      /* its own */

  SmState *scratch[SM_FORESIGHT_DEPTH];
  guint depth;
  guint64 n_supposed;
} SmForesight;

/* The worth of a move whose effects go round in a loop. */
#define SM_WORTHLESS (-1e9)

void sm_foresight_clear (SmForesight *self);

/* @state must hold no secrets. A NULL @move lets the open check run. */
double sm_foresight_weigh (SmForesight *self, const SmState *state, const SmMove *move);
