/* Adding, copying, moving and deleting any element, with all that follows from it. */
#pragma once

#include "sm-uses.h"

/* Adds an element with no more than its id and name. @parent is NULL for an entry of the pack. A
 * NULL @id is made from the @name, which is NULL for a shape that has none. */
xmlNode *sm_edit_add_bare (
    SmEdit *self, xmlNode *parent, const SmShape *shape, const char *id, const char *name);

/* The same with values to start from. A NULL @name is its shape's. The id is made from the name
 * here, and never changes. */
xmlNode *sm_edit_add (SmEdit *self, xmlNode *parent, const SmShape *shape, const char *name);

/* Gives a @link that has no id one, and a @name, so that an effect can refer to it. Returns the id.
 */
char *sm_edit_identify_link (SmEdit *self, xmlNode *link, const char *name);

/* Adds the element in @xml to the end of @parent. */
xmlNode *sm_edit_add_xml (SmEdit *self, xmlNode *parent, const char *xml);
void sm_edit_remove_children (SmEdit *self, xmlNode *parent);

/* Turns a die's list of numbers into a <face> for each. */
void sm_edit_spell_out_faces (SmEdit *self, xmlNode *die);

/* The copy of a variant has its own copies of its dice and deck. @name may be NULL. */
xmlNode *sm_edit_duplicate (SmEdit *self, xmlNode *element, const char *name);

/* Moves it past its neighbour, @by -1 or 1. Returns it, or NULL if it cannot go there. */
xmlNode *sm_edit_move (SmEdit *self, xmlNode *element, int by, GError **error);

/* Deleting what replaces an inherited entry brings that back. */
gboolean sm_edit_delete (SmEdit *self, xmlNode *element, GError **error);

/* Gives each card that needs a row for every profession those that it lacks, as copies of those of
 * the profession @model unless that is NULL. */
void sm_edit_complete_rows (SmEdit *self, const xmlNode *model);
