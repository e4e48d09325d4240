/* Counts what a pool can come to, over only the readings that are asked for. It knows no formula.
 */
#pragma once

#include "sm-states.h"

/* How a reading takes in one more piece. */
typedef enum
{
  SM_FOLD_SUM,
  SM_FOLD_HIGH,
  SM_FOLD_LOW
} SmFold;

/* A sort of piece is a row of numbers: these, and then what it is worth to each reading. */
enum
{
  SM_SORT_RANDOM,  /* how many of the faces or cards that chance picks from are of this sort */
  SM_SORT_CERTAIN, /* how many come for sure */
  SM_SORT_AGAIN,
  SM_SORT_WORTH
};

/* Only numbers, in one block, so that it can be its own key. */
typedef struct
{
  int is_deck;
  int needed; /* random pieces without "again" */
  int limit;  /* of random pieces in all */
  int keep;   /* the first so many, in the order of the sorts */
  int n_readings, n_sorts;
  int numbers[]; /* an SmFold for each reading, and then the sorts */
} SmCensus;

static inline int *
sm_census_sort (const SmCensus *self, int position)
{
  return (int *) self->numbers + self->n_readings +
         (gsize) position * (gsize) (SM_SORT_WORTH + self->n_readings);
}

/* The chance of each row of readings, or NULL if that takes too many states or too long. */
SmStates *sm_census_take (const SmCensus *self);
