/* Says which names a formula may use, going by where in the pack it stands. */
#pragma once

#include "sm-blame.h"

/* Parses a formula of @entry's. The dice must have been read. */
SmFormula *sm_vocabulary_parse (const SmReader *reader,
                                const SmEntry *entry,
                                const char *text,
                                GError **error);

/* Whether the id of an @element can stand in formulas, and if so, in the brackets of which @words,
 * with | between them; NULL if it stands bare. */
gboolean sm_vocabulary_names (const char *element, char **words);

/* The element whose id stands in the brackets after @word, or NULL. */
const char *sm_vocabulary_find_argument (const char *word);

/* For people: all the words, as in "heroes, has(…)". */
char *sm_vocabulary_list (gboolean is_in_effect);

/* Whether formulas already give @word a meaning. */
gboolean sm_vocabulary_has (const char *word);
