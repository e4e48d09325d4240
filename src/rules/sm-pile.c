#include "sm-pile.h"

static void
shuffle (guint16 *cards, guint count, SmRandom *random)
{
  for (guint left = count; left > 1; left--)
    {
      guint chosen = sm_random_below (random, left);
      guint16 card = cards[chosen];

      cards[chosen] = cards[left - 1];
      cards[left - 1] = card;
    }
}

void
sm_pile_init (SmPile *self, const SmDeck *deck, SmRandom *random)
{
  self->size = 0;
  self->n_hand = 0;
  for (guint kind = 0; kind < deck->cards.len; kind++)
    for (int i = 0; i < ((const SmCard *) deck->cards.at[kind])->copies; i++)
      self->cards[self->size++] = (guint16) kind;
  sm_pile_shuffle (self, random);
}

/* Makes the discards the draw pile. The hand moves in front of them, out of the shuffle. */
static void
turn_over_discards (SmPile *self, SmRandom *random)
{
  guint16 hand[SM_MAX_CARDS];

  memcpy (hand, self->cards + self->n_discard, self->n_hand * sizeof *hand);
  memmove (self->cards + self->n_hand, self->cards, self->n_discard * sizeof *hand);
  memcpy (self->cards, hand, self->n_hand * sizeof *hand);
  self->n_discard = 0;
  sm_pile_shuffle_draw (self, random);
}

guint
sm_pile_draw (SmPile *self, guint count, SmRandom *random, int *drawn)
{
  count = MIN (count, self->size - self->n_hand);
  for (guint i = 0; i < count; i++)
    {
      if (sm_pile_count_draw (self) == 0)
        turn_over_discards (self, random);
      drawn[i] = sm_pile_top (self)[0];
      self->n_hand++;
      self->n_known -= self->n_known > 0;
    }
  return count;
}

void
sm_pile_discard_hand (SmPile *self)
{
  self->n_discard += self->n_hand;
  self->n_hand = 0;
}

void
sm_pile_end_check (SmPile *self, const SmDeck *deck, SmRandom *random)
{
  gboolean shuffles = deck->is_bag;

  for (guint i = 0; i < self->n_hand; i++)
    shuffles |= ((const SmCard *) deck->cards.at[self->cards[self->n_discard + i]])->reshuffles;
  sm_pile_discard_hand (self);
  if (shuffles)
    sm_pile_shuffle (self, random);
}

void
sm_pile_shuffle (SmPile *self, SmRandom *random)
{
  self->n_discard = 0;
  sm_pile_shuffle_draw (self, random);
}

void
sm_pile_shuffle_draw (SmPile *self, SmRandom *random)
{
  shuffle (self->cards + self->n_discard + self->n_hand, sm_pile_count_draw (self), random);
  self->n_known = 0;
}

void
sm_pile_look (SmPile *self, guint count)
{
  self->n_known = MAX (self->n_known, MIN (count, sm_pile_count_draw (self)));
}

void
sm_pile_reorder (SmPile *self, const guint *positions, guint count)
{
  guint16 *top = self->cards + self->n_discard;
  guint16 before[SM_MAX_CARDS];

  g_return_if_fail (self->n_hand == 0 && count <= self->n_known);

  memcpy (before, top, count * sizeof *top);
  for (guint i = 0; i < count; i++)
    top[i] = before[positions[i]];
}

void
sm_pile_put_back (SmPile *self, guint discard_position)
{
  guint16 *place = self->cards + discard_position;
  guint16 card;

  g_return_if_fail (self->n_hand == 0 && discard_position < self->n_discard);

  card = *place;
  self->n_discard--;
  memmove (place, place + 1, (self->n_discard - discard_position) * sizeof card);
  self->cards[self->n_discard] = card;
  self->n_known++;
}

guint
sm_pile_take (SmPile *self, SmRandom *random)
{
  int kind = 0;

  g_return_val_if_fail (self->n_hand == 0 && self->size > 0, 0);

  sm_pile_draw (self, 1, random, &kind);
  self->n_hand = 0;
  self->size--;
  memmove (self->cards + self->n_discard, self->cards + self->n_discard + 1,
           sm_pile_count_draw (self) * sizeof *self->cards);
  return (guint) kind;
}

void
sm_pile_add_discard (SmPile *self, guint kind)
{
  memmove (self->cards + self->n_discard + 1, self->cards + self->n_discard,
           sm_pile_count_draw (self) * sizeof *self->cards);
  self->cards[self->n_discard++] = (guint16) kind;
  self->size++;
}

guint
sm_pile_count_left (const SmPile *self, guint kind)
{
  guint count = 0;

  for (guint i = 0; i < sm_pile_count_draw (self); i++)
    count += sm_pile_top (self)[i] == kind;
  return count;
}

static void
tally (guint16 *counts, const guint16 *cards, guint n_cards)
{
  for (guint i = 0; i < n_cards; i++)
    counts[cards[i]]++;
}

void
sm_pile_forecast (const SmPile *self, const SmDeck *deck, guint count, SmDrawForecast *forecast)
{
  guint n_draw;
  guint n_certain;

  for (guint kind = 0; kind < deck->cards.len; kind++)
    {
      forecast->certain[kind] = 0;
      forecast->pool[kind] =
          self == NULL ? (guint16) ((const SmCard *) deck->cards.at[kind])->copies : 0;
    }
  if (self == NULL)
    {
      guint size = sm_deck_size (deck);

      forecast->n_random = (int) MIN (count, size);
      return;
    }

  n_draw = sm_pile_count_draw (self);
  count = MIN (count, self->size);
  n_certain = count > n_draw ? n_draw : MIN (count, self->n_known);
  forecast->n_random = (int) (count - n_certain);
  tally (forecast->certain, sm_pile_top (self), n_certain);
  if (count > n_draw)
    tally (forecast->pool, self->cards, self->size - n_draw);
  else
    tally (forecast->pool, sm_pile_top (self) + self->n_known, n_draw - self->n_known);
}
