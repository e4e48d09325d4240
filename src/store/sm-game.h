/* A saved game. Every step is on disk before a call returns, and undo only moves a cursor. */
#pragma once

#include "sm-command.h"

typedef struct SmGame SmGame;

/* The table's own opinion of one way to play. A mark is from 1 to 5. */
typedef struct
{
  const char *variant;
  const char *revision;
  SmResolver resolver;
  int speed;
  int tension;
  const char *note;
  gint64 time;
} SmRating;

enum
{
  SM_BEST_MARK = 5
};

typedef void (*SmEventFunc) (gint64 step, const SmEvent *event, gpointer data);
typedef void (*SmRatingFunc) (const SmRating *rating, gpointer data);

/* Whether there is anything at @path. An empty file, as mktemp leaves, does not count. */
gboolean sm_game_exists (const char *path);

/* Starts a game from @start, which it takes. A NULL @path keeps the game in memory only. */
SmGame *sm_game_create (const char *path, SmState *start, GError **error);
SmGame *sm_game_open (const char *path, GError **error);
void sm_game_free (SmGame *self);

const char *sm_game_path (const SmGame *self);

/* These three are valid until the next call that changes the game, even one that fails. */
gint64 sm_game_step (const SmGame *self);
const SmState *sm_game_state (const SmGame *self);
const SmEvent *sm_game_event (const SmGame *self);

/* All three at once. */
typedef struct
{
  gint64 step;
  const SmState *state;
  const SmEvent *event;
} SmMoment;

SmMoment sm_game_moment (const SmGame *self);

gboolean sm_game_can_redo (const SmGame *self);

/* Rises with every change, an undo too. */
gint64 sm_game_revision (const SmGame *self);

/* Takes in what another program has done to the game. Returns whether there was anything. */
gboolean sm_game_refresh (SmGame *self);

/* Who sent a command from elsewhere, and what they were answered. */
typedef struct
{
  const char *id, *name; /* the sender's own text for the command, and for their hero */
  guint hero;            /* or 0 */
  char *(*compose) (SmMoment moment, gpointer data, const char *undone); /* the answer */
  gpointer data;
  char *answer;
} SmReceipt;

/* If another program has changed the game, these catch up with it and fail with SM_ERROR_CONFLICT.
 * A @receipt, if given, is kept in the same transaction. @by is -1 to undo and 1 to redo, which
 * return a sentence that says what they did. */
gboolean
sm_game_run_for (SmGame *self, const SmCommand *command, SmReceipt *receipt, GError **error);
char *sm_game_travel (SmGame *self, int by, SmReceipt *receipt, GError **error);

/* Undoes the last answer of an enemy turn, where sm_game_travel() would undo the whole turn. */
char *sm_game_undo_answer (SmGame *self, SmReceipt *receipt, GError **error);

static inline gboolean
sm_game_run (SmGame *self, const SmCommand *command, GError **error)
{
  return sm_game_run_for (self, command, NULL, error);
}

/* Has the file keep receipts from now on, and when each of sm-referents.h last changed. */
gboolean sm_game_start_ledger (SmGame *self, GError **error);

/* Fills in the answer, if that sender has sent that id before. */
gboolean sm_game_find_receipt (SmGame *self, SmReceipt *receipt, GError **error);

/* Keeps the answer to a command that changed nothing, until many more such have come. */
gboolean sm_game_keep_receipt (SmGame *self, const SmReceipt *receipt, GError **error);

/* The last revision that changed @referent, or the first that the ledger knows. */
gboolean sm_game_find_change (SmGame *self, const char *referent, gint64 *revision, GError **error);

/* Visits the events from step @first to step @last. */
gboolean sm_game_read_log (
    SmGame *self, gint64 first, gint64 last, SmEventFunc visit, gpointer data, GError **error);

/* Rates the way the game is being played now. A rating is no step, so undo leaves it. */
gboolean sm_game_rate (SmGame *self, int speed, int tension, const char *note, GError **error);
gboolean sm_game_read_ratings (SmGame *self, SmRatingFunc visit, gpointer data, GError **error);

/* Writes the whole game, undo history included, to @path. It replaces neither a game nor its pack.
 */
gboolean sm_game_save_copy (SmGame *self, const char *path, GError **error);

/* Whether a step could be saved now. Changes nothing. */
gboolean sm_game_is_writable (SmGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmGame, sm_game_free)
