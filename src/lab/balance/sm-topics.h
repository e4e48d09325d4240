/* What a run says about the mission, from the row of one variant and those surveyed beside it. */
#pragma once

#include "sm-balance.h"
#include "sm-sheet.h"

/* A table for people, whose first heading is its title. It has no rows if the @rows do not tell. */
typedef SmSheet *(*SmTopicFunc) (const SmBalanceRow *row, const GPtrArray *rows);

/* NULL-terminated. */
extern const SmTopicFunc sm_topics[];

/* The options, items and abilities that were on offer in enough games, and hardly ever taken. */
GPtrArray *sm_balance_row_list_unused (const SmBalanceRow *self);
