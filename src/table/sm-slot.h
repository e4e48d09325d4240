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

/* Reads whom an item or an ability is aimed at. @aim is an SmAim or SM_UNSET, and @word may be
 * NULL. */
gboolean
sm_slot_read_aim (SmMove *move, const SmState *state, int aim, const char *word, GError **error);

/* What is aimed at an enemy must name one. */
gboolean sm_move_has_target (const SmMove *move, int aim, GError **error);

