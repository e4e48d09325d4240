/* Reading and spelling one word of a command. Private to the table. */
#pragma once

#include "sm-verb.h"

/* Reads the first of @words, if there is one, into @move. */
gboolean sm_slot_read (const SmSlot *self,
                       SmMove *move,
                       const SmState *state,
                       const char *const *words,
                       GError **error);

/* Adds what @move has for the slot, if anything, to @words. */
void
sm_slot_spell (const SmSlot *self, const SmMove *move, const SmState *state, GStrvBuilder *words);
