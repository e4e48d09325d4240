/* What an open check is waiting for. */
#pragma once

#include "sm-state.h"

/* The roll that the table must make with real dice, or NULL. */
const SmPrompt *sm_state_awaited_roll (const SmState *self);

/* The pick or the amount that the method asks for, or NULL. */
const SmPrompt *sm_state_awaited_choice (const SmState *self);

/* How many answers "choose" can give: the method's, or the outcomes if the table resolves. */
guint sm_state_count_choices (const SmState *self);

/* The id of the answer at @position, an offer's or an outcome's, or NULL. */
const char *sm_state_choice_id (const SmState *self, guint position);

/* The position of the suggested answer, or SM_UNSET. */
int sm_state_suggested_choice (const SmState *self);
