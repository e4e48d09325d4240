/* Remembers the odds of checks under one variant, for a player who meets the same ones all the
 * time. What it gives never depends on what it has been asked before. */
#pragma once

#include "sm-attempt.h"

enum
{
  SM_ODDS_MEMO_SIZE = 4096
};

/* One way for a check to end that harms or helps whoever made it, such as a card's drawback. */
typedef struct
{
  double share; /* of the checks that have its outcome */
  SmAttempt sample;
} SmSideEffect;

/* Starts zeroed. */
typedef struct
{
  struct
  {
    SmCheck check;
    SmOdds odds;
    GArray *side_effects; /* NULL until asked for */
  } entries[SM_ODDS_MEMO_SIZE];
} SmOddsMemo;

/* As sm_variant_odds(), but odds that are too many to count are guessed, from a fresh deck. */
SmOdds sm_variant_guess_odds (const SmVariant *variant, const SmCheck *check, const SmPile *pile);

void sm_odds_memo_clear (SmOddsMemo *self);

/* As sm_variant_guess_odds(), and remembered unless there is a @pile. */
SmOdds sm_odds_memo_get (SmOddsMemo *self,
                         const SmVariant *variant,
                         const SmCheck *check,
                         const SmPile *pile);

/* Of SmSideEffect, on a fresh deck. Returns a reference. */
GArray *
sm_odds_memo_list_side_effects (SmOddsMemo *self, const SmVariant *variant, const SmCheck *check);
