/* What a move brought about, as data. The narrator makes sentences of it afterwards. */
#pragma once

#include "sm-state.h"

typedef enum
{
  SM_FACT_DEED,   /* what the move was, in its own wording */
  SM_FACT_REMARK, /* something that followed, in its own wording */
  SM_FACT_DETAIL, /* the same, where a summary can do without it */

  SM_FACT_ARRIVAL, /* who has come into play, in the section what; if amount is TRUE, by the move
                      itself */
  SM_FACT_WALK,    /* the enemy who has gone from what to section */
  SM_FACT_STORY,   /* from the deck what, a card of kind total has been drawn */
  SM_FACT_HEALTH,  /* who's health has moved by amount, to total */
  SM_FACT_STAGE,  /* who's condition what has gone from stage before to stage amount, in its wording
                   */
  SM_FACT_DOWN,   /* who has no health left */
  SM_FACT_SCENE,  /* the party has entered what */
  SM_FACT_ENDING, /* the mission has come to the SmEnding amount, or SM_UNSET */
  SM_FACT_CARD,   /* in the deck what, the card at place amount is of kind total */

  SM_FACT_DECLARED, /* who is to roll, at odds */
  SM_FACT_ANSWERED, /* the open check goes on; if amount is TRUE, at new odds */
  SM_FACT_ASKED,    /* the open check waits for a player */
  SM_FACT_ROLLED,   /* the method has played the attempt to its end */
  SM_FACT_DECIDED,  /* the check has ended in the roller's outcome */

  /* From here on, the outcome is as the heroes feel it. */
  SM_FACT_VERDICT,   /* of a check that is no attack */
  SM_FACT_MISS,      /* who has missed other */
  SM_FACT_HIT,       /* who has hit other for amount, which leaves total */
  SM_FACT_TURN_OVER, /* every enemy has attacked */
  SM_FACT_ROUND_END,
  SM_FACT_MISSION, /* one begins, in the step's own wording */
} SmFactKind;

typedef struct
{
  SmFactKind kind;

  /* A phrase id. Its {names} take the members below in their order, skipping any that is NULL. */
  const char *wording;

  const SmActor *who, *other;
  gconstpointer what; /* an entry of the pack */
  const char *text, *more;
  int amount, total;

  const SmSection *section;
  SmOutcome outcome;
  int lost;         /* by a hit: the health that there was to take */
  int before;       /* of a condition: its former stage */
  gboolean in_turn; /* part of a whole enemy turn; of an ending, the mission was in turns */
  SmOdds odds;
  const SmAttempt *attempt;
  const char *for_all; /* optional: the wording, without who, if the remark is made of every hero */
} SmFact;

typedef struct
{
  GArray *list; /* of SmFact; NULL if nobody listens */
  GSList *kept;

  /* Optional, for whoever only counts. It is called at SM_FACT_SCENE, SM_FACT_DECLARED and
   * SM_FACT_ROLLED, with the state as it is then. */
  void (*watch) (SmFactKind kind, const SmState *state, gpointer data);
  gpointer data;
} SmFacts;

void sm_facts_init (SmFacts *self);
void sm_facts_clear (SmFacts *self);

/* Keeps @data, which has left the state, for as long as facts may point to it. Returns it. */
gpointer sm_facts_keep (SmFacts *self, gpointer data, GDestroyNotify destroy);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmFacts, sm_facts_clear)
