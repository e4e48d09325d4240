/* What the designer calls the elements of a draft, and its problems in the same words. */
#pragma once

#include "sm-edit.h"

/* Its name, or for what has none, what it is about: an option's text, or "When it hits". */
char *sm_edit_title (const SmEdit *self, const xmlNode *element);

/* What it does, in a line: in a player's words if @pack, which may be NULL, has it, and else by its
 * values. May be empty. */
char *sm_edit_summarize (const SmEdit *self, const SmPack *pack, const xmlNode *element);

/* What @element has become in @pack, which was read from this text. NULL if it is not there. */
const SmEntry *sm_edit_find_entry (const SmEdit *self, const SmPack *pack, const xmlNode *element);

/* The titles from its entry down to it: "Kittiwake › Dock › Each round". */
char *sm_edit_trace (const SmEdit *self, const xmlNode *element);

/* One @word of a field's value as it is shown: a keyword's meaning, or the name behind an id. */
char *sm_edit_describe_word (const SmEdit *self,
                             const xmlNode *element,
                             const SmField *field,
                             const char *word);

/* The reader's @text about an element of @shape, with labels in place of its XML. */
char *sm_problem_reword (const char *text, const SmShape *shape);
