/* Moves that work on a deck. */
#include "sm-draw.h"
#include "sm-story.h"
#include "sm-text.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

static SmPile *
find_pile (const SmMove *move, const SmState *state)
{
  return sm_state_deck_pile (state, move->deck);
}

static gboolean
allow_draw (const SmMove *move, const SmState *state, GError **error)
{
  return sm_deck_is_story (move->deck) ||
         sm_refuse (error, _("“%s” holds no story cards. Its cards are drawn by checks."),
                    move->deck->entry.name);
}

static void
apply_draw (SmChange *change, const SmMove *move)
{
  change->leader = sm_state_actor (change->state, move->hero);
  sm_change_title (change,
                   sm_change_find_leader (change) != NULL ? N_("{hero} draws: {deck}")
                                                          : N_("A card is drawn: {deck}"),
                   sm_change_find_leader (change), .what = move->deck);
  sm_change_draw (change, move->deck, sm_change_find_leader (change));
}

const SmVerb sm_verb_draw = {
  { "draw", N_("DECK [HERO]"), N_("Draw a story card, at no cost") },
  .min_args = 1,
  .max_args = 2,
  .slots = { { SM_SLOT_DECK }, { SM_SLOT_HERO } },
  .flags = SM_VERB_BY_PHONE,
  .label = N_("Draw a card"),
  .allow = allow_draw,
  .apply = apply_draw,
};

static gboolean
allow_look (const SmMove *move, const SmState *state, GError **error)
{
  return sm_pile_count_draw (find_pile (move, state)) > 0 ||
         sm_refuse (error, _("The draw pile is empty. Shuffle the deck first."));
}

static void
apply_look (SmChange *change, const SmMove *move)
{
  SmPile *pile = find_pile (move, change->state);
  guint count = MIN ((guint) move->number, sm_pile_count_draw (pile));

  sm_pile_look (pile, count);
  sm_change_title (
      change, NP_("{deck}: a look at the top card", "{deck}: a look at the top {count} cards"),
      .what = move->deck, .amount = (int) count);
  sm_change_show_cards (change, move->deck, count);
}

const SmVerb sm_verb_deck_look = {
  { "deck look", N_("N [deck=ID]"), N_("Look at the top N cards") },
  .min_args = 1,
  .max_args = 1,
  .slots = { { SM_SLOT_NUMBER, .name = N_("The number of cards"), .min = 1,
               .max = SM_MAX_LOOKED_AT } },
  .flags = SM_VERB_DRAWS,
  .allow = allow_look,
  .apply = apply_look,
};

static gboolean
read_places (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  gboolean taken[SM_MAX_LOOKED_AT] = { FALSE };

  move->n_numbers = g_strv_length ((GStrv) words);
  if (move->n_numbers > find_pile (move, state)->n_known)
    return sm_refuse (error, _("Look at the top %u cards before reordering them."),
                      move->n_numbers);

  for (guint i = 0; i < move->n_numbers; i++)
    {
      int place;

      if (!sm_text_to_int_in (words[i], _("Each place"), 1, (int) move->n_numbers, &place, error))
        return FALSE;
      if (taken[place - 1])
        return sm_refuse (error, _("Card %d is named twice. Name each card once."), place);
      taken[place - 1] = TRUE;
      move->numbers[i] = (gint16) place;
    }
  return TRUE;
}

static void
apply_reorder (SmChange *change, const SmMove *move)
{
  guint positions[SM_MAX_LOOKED_AT];

  for (guint i = 0; i < move->n_numbers; i++)
    positions[i] = (guint) move->numbers[i] - 1;
  sm_pile_reorder (find_pile (move, change->state), positions, move->n_numbers);
  sm_change_title (change, N_("{deck}: the top cards are reordered"), .what = move->deck);
  sm_change_show_cards (change, move->deck, move->n_numbers);
}

const SmVerb sm_verb_deck_reorder = {
  { "deck reorder", N_("PLACES… [deck=ID]"), N_("Put seen cards in a new order, such as 3 1 2") },
  .min_args = 2,
  .max_args = SM_MAX_LOOKED_AT,
  .slots = { { SM_SLOT_NUMBERS, .read = read_places } },
  .flags = SM_VERB_DRAWS | SM_VERB_BY_PHONE,
  .apply = apply_reorder,
};

static gboolean
read_discard (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  int count = (int) find_pile (move, state)->n_discard;

  if (count == 0)
    return sm_refuse (error, _("The discard pile is empty."));
  return sm_text_to_int_in (words[0] != NULL ? words[0] : "1", _("The discard"), 1, count,
                            &move->number, error);
}

static void
apply_return (SmChange *change, const SmMove *move)
{
  SmPile *pile = find_pile (move, change->state);

  sm_pile_put_back (pile, pile->n_discard - (guint) move->number);
  sm_change_title (change, N_("{deck}: a discard goes back on top"), .what = move->deck);
  sm_change_show_cards (change, move->deck, 1);
}

const SmVerb sm_verb_deck_return = {
  { "deck return", N_("[N] [deck=ID]"), N_("Put the Nth latest discard back on top") },
  .max_args = 1,
  .slots = { { SM_SLOT_NUMBER, .read = read_discard } },
  .flags = SM_VERB_DRAWS,
  .apply = apply_return,
};

static void
apply_shuffle (SmChange *change, const SmMove *move)
{
  gboolean draw_only = move->number != 0;

  (draw_only ? sm_pile_shuffle_draw : sm_pile_shuffle) (find_pile (move, change->state),
                                                        &change->state->random);
  sm_change_title (change,
                   draw_only ? N_("{deck}: the draw pile is shuffled")
                             : N_("{deck}: all cards are shuffled"),
                   .what = move->deck);
}

static const char *const parts[] = { "all", "draw", NULL };

const SmVerb sm_verb_deck_shuffle = {
  { "deck shuffle", "[draw] [deck=ID]", N_("Shuffle the whole deck, or only the draw pile") },
  .max_args = 1,
  .slots = { { SM_SLOT_KEYWORD, .keywords = parts } },
  .flags = SM_VERB_DRAWS,
  .apply = apply_shuffle,
};
