/* The answers that an open action is waiting for. */
#pragma once

#include "sm-state.h"
#include "sm-turns.h"

typedef struct
{
  char *name;      /* "Pay 2", "Card 1" */
  char *result;    /* what it would give: an outcome, or a chance */
  const char *id;  /* of an offer or an outcome; else NULL */
  int amount;      /* or SM_UNSET */
  int digit;       /* the number that picks it, or SM_UNSET */
  gunichar letter; /* the letter that picks it, or 0 */
  SmOdds odds;
  gboolean certain;
  gboolean suggested;
  gboolean is_outcome; /* the table resolves, so its name is only a symbol */
} SmChoice;

/* In the order that "choose" counts. Empty if nothing is open, or if real dice are awaited. */
GPtrArray *sm_state_list_choices (const SmState *self);

/* What the choice would give, or NULL if that is a chance and the odds are hidden. */
const char *sm_choice_result (const SmChoice *self, gboolean hides_odds);

/* Its name and its result. */
char *sm_choice_describe (const SmChoice *self, gboolean hides_odds);

/* The key that picks it, or NULL. */
char *sm_choice_name_key (const SmChoice *self);

/* If the open question is not worth asking, as its answers come to the same or none costs anything,
 * the number of the answer to give. Else 0. */
int sm_state_find_foregone_choice (const SmState *self);

