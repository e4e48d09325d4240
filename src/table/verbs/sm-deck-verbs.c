/* The abilities that work on a deck. */
#include "sm-change.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  MOST_LOOKED_AT = 12
};

typedef struct
{
  const SmDeck *deck;
  SmPile *pile;
} Target;

static gboolean
find_target (const SmChange *change, Target *target, GError **error)
{
  const SmState *state = change->state;

  target->deck = change->deck != NULL
                     ? sm_pack_find (state->pack, SM_KIND_DECK, change->deck, error)
                     : state->variant->deck;
  if (target->deck == NULL && change->deck == NULL)
    sm_refuse (error, _("%s uses no deck. Name one with deck=ID."), state->variant->entry.name);
  if (target->deck == NULL)
    return FALSE;

  target->pile = &state->piles[target->deck->entry.index];
  return TRUE;
}

static void
show_top (SmChange *change, const Target *target, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      SmPiece *card = sm_deck_to_piece (target->deck, sm_pile_top (target->pile)[i], NULL);

      g_ptr_array_add (change->event->pieces, card);
      sm_change_tell (change, N_("Card {number}: {card}."), SM_NUMBER ((int) i + 1), card->spoken);
    }
}

static gboolean
run_look (SmChange *change, GError **error)
{
  Target target;
  int wanted;
  guint count;

  if (!find_target (change, &target, error) ||
      !sm_text_to_int_in (change->args[0], _("The number of cards"), 1, MOST_LOOKED_AT, &wanted,
                          error))
    return FALSE;

  count = MIN ((guint) wanted, sm_pile_count_draw (target.pile));
  if (count == 0)
    return sm_refuse (error, _("The draw pile is empty. Shuffle the deck first."));

  sm_pile_look (target.pile, count);
  sm_change_title (
      change, NP_("{deck}: a look at the top card", "{deck}: a look at the top {count} cards"),
      target.deck->entry.name, SM_NUMBER ((int) count));
  show_top (change, &target, count);
  return TRUE;
}

static gboolean
run_reorder (SmChange *change, GError **error)
{
  guint count = g_strv_length ((GStrv) change->args);
  guint positions[MOST_LOOKED_AT];
  gboolean taken[MOST_LOOKED_AT] = { FALSE };
  Target target;

  if (!find_target (change, &target, error))
    return FALSE;
  if (count > target.pile->n_known)
    return sm_refuse (error, _("Look at the top %u cards before reordering them."), count);

  for (guint i = 0; i < count; i++)
    {
      int place;

      if (!sm_text_to_int_in (change->args[i], _("Each place"), 1, (int) count, &place, error))
        return FALSE;
      if (taken[place - 1])
        return sm_refuse (error, _("Card %d is named twice. Name each card once."), place);
      taken[place - 1] = TRUE;
      positions[i] = (guint) place - 1;
    }

  sm_pile_reorder (target.pile, positions, count);
  sm_change_title (change, N_("{deck}: the top cards are reordered"), target.deck->entry.name);
  show_top (change, &target, count);
  return TRUE;
}

static gboolean
run_return (SmChange *change, GError **error)
{
  Target target;
  int place = 1;

  if (!find_target (change, &target, error))
    return FALSE;
  if (target.pile->n_discard == 0)
    return sm_refuse (error, _("The discard pile is empty."));
  if (change->args[0] != NULL && !sm_text_to_int_in (change->args[0], _("The discard"), 1,
                                                     (int) target.pile->n_discard, &place, error))
    return FALSE;

  sm_pile_put_back (target.pile, target.pile->n_discard - (guint) place);
  sm_change_title (change, N_("{deck}: a discard goes back on top"), target.deck->entry.name);
  show_top (change, &target, 1);
  return TRUE;
}

static gboolean
run_shuffle (SmChange *change, GError **error)
{
  static const char *const parts[] = { "draw", NULL };
  gboolean draw_only = change->args[0] != NULL;
  Target target;

  if (!find_target (change, &target, error) ||
      (draw_only && sm_change_keyword (change, 0, parts, error) < 0))
    return FALSE;

  (draw_only ? sm_pile_shuffle_draw : sm_pile_shuffle) (target.pile, &change->state->random);
  sm_change_title (change,
                   draw_only ? N_("{deck}: the draw pile is shuffled")
                             : N_("{deck}: all cards are shuffled"),
                   target.deck->entry.name);
  return TRUE;
}

const SmVerb sm_deck_verbs[] = {
  { { "deck look", N_("N [deck=ID]"), N_("Look at the top N cards") },
    1,
    1,
    run_look,
    SM_VERB_DRAWS },
  { { "deck reorder", N_("PLACES… [deck=ID]"),
      N_("Put seen cards in a new order, such as 3 1 2") },
    2,
    MOST_LOOKED_AT,
    run_reorder,
    SM_VERB_DRAWS },
  { { "deck return", N_("[N] [deck=ID]"), N_("Put the Nth latest discard back on top") },
    0,
    1,
    run_return,
    SM_VERB_DRAWS },
  { { "deck shuffle", "[draw] [deck=ID]", N_("Shuffle the whole deck, or only the draw pile") },
    0,
    1,
    run_shuffle,
    SM_VERB_DRAWS },
  { .run = NULL },
};
