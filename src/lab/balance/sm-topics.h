/* What a run says about the mission, from the row of one variant and those surveyed beside it. */
#pragma once

#include "sm-balance.h"

typedef struct
{
  const char *title; /* untranslated */

  /* Lines of text. Empty if the rows do not tell. */
  char *(*describe) (const SmBalanceRow *row, const GPtrArray *rows);
} SmTopic;

/* Ends with one that has no title. */
extern const SmTopic sm_topics[];

/* The options, items and abilities that were on offer in enough games, and hardly ever taken. */
GPtrArray *sm_balance_row_list_unused (const SmBalanceRow *self);
