/* The pieces that a mechanic's pools came to in one check, and what its formulas read of them. */
#pragma once

#include "sm-mechanic.h"

typedef struct
{
  const SmMechanic *mechanic;
  const SmCheck *check;
  const SmAnswer *answers; /* by pool */
  guint n_kept[SM_MAX_PROMPTS];
  guint8 order[SM_MAX_PROMPTS][SM_MAX_PIECES]; /* places in the answer, the kept ones first */
} SmHand;

/* Takes the first @n_answers pools. The arguments must outlive it. */
void sm_hand_init (SmHand *self,
                   const SmMechanic *mechanic,
                   const SmCheck *check,
                   const SmAnswer *answers,
                   guint n_answers);

/* An SmValueFunc. */
int sm_hand_read (const SmName *name, gconstpointer data);

/* The result's own text, or else the readings that decided for it. */
char *sm_hand_explain (const SmHand *self, const SmResult *result);

/* Adds the pool's pieces to @pieces, in the order that they came. */
void sm_hand_list_pieces (const SmHand *self, guint position, GPtrArray *pieces);
