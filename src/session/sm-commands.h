/* A typed line, from the terminal or from a phone: a move, or a command that looks at the game,
 * undoes, or handles its file. */
#pragma once

#include "sm-session.h"

/* Fills in @reply, which needs clearing even after a refusal. */
gboolean
sm_session_execute (SmSession *self, const char *const *words, SmReply *reply, GError **error);

/* The same for a phone, as JSON. A command that is sent again gets its first answer. The game must
 * keep a ledger. */
char *sm_session_answer (SmSession *self, SmGuest *guest, const char *line);

/* The command at @position among all that there are, or NULL. */
const SmVerbHelp *sm_session_nth_verb (guint position);
