#include "sm-draw.h"

#include "sm-runner.h"

#include <glib/gi18n.h>

/* The card is in no pile while it acts, so that it cannot draw itself. */
gboolean
sm_change_draw (SmChange *change, const SmDeck *deck, SmActor *self)
{
  SmPile *pile = sm_state_deck_pile (change->state, deck);
  const SmStoryCard *card;

  if (pile->size == 0)
    {
      sm_change_tell (change, N_("{deck} has no card left."), .what = deck);
      return FALSE;
    }

  /* Whoever thinks ahead may not learn the card. */
  change->has_shown = TRUE;
  if (change->is_supposed && pile->n_known == 0)
    return FALSE;

  card = deck->cards.at[sm_pile_take (pile, &change->state->random)];
  sm_change_note (change, SM_FACT_STORY, .what = deck, .total = (int) card->card.entry.index);
  sm_change_run (change, &card->effects, self, NULL);
  if (!card->once)
    sm_pile_add_discard (pile, card->card.entry.index);
  return TRUE;
}

void
sm_change_look (SmChange *change, const SmDeck *deck, guint count)
{
  SmPile *pile = sm_state_deck_pile (change->state, deck);

  if (sm_pile_count_draw (pile) == 0)
    sm_change_tell (change, N_("The draw pile is empty."));
  count = MIN (count, sm_pile_count_draw (pile));
  sm_pile_look (pile, count);
  sm_change_show_cards (change, deck, count);
}

void
sm_change_return_discard (SmChange *change, const SmDeck *deck)
{
  SmPile *pile = sm_state_deck_pile (change->state, deck);

  if (pile->n_discard == 0)
    {
      sm_change_tell (change, N_("The discard pile is empty."));
      return;
    }

  sm_pile_put_back (pile, pile->n_discard - 1);
  sm_change_tell (change, N_("The last discard goes back on top."));
  sm_change_show_cards (change, deck, 1);
}
