/* Takes a phone's command: whether it was sent before, whether its sender may make it, and whether
 * it still means what they saw. It knows nothing of HTTP. docs/phones.md has the protocol. */
#pragma once

#include "sm-game.h"

/* Tells one game from another, which revisions do not. */
char *sm_desk_name_game (const SmGame *game);

/* Answers the JSON in @body, which ends in a NUL after its @length. The game must keep a ledger.
 * Returns NULL, and says what is wrong, only if the request is malformed. */
char *
sm_desk_answer (SmGame *game, const char *body, gsize length, gboolean hides_odds, GError **error);
