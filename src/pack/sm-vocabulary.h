/* Says which names a formula may use, going by where in the pack it stands. */
#pragma once

#include "sm-blame.h"

/* Parses a formula of @entry's. The dice must have been read. */
SmFormula *sm_vocabulary_parse (const SmReader *reader,
                                const SmEntry *entry,
                                const char *text,
                                GError **error);

/* Whether formulas already give @word a meaning. */
gboolean sm_vocabulary_has (const char *word);
