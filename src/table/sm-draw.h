/* Drawing story cards, and what else effects do to a deck. Private to the table. */
#pragma once

#include "sm-change.h"

/* Draws one card, and runs its effects for @self, who may be NULL. Returns FALSE if none was left.
 */
gboolean sm_change_draw (SmChange *change, const SmDeck *deck, SmActor *self);

void sm_change_look (SmChange *change, const SmDeck *deck, guint count);
void sm_change_return_discard (SmChange *change, const SmDeck *deck);
