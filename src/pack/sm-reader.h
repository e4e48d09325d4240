/* Fills entries from XML elements by walking their shapes. This is the only validator. */
#pragma once

#include "sm-blame.h"
#include "sm-xml.h"

/* Starts @entry from its element: shape, place and id. Returns FALSE if it lacks a usable id. */
gboolean sm_reader_declare (
    SmReader *self, SmEntry *entry, const SmShape *shape, const xmlNode *node, const char *file);

/* Reads the rest, children included. Everything that it may refer to must be declared. */
void sm_reader_read (SmReader *self, SmEntry *entry, xmlNode *node);

/* Reads only the attributes and their translations, for elements whose children are entries. */
void sm_reader_read_attributes (SmReader *self, SmEntry *entry, xmlNode *node);

/* Whether @child is worth a look: not a comment, white space or a translation for @parent. */
gboolean sm_reader_is_content (SmReader *self, const SmEntry *parent, const xmlNode *child);

/* Which of the @shapes the element has. Adds a problem and returns NULL if none. */
const SmShape *sm_reader_match (SmReader *self,
                                const SmEntry *parent,
                                const xmlNode *child,
                                const GPtrArray *shapes);

/* Runs the shape's own check, unless the entry or one that it names is already broken. */
void sm_reader_validate (SmReader *self, const SmEntry *entry);
