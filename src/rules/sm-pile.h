/* A deck in play.
 *
 * One array holds the discards, then the hand, then the draw pile from its top. Cards only change
 * places or the borders move, so none can be lost or doubled. */
#pragma once

#include "sm-deck.h"
#include "sm-random.h"

typedef struct
{
  guint size;
  guint n_discard;
  guint n_hand;
  guint n_known;               /* cards on top of the draw pile that the players have seen */
  guint16 cards[SM_MAX_CARDS]; /* positions in the deck's list of cards */
} SmPile;

/* What the players can tell about the next draw, by kind of card. */
typedef struct
{
  int n_random; /* how many cards come at random from the pool */
  guint16 certain[SM_MAX_CARDS];
  guint16 pool[SM_MAX_CARDS];
} SmDrawForecast;

void sm_pile_init (SmPile *self, const SmDeck *deck, SmRandom *random);

static inline guint
sm_pile_count_draw (const SmPile *self)
{
  return self->size - self->n_discard - self->n_hand;
}

/* The draw pile, from its top. */
static inline const guint16 *
sm_pile_top (const SmPile *self)
{
  return self->cards + self->n_discard + self->n_hand;
}

/* Draws up to @count cards into the hand and @drawn, and returns how many there were. */
guint sm_pile_draw (SmPile *self, guint count, SmRandom *random, int *drawn);
void sm_pile_discard_hand (SmPile *self);

/* Discards the hand, and shuffles all if the deck or one of those cards says so. */
void sm_pile_end_check (SmPile *self, const SmDeck *deck, SmRandom *random);

/* For use while the hand is empty. Positions count from 0. */
void sm_pile_shuffle (SmPile *self, SmRandom *random);
void sm_pile_shuffle_draw (SmPile *self, SmRandom *random);
void sm_pile_look (SmPile *self, guint count);
void sm_pile_reorder (SmPile *self, const guint *positions, guint count);
void sm_pile_put_back (SmPile *self, guint discard_position);

/* The first removes the top card, which leaves the pile smaller. The second returns one. */
guint sm_pile_take (SmPile *self, SmRandom *random);
void sm_pile_add_discard (SmPile *self, guint kind);

/* How many cards of @kind are in the draw pile. */
guint sm_pile_count_left (const SmPile *self, guint kind);

/* Forecasts a draw of @count cards, once the hand is discarded. A NULL pile is a fresh deck. */
void
sm_pile_forecast (const SmPile *self, const SmDeck *deck, guint count, SmDrawForecast *forecast);
