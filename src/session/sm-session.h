/* Drives one game for every front end: commands, undo, the answers that are not worth asking for,
 * and what the player has picked but not yet done.
 *
 * "changed" asks for a redraw, "announce" has what should be heard, and "verdict" the tone of a
 * new step. */
#pragma once

#include "sm-guest.h"
#include "sm-reply.h"
#include "sm-selection.h"

#include <glib-object.h>

#define SM_TYPE_SESSION (sm_session_get_type ())
G_DECLARE_FINAL_TYPE (SmSession, sm_session, SM, SESSION, GObject)

/* Takes @game. A script is asked every question, so it has no use for @skips_foregone. */
SmSession *sm_session_new (SmGame *game, gboolean skips_foregone);
void sm_session_set_game (SmSession *self, SmGame *game);
SmGame *sm_session_get_game (SmSession *self);
const SmState *sm_session_get_state (SmSession *self);

void sm_session_set_hides_odds (SmSession *self, gboolean hides_odds);
gboolean sm_session_hides_odds (SmSession *self);

/* Every change to the game is one of these two. @guest is NULL for the host's own. @by is -1 to
 * undo and 1 to redo, which return what they did. @error may not be NULL. */
gboolean sm_session_step (SmSession *self, SmCommand command, SmGuest *guest, GError **error);
char *sm_session_travel (SmSession *self, int by, SmGuest *guest, GError **error);

/* For a screen: the same, where a refusal becomes the notice. */
gboolean sm_session_run (SmSession *self, const char *const *words);
gboolean sm_session_act (SmSession *self, const char *const *words); /* with the selected bonus */
gboolean sm_session_adopt (SmSession *self, SmPack *pack);
gboolean sm_session_rate (SmSession *self, int speed, int tension, const char *note);
void sm_session_undo (SmSession *self);
void sm_session_redo (SmSession *self);

/* Takes in what another program has done to the game. */
void sm_session_refresh (SmSession *self);

/* A phone has connected as the hero with that @id. A check of theirs that was already open when the
 * game was opened is then left to it. */
void sm_session_welcome (SmSession *self, guint id);

/* Whether the signals are for a step that was taken elsewhere, which must leave the focus alone. */
gboolean sm_session_is_following (SmSession *self);

/* The selected hero, or NULL. */
const SmHero *sm_session_get_hero (SmSession *self);

/* Call sm_session_select() after changing it. */
SmSelection *sm_session_get_selection (SmSession *self);

/* Redraws, and says @text if it is not NULL. The playtest report times a move from its first pick,
 * unless the player has turned to something else in between. */
void sm_session_select (SmSession *self, const char *text);
void sm_session_stop_clock (SmSession *self);

/* A line that stays on screen until the player does something else, or NULL. */
const char *sm_session_get_notice (SmSession *self);
void sm_session_notify (SmSession *self, const char *text);

/* The same without saying it, which would cut short what is being said. NULL clears it. */
void sm_session_post (SmSession *self, const char *text);

/* Says @text without changing anything. */
void sm_session_announce (SmSession *self, const char *text);

/* The latest step read out in full, with its reason and any open question. */
char *sm_session_describe_step (SmSession *self);
