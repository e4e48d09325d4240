#include "sm-digest.h"

struct SmDigest
{
  SmCheck check;
  SmVariant *variant; /* a copy, which draws from @deck */
  SmDeck deck;
  GPtrArray *cards;   /* a copy of one card for each reading */
  SmCard **stand_ins; /* by position in the full deck */
};

/* The mark and its caption. Further lines, such as a drawback, do not bear on the outcome. */
static char *
read_card (const SmDeck *deck, guint position, const SmCheck *check)
{
  g_autoptr (SmPiece) piece = sm_deck_to_piece (deck, position, check);

  return g_strdup_printf ("%s\n%.*s", piece->face, (int) strcspn (piece->note, "\n"), piece->note);
}

SmDigest *
sm_digest_new (const SmVariant *variant, const SmDeck *deck, const SmCheck *check)
{
  g_autoptr (GHashTable) by_reading = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  SmDigest *self = g_new (SmDigest, 1);

  self->check = *check;
  self->cards = g_ptr_array_new_with_free_func (g_free);
  self->stand_ins = g_new (SmCard *, deck->cards.len);
  for (guint i = 0; i < deck->cards.len; i++)
    {
      g_autofree char *reading = read_card (deck, i, check);
      SmCard *card = g_hash_table_lookup (by_reading, reading);

      if (card == NULL)
        {
          card = g_memdup2 (deck->cards.at[i], sm_deck_card_type (deck)->shape.size);
          card->copies = 0;
          g_ptr_array_add (self->cards, card);
          g_hash_table_insert (by_reading, g_steal_pointer (&reading), card);
        }
      self->stand_ins[i] = card;
    }

  self->deck = (SmDeck){ deck->entry,
                         { self->cards->len, (gconstpointer *) self->cards->pdata },
                         deck->is_bag };
  self->variant = g_memdup2 (variant, variant->entry.shape->size);
  self->variant->deck = &self->deck;
  return self;
}

void
sm_digest_free (SmDigest *self)
{
  g_free (self->variant);
  g_ptr_array_unref (self->cards);
  g_free (self->stand_ins);
  g_free (self);
}

void
sm_digest_add (SmDigest *self, guint position, int copies)
{
  self->stand_ins[position]->copies += copies;
}

SmOdds
sm_digest_odds (const SmDigest *self)
{
  return sm_variant_odds (self->variant, &self->check, NULL);
}
