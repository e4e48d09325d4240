/* One element of a pack's XML, seen through its shape. It need not be valid, and the changes here
 * keep the comments and the indents around it. */
#pragma once

#include "sm-pack.h"
#include "sm-xml.h"

/* NULL for a translation, and for an element that does not belong where it is. */
const SmShape *sm_element_shape (const xmlNode *self);

/* The field of its parent that holds it; NULL for an entry of the pack itself. */
const SmField *sm_element_field (const xmlNode *self);

/* The entry of the pack that it is or is in, and the kind of that. For <pack>: itself, SM_N_KINDS.
 */
xmlNode *sm_element_top (const xmlNode *self);
SmKind sm_element_kind (const xmlNode *self);

/* The children that @field holds, or with NULL, those of every field. */
GPtrArray *sm_element_list (const xmlNode *self, const SmField *field);

/* Visits @self and all within it that has a shape. A visit may change attributes. */
typedef void (*SmElementFunc) (xmlNode *element, const SmShape *shape, gpointer data);
void sm_element_walk (xmlNode *self, SmElementFunc visit, gpointer data);

/* The attribute in the user's language, or "". */
char *sm_element_get (const xmlNode *self, const char *attribute);

/* Its name, or else its id. */
char *sm_element_name (const xmlNode *self);
gboolean sm_element_has_id (const xmlNode *self, const char *id);

/* An empty @value removes the attribute with its translations. A new name leaves the id as it is.
 */
void sm_element_set (xmlNode *self, const char *attribute, const char *value);

/* Changes, or removes, the translation that sm_element_get() gives. Returns FALSE if it gives none.
 */
gboolean sm_element_retranslate (xmlNode *self, const char *attribute, const char *value);

/* Each puts @node on a line of its own, and returns it. */
xmlNode *sm_element_append (xmlNode *parent, xmlNode *node);
xmlNode *sm_element_add_after (xmlNode *sibling, xmlNode *node);

void sm_element_swap (xmlNode *first, xmlNode *second);
void sm_element_remove (xmlNode *self);
