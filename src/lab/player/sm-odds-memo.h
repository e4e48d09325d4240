/* Remembers the odds of checks under one variant, for a player who meets the same ones all the
 * time. */
#pragma once

#include "sm-method.h"

enum
{
  SM_ODDS_MEMO_SIZE = 512
};

/* Starts zeroed. */
typedef struct
{
  SmCheck checks[SM_ODDS_MEMO_SIZE];
  SmOdds odds[SM_ODDS_MEMO_SIZE];
} SmOddsMemo;

/* As sm_variant_odds(). */
SmOdds sm_odds_memo_get (SmOddsMemo *self,
                         const SmVariant *variant,
                         const SmCheck *check,
                         const SmPile *pile);
