/* A text and every version that it has had. Only what differs is kept, so there is no limit. */
#pragma once

#include "sm-edit.h"

typedef struct SmHistory SmHistory;

SmHistory *sm_history_new (GBytes *text);
void sm_history_free (SmHistory *self);

GBytes *sm_history_text (const SmHistory *self);

/* Returns FALSE if @text is no change. With @amends, one undo takes back the last change too.
 * @place is where the change was made, or NULL. */
gboolean sm_history_push (SmHistory *self, GBytes *text, gboolean amends, const SmPlace *place);

/* @by is -1 to undo and 1 to redo. A move returns the change's place, or NULL. */
gboolean sm_history_can_move (const SmHistory *self, int by);
const SmPlace *sm_history_move (SmHistory *self, int by);
