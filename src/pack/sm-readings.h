/* The names that the formulas of a pack's own mechanic may use. */
#pragma once

#include "sm-formula.h"
#include "sm-mechanic.h"

/* Whether @word is the check's score, modifier or target, or begins with a pool of the mechanic. */
gboolean sm_mechanic_knows (const SmMechanic *self, const char *word);

/* Looks @word up for a formula of @entry's, which the mechanic holds. */
gboolean sm_mechanic_look_up (
    const SmMechanic *self, const SmEntry *entry, const char *word, SmName *name, GError **error);
