/* A pack's file as a document to change, together with what it inherits. Nothing here validates:
 * the pack reader judges the result. */
#pragma once

#include "sm-element.h"

typedef struct SmEdit SmEdit;

enum
{
  SM_DEEPEST_PLACE = 6
};

/* Names an element in a way that outlasts the document. The kind SM_N_KINDS is the pack itself. */
typedef struct
{
  SmKind kind;
  guint index; /* in the list of that kind */
  guint depth;
  guint path[SM_DEEPEST_PLACE]; /* positions among siblings */
} SmPlace;

/* The index of the place that is a whole kind. */
#define SM_WHOLE_LIST G_MAXUINT

/* What holds @place: its parent, its kind, or the pack. */
SmPlace sm_place_outward (SmPlace place);

gboolean sm_place_equal (const SmPlace *a, const SmPlace *b);

/* Whether @inner is @outer or lies within it. */
gboolean sm_place_contains (const SmPlace *outer, const SmPlace *inner);

/* @text is the file at @path. NULL, with the @error set, if it is not well-formed. */
SmEdit *sm_edit_new (GBytes *text, const char *path, GError **error);
void sm_edit_free (SmEdit *self);
GBytes *sm_edit_finish (SmEdit *self);

xmlNode *sm_edit_root (const SmEdit *self);

/* The entries of a kind in the pack's order, the inherited ones included. */
const GPtrArray *sm_edit_list (const SmEdit *self, SmKind kind);
xmlNode *sm_edit_lookup (const SmEdit *self, SmKind kind, const char *id);

/* Call after an entry of the pack has moved, gone or changed its id. */
void sm_edit_index (SmEdit *self);

/* NULL if there is nothing at @place. */
xmlNode *sm_edit_locate (const SmEdit *self, SmPlace place);
SmPlace sm_edit_place (const SmEdit *self, const xmlNode *element);

/* The element of an entry that has an id, or NULL. */
xmlNode *sm_edit_find (const SmEdit *self, const SmEntry *entry);

/* Whether @element is in this file. */
gboolean sm_edit_owns (const SmEdit *self, const xmlNode *element);

/* Whether a pack that this one extends has that entry of the pack, replaced here or not. */
gboolean sm_edit_inherits (const SmEdit *self, const xmlNode *entry);

/* The element in this file, to be changed. An inherited entry is copied into it first. */
xmlNode *sm_edit_own (SmEdit *self, xmlNode *element);

/* Adds @entry, which has its id, after the others of its @kind. */
xmlNode *sm_edit_append (SmEdit *self, SmKind kind, xmlNode *entry);

/* Sets an attribute, as sm_element_set() does, unless it has that value or @element is NULL. */
void sm_edit_set (SmEdit *self, xmlNode *element, const char *attribute, const char *value);

/* The number that @field has for each attribute or defence; "" where it has none. */
GStrv sm_edit_get_numbers (const SmEdit *self, const xmlNode *element, const SmField *field);

/* Writes them by name if they were. Gaps get the lowest of the others. */
void sm_edit_set_numbers (SmEdit *self, xmlNode *element, const SmField *field, GStrv numbers);

void sm_edit_set_default_variant (SmEdit *self, const xmlNode *variant);

/* Makes "extends" hold for a file that is written to @path. Returns whether that changed it. */
gboolean sm_edit_relocate (SmEdit *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmEdit, sm_edit_free)
