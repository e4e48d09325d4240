/* What a phone may do. All that is not named here is refused, so a new verb is the host's alone. */
#pragma once

#include "sm-event.h"
#include "sm-move.h"

/* To be asked before the command is parsed, as that may read a file. @verb may be NULL, and @word
 * is what was typed for it. */
gboolean sm_permit_verb (const SmVerb *verb, const char *word, GError **error);

/* @sender may be NULL, for one who has no hero yet. */
gboolean
sm_permit_move (const SmMove *move, const SmState *state, const SmHero *sender, GError **error);
gboolean sm_permit_undo (const SmEvent *last, const SmHero *sender, GError **error);
