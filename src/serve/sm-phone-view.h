/* What src/view shows, as JSON for the page, which holds no rule. ui/web/types.js has the members.
 */
#pragma once

#include "sm-game.h"

/* What every page is sent after each step. */
char *sm_phone_view_table (const SmGame *game);

/* What the pages of the hero with that id are sent as well, and "null" if there is none. */
char *sm_phone_view_hero (const SmGame *game, guint id, gboolean hides_odds);

/* What a page asks for when it shows that hero's whole board, or the checks from the map. */
char *sm_phone_view_board (const SmGame *game, guint id, int bonus, gboolean hides_odds);
