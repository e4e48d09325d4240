#include "sm-deck.h"

#include "sm-face.h"

#include <glib/gi18n.h>

static char *
find_problem (gconstpointer entry)
{
  const SmDeck *self = entry;
  guint size = sm_deck_size (self);

  if (size == 0)
    return g_strdup (_("The deck has no cards. Add at least one."));
  if (size > SM_MAX_CARDS || self->cards.len > SM_MAX_CARDS)
    return g_strdup_printf (_("The deck has %u cards, and the limit is %d. Remove some."),
                            MAX (size, self->cards.len), SM_MAX_CARDS);

  for (guint i = 1; i < self->cards.len; i++)
    {
      const SmEntry *card = self->cards.at[i];
      const SmShape *first = &sm_deck_card_type (self)->shape;

      if (card->shape != first)
        return g_strdup_printf (
            _("The deck mixes <%s> with <%s> on line %d. Give each type of card its own deck."),
            first->element, card->shape->element, card->line);
    }
  return sm_deck_card_type (self) == &sm_face_card_type ? sm_faces_find_problem (&self->cards)
                                                        : NULL;
}

static const SmField fields[] = {
  { SM_FIELD ("bag", FLAG, SmDeck, is_bag), .label = N_("A bag, shuffled after every check") },
  { SM_FIELD ("cards", CHILDREN, SmDeck, cards), .label = N_("Cards") },
  { NULL },
};

const SmShape sm_deck_shape = { "deck", N_("Deck"),   sizeof (SmDeck),
                                fields, .named = TRUE, find_problem };

guint
sm_deck_size (const SmDeck *self)
{
  guint size = 0;

  for (guint i = 0; i < self->cards.len; i++)
    size += (guint) ((const SmCard *) self->cards.at[i])->copies;
  return size;
}

const SmCardType *
sm_deck_card_type (const SmDeck *self)
{
  return (const SmCardType *) ((const SmEntry *) self->cards.at[0])->shape;
}

SmPiece *
sm_deck_to_piece (const SmDeck *self, guint kind, const SmCheck *check)
{
  SmPiece *piece = g_new0 (SmPiece, 1);

  piece->shape = SM_PIECE_CARD;
  piece->source = g_strdup (self->entry.id);
  piece->value = (int) kind;
  sm_deck_card_type (self)->describe (self->cards.at[kind], check, piece);
  return piece;
}

char *
sm_deck_require (const SmDeck *self, const SmCardType *type)
{
  if (sm_deck_card_type (self) == type)
    return NULL;
  return g_strdup_printf (_("The deck “%s” holds <%s>. Name a deck of <%s>."), self->entry.id,
                          sm_deck_card_type (self)->shape.element, type->shape.element);
}
