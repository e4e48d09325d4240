/* The open game, and what the player has picked but not yet done.
 *
 * Views read it and redraw on "changed". What should be heard comes with "announce". */
#pragma once

#include "sm-game.h"

#include <gio/gio.h>

#define SM_TYPE_SESSION (sm_session_get_type ())
G_DECLARE_FINAL_TYPE (SmSession, sm_session, SM, SESSION, GObject)

/* The words of a command. */
#define SM_COMMAND(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* None of this is saved: it is the half of a command that has been entered so far. */
typedef struct
{
  int seat;             /* or SM_NOBODY at an empty table */
  const SmEntry *trait; /* NULL only if the pack has no attributes */
  int bonus;
  SmActionKind armed; /* an attack or a defence that waits for an enemy's letter */
  int cursor;         /* the highlighted target or choice, or SM_UNSET */
  SmAnswer faces;     /* real dice entered so far */
  char typed[8];      /* the start of the next face */
} SmSelection;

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
void sm_session_undo (SmSession *self);
void sm_session_redo (SmSession *self);

/* A line that stays on screen until the player does something else, or NULL. */
const char *sm_session_get_notice (SmSession *self);
void sm_session_notify (SmSession *self, const char *text);

/* Says @text without changing anything. */
void sm_session_announce (SmSession *self, const char *text);

/* The latest step as it is read out, with any open question. */
char *sm_session_describe_step (SmSession *self);

/* What a button for @action shows: its chance, its cost, or NULL if that is hidden. */
char *sm_session_forecast (SmSession *self, SmAction action);
