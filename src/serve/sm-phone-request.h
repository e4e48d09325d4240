/* Reads the JSON that a phone posts. It knows nothing of HTTP. See docs/protocol.md. */
#pragma once

#include "sm-session.h"

/* Tells one game from another, which revisions do not. */
char *sm_phone_name_game (const SmGame *game);

/* Answers @body, which ends in a NUL after its @length. Returns NULL, and says what is wrong, only
 * if the request is malformed. */
char *sm_phone_answer (SmSession *session, const char *body, gsize length, GError **error);
