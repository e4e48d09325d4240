/* A method is an algorithm that decides a check. A variant is a method with a pack's numbers. */
#pragma once

#include "sm-pile.h"
#include "sm-step.h"

enum
{
  SM_REVISION_LENGTH = 8
};

/* The first member of a method's own settings struct. */
typedef struct
{
  SmEntry entry;
  const SmDeck *deck;                    /* NULL unless the method draws */
  char revision[SM_REVISION_LENGTH + 1]; /* changes when its numbers, dice or deck do */
} SmVariant;

#define SM_VARIANT_DECK_FIELD                                                                      \
  {                                                                                                \
    SM_FIELD ("deck", REFERENCE, SmVariant, deck), .label = N_("Deck"), .required = TRUE,         \
                                                   .refers = "deck"                                \
  }

/* Something that each hero holds and spends. */
typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  gboolean per_attribute;

  /* What a full pool holds for that attribute value, or SM_UNSET if the variant has none. */
  int (*capacity) (gconstpointer variant, int attribute);

  /* Optional: what Do Nothing returns to the resting hero, or to a colleague. */
  int (*recover) (gconstpointer variant, gboolean own);

  /* Optional: the die, if any, whose roll each hero regains as a round ends. */
  const SmDie *(*refill) (gconstpointer variant);
} SmResource;

typedef enum
{
  SM_GRADE_WEAK,
  SM_GRADE_GOOD,
  SM_GRADE_EXCELLENT
} SmGrade;

typedef struct
{
  SmShape shape;                                     /* of its variants */
  const char *rules;                                 /* untranslated: how it is played at a table */
  const SmCardType *card;                            /* NULL unless it draws */
  const SmResource *resources[SM_MAX_RESOURCES + 1]; /* NULL-terminated */
  gboolean needs_hero;                               /* an enemy cannot be the roller */
  gboolean spends_score; /* away from a game, the score is the amount spent */
  gboolean tunable;      /* its odds hang on a mix of faces or cards that a search may change */

  /* Given the answers so far, fills in @verdict and returns TRUE, or else fills in @prompt. */
  gboolean (*step) (gconstpointer variant,
                    const SmCheck *check,
                    const SmAnswer *answers,
                    guint n_answers,
                    SmPrompt *prompt,
                    SmVerdict *verdict);

  /* Adds each outcome's weight to the zeroed @odds, assuming suggested answers. Weights need not
   * sum to 1, and must be exactly 0 for what cannot happen. A NULL @pile is a fresh deck. */
  void (*weigh) (gconstpointer variant, const SmCheck *check, const SmPile *pile, SmOdds *odds);

  /* Only for a method in which the score plays no part: what a board shows instead. */
  SmGrade (*grade) (gconstpointer variant, const SmEntry *profession, const SmEntry *attribute);
} SmMethod;

/* NULL-terminated. */
extern const SmMethod *const sm_methods[];

static inline const SmMethod *
sm_variant_method (const SmVariant *self)
{
  return (const SmMethod *) self->entry.shape;
}

/* Exact odds. A NULL @pile is a fresh deck. */
SmOdds sm_variant_odds (const SmVariant *self, const SmCheck *check, const SmPile *pile);

/* Makes @pile the variant's shuffled deck and returns it, or returns NULL if it has none. */
SmPile *sm_variant_deal (const SmVariant *self, SmPile *pile, SmRandom *random);

/* What a success costs, or SM_UNSET if the method does not start by asking for an amount. */
int sm_variant_cost (const SmVariant *self, const SmCheck *check);

/* A check away from any game: no modifier, and every pool full. */
SmCheck sm_variant_plain_check (const SmVariant *self,
                                int score,
                                int target,
                                const SmEntry *profession,
                                const SmEntry *attribute);

/* Works out the revision, once the variant's dice and deck have been read. */
void sm_variant_seal (SmVariant *self);

const char *sm_grade_name (SmGrade grade);

/* For methods that set a total against the target. An unset @margin allows no critical. */
SmOutcome sm_outcome_by_margin (int total, int target, int margin);

/* The find_problem of a method that draws: NULL if the deck holds its type of card. */
char *sm_variant_find_deck_problem (gconstpointer variant);

/* The dice and decks of @variant, each once. */
GPtrArray *sm_variant_list_parts (const SmVariant *variant);
