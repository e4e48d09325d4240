/* The open game, and what the player has picked but not yet done.
 *
 * Views read it and redraw on "changed". What should be heard comes with "announce". */
#pragma once

#include "sm-game.h"
#include "sm-selection.h"

#include <gio/gio.h>

#define SM_TYPE_SESSION (sm_session_get_type ())
G_DECLARE_FINAL_TYPE (SmSession, sm_session, SM, SESSION, GObject)

/* The words of a command. */
#define SM_COMMAND(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* Takes @game. */
SmSession *sm_session_new (SmGame *game, GSettings *settings);
void sm_session_set_game (SmSession *self, SmGame *game);

SmGame *sm_session_get_game (SmSession *self);
const SmState *sm_session_get_state (SmSession *self);
GSettings *sm_session_get_settings (SmSession *self);
gboolean sm_session_shows_odds (SmSession *self);

/* The selected hero, or NULL. */
const SmHero *sm_session_get_hero (SmSession *self);

/* Call sm_session_select() after changing it. */
SmSelection *sm_session_get_selection (SmSession *self);

/* Redraws, and says @text if it is not NULL. */
void sm_session_select (SmSession *self, const char *text);

/* Runs a command. A refusal becomes the notice. */
gboolean sm_session_run (SmSession *self, const char *const *words);

/* The same for a command that rolls, which takes the selected bonus. */
gboolean sm_session_act (SmSession *self, const char *const *words);
gboolean sm_session_adopt (SmSession *self, SmPack *pack);
gboolean sm_session_rate (SmSession *self, int speed, int tension, const char *note);
void sm_session_undo (SmSession *self);
void sm_session_redo (SmSession *self);

/* Shows a step that was taken elsewhere, and leaves the selection and what is half entered. While
 * it emits its signals the session is following, and the focus must stay where it is. */
void sm_session_follow (SmSession *self);
gboolean sm_session_is_following (SmSession *self);

/* A line that stays on screen until the player does something else, or NULL. */
const char *sm_session_get_notice (SmSession *self);
void sm_session_notify (SmSession *self, const char *text);

/* The same without saying it, which would cut short what is being said. */
void sm_session_post (SmSession *self, const char *text);

/* Redraws, and leaves the notice. */
void sm_session_redraw (SmSession *self);

/* Says @text without changing anything. */
void sm_session_announce (SmSession *self, const char *text);

/* The latest step read out in full, with its reason and any open question. */
char *sm_session_describe_step (SmSession *self);
