/* What passes between a method and whoever drives it: prompts, their answers, and the verdict.
 * All of it is plain data in the caller's buffers, so a check allocates nothing. */
#pragma once

#include "sm-deck.h"
#include "sm-die.h"
#include "sm-outcome.h"

enum
{
  SM_MAX_PROMPTS = 6,
  SM_MAX_OFFERS = 3,
  SM_MAX_REASON_ARGS = 4
};

typedef enum
{
  SM_PROMPT_ROLL,   /* answered with faces */
  SM_PROMPT_DRAW,   /* answered with kinds of card from the variant's deck */
  SM_PROMPT_PICK,   /* answered with a position in the hand just drawn */
  SM_PROMPT_AMOUNT, /* answered with a position in offers or, with no offers, the amount */
} SmPromptKind;

typedef struct
{
  const char *id;
  const char *name; /* untranslated */
} SmOfferKind;

typedef struct
{
  SmPromptKind kind;
  guint count;      /* of dice, cards or possible answers */
  gboolean extends; /* its dice or cards join the last answer */

  /* A roll */
  const SmDie *die;
  guint keep; /* only this many of the highest dice matter */
  SmPieceShape shape;

  /* A pick or an amount */
  guint suggested;
  int cost;                  /* of a success, even if that is out of reach */
  const SmOfferKind *offers; /* NULL for every amount below count */
  int amounts[SM_MAX_OFFERS];
} SmPrompt;

typedef struct
{
  guint count;
  int values[SM_MAX_PIECES];
} SmAnswer;

typedef struct SmResult SmResult;

typedef struct
{
  SmOutcome outcome;
  const char *reason; /* a phrase id */
  int args[SM_MAX_REASON_ARGS];

  /* The pieces that decided it: a run within one answer, dice counted from the highest. */
  struct
  {
    guint answer, first, count;
  } decisive;

  int spent[SM_MAX_RESOURCES];
  int health;
  const char *drawback;
  const SmList *effects;  /* or NULL */
  const SmResult *result; /* of a pack's own mechanic, which has no reason and no run */
} SmVerdict;

static inline SmPrompt
sm_prompt_roll (const SmDie *die, int count)
{
  return (SmPrompt){ SM_PROMPT_ROLL, (guint) count, .die = die, .keep = (guint) count };
}

static inline SmPrompt
sm_prompt_draw (int count)
{
  return (SmPrompt){ .kind = SM_PROMPT_DRAW, .count = (guint) count };
}

/* The amount that the answer at @position stands for. */
static inline int
sm_prompt_amount (const SmPrompt *self, guint position)
{
  return self->offers != NULL ? self->amounts[position] : (int) position;
}
