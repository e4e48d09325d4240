/* A deck as the pack prints it: kinds of card, and how many copies of each. */
#pragma once

#include "sm-check.h"
#include "sm-piece.h"

/* The first member of a method's own card struct. */
typedef struct
{
  SmEntry entry;
  int copies;
  gboolean reshuffles; /* the deck, once a check that drew it ends */
} SmCard;

#define SM_CARD_COPIES_FIELD                                                                       \
  {                                                                                                \
    SM_FIELD ("copies", NUMBER, SmCard, copies), .label = N_("Copies"), .max = SM_MAX_CARDS,      \
                                                 .fallback = 1, .always_hashed = TRUE              \
  }

typedef struct
{
  SmShape shape;

  /* Fills in the piece's face, note and spoken words: the part of the card that @check reads, or
   * the whole card if @check is NULL. */
  void (*describe) (gconstpointer card, const SmCheck *check, SmPiece *piece);

  /* Optional: cards that tuning may add to a deck, as XML. NULL-terminated. */
  const char *const *staples;
} SmCardType;

typedef struct
{
  SmEntry entry;
  SmList cards;    /* SmCard, all of one type */
  gboolean is_bag; /* shuffled after every check */
} SmDeck;

extern const SmShape sm_deck_shape;

guint sm_deck_size (const SmDeck *self);
const SmCardType *sm_deck_card_type (const SmDeck *self);

/* NULL if its cards are of that @type, or else the problem in words. */
char *sm_deck_require (const SmDeck *self, const SmCardType *type);
SmPiece *sm_deck_to_piece (const SmDeck *self, guint kind, const SmCheck *check);
