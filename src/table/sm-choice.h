/* The answers that an open action is waiting for. */
#pragma once

#include "sm-state.h"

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
} SmChoice;

/* In the order that "choose" counts. Empty if nothing is open, or if real dice are awaited. */
GPtrArray *sm_state_list_choices (const SmState *self);

/* The roll that the table must make with real dice, or NULL. */
const SmPrompt *sm_state_awaited_roll (const SmState *self);
