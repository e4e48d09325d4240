/* Changes to a pack's XML that keep its comments and its order. Nothing here validates: the pack
 * reader judges the result. */
#pragma once

#include "sm-pack.h"

typedef struct SmEdit SmEdit;

/* An element: a top-level entry, one of its children, or one of theirs. */
typedef struct
{
  SmKind kind;
  guint index; /* in the pack's list of that kind */
  guint depth;
  guint path[2];        /* positions among siblings */
  const SmEntry *child; /* or a child that has an id */
} SmPlace;

/* @text is the top file of @pack. An entry that it only inherits is copied into it when touched. */
SmEdit *sm_edit_new (SmPack *pack, GBytes *text);
void sm_edit_free (SmEdit *self);
GBytes *sm_edit_finish (SmEdit *self);

/* An empty @value removes the attribute. */
void sm_edit_set (SmEdit *self, SmPlace place, const char *attribute, const char *value);
void sm_edit_remove (SmEdit *self, SmPlace place);

/* Puts one copy of the card at @place after it, to be changed into a new kind. */
void sm_edit_copy_card (SmEdit *self, SmPlace place);

/* Adds @copies of the card in @xml to the end of the deck. */
void sm_edit_add_card (SmEdit *self, const SmDeck *deck, const char *xml, int copies);
void sm_edit_empty_deck (SmEdit *self, const SmDeck *deck);

/* Adds a copy of the variant that has its own copies of its dice and deck. */
void sm_edit_copy_variant (SmEdit *self, const SmVariant *variant);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmEdit, sm_edit_free)
