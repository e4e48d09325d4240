#include "sm-game.h"

#include "sm-error.h"
#include "sm-file.h"
#include "sm-ledger.h"
#include "sm-migrations.h"
#include "sm-pack-output.h"
#include "sm-steps.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Opening checks this many steps, so that it takes no longer as a game grows. Older ones are
 * checked when undo, the log or a report reads them. */
enum
{
  CHECKED_ON_OPENING = 100,
  READ_AT_ONCE = 200
};

struct SmGame
{
  char *path;
  SmDatabase *database;
  SmStep current;
  gint64 last_step;
  gint64 revision; /* counts every change to the file, so that another program's shows */
};

typedef struct
{
  gint64 cursor, revision, last_step;
  gboolean is_known; /* the step in force is the one that this program has */
} Head;

gboolean
sm_game_exists (const char *path)
{
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  /* Opening rolls back a creation that was cut short, which leaves the file empty. */
  G_GNUC_UNUSED g_autoptr (SmDatabase) recovered =
      g_file_test (journal, G_FILE_TEST_EXISTS) ? sm_database_open (path, FALSE, NULL) : NULL;
  GStatBuf status;

  return g_stat (path, &status) == 0 && (status.st_size > 0 || !S_ISREG (status.st_mode));
}

static SmGame *
game_new (const char *path, gboolean create, GError **error)
{
  SmDatabase *database = sm_database_open (path, create, error);
  SmGame *self;

  if (database == NULL)
    return NULL;

  self = g_new0 (SmGame, 1);
  self->path = path != NULL ? g_canonicalize_filename (path, NULL) : NULL;
  self->database = database;
  return self;
}

void
sm_game_free (SmGame *self)
{
  sm_step_clear (&self->current);
  sm_database_close (self->database);
  g_free (self->path);
  g_free (self);
}

static void
move_to (SmGame *self, SmStep *step)
{
  sm_step_clear (&self->current);
  self->current = *step;
  *step = (SmStep){ 0 };
}

static gboolean
read_head (SmGame *self, Head *head, GError **error)
{
  g_autoptr (SmStatement) row =
      sm_database_query (self->database, error,
                         "SELECT cursor, revision, (SELECT max(number) FROM step),"
                         " (SELECT checksum = ? FROM step WHERE number = cursor) FROM game",
                         "s", self->current.checksum);

  if (row == NULL || !sm_database_require (self->database, row, error))
    return FALSE;

  *head = (Head){ sqlite3_column_int64 (row, 0), sqlite3_column_int64 (row, 1),
                  sqlite3_column_int64 (row, 2), sqlite3_column_int (row, 3) };
  return (head->cursor >= 0 && head->cursor <= head->last_step && head->last_step < G_MAXINT &&
          head->revision < G_MAXINT64) ||
         sm_database_fail_damaged (self->database, error);
}

static gboolean
catch_up (SmGame *self, const Head *head, GError **error)
{
  g_auto (SmStep) step = { 0 };

  /* The file may hold another game by now, whose packs have the same ids. */
  if (!sm_step_load (&step, self->database, head->cursor, NULL, error))
    return FALSE;

  move_to (self, &step);
  self->revision = head->revision;
  self->last_step = head->last_step;
  return TRUE;
}

static gboolean
read_ratings (SmGame *self, SmRatingFunc visit, gpointer data, GError **error)
{
  g_autoptr (SmStatement) row = sm_database_query (
      self->database, error,
      "SELECT variant, revision, resolver, speed, tension, note, time FROM rating ORDER BY rowid",
      "");
  GError *fault = NULL;

  while (row != NULL && sm_database_next (self->database, row, &fault))
    {
      int resolver = sm_text_find (sm_statement_text (row, 2), sm_resolver_ids);
      SmRating rating = { sm_statement_text (row, 0),   sm_statement_text (row, 1),
                          (SmResolver) resolver,        sqlite3_column_int (row, 3),
                          sqlite3_column_int (row, 4),  sm_statement_text (row, 5),
                          sqlite3_column_int64 (row, 6) };
      g_autofree char *texts = g_strconcat (rating.variant, rating.revision, rating.note, NULL);

      if (resolver < 0 || !g_utf8_validate (texts, -1, NULL))
        return sm_database_fail_damaged (self->database, error);
      if (visit != NULL)
        visit (&rating, data);
    }
  if (fault != NULL)
    g_propagate_error (error, fault);
  return row != NULL && fault == NULL;
}

SmGame *
sm_game_open (const char *path, GError **error)
{
  g_autoptr (SmGame) self = game_new (path, FALSE, error);
  Head head;
  gboolean ok;

  if (self == NULL)
    return NULL;

  ok = sm_database_begin (self->database, FALSE, error) && read_head (self, &head, error) &&
       sm_steps_scan (self->database, MAX (head.last_step - CHECKED_ON_OPENING, 0), head.last_step,
                      NULL, NULL, error) &&
       read_ratings (self, NULL, NULL, error) && catch_up (self, &head, error);
  return sm_database_finish (self->database, ok, error) ? g_steal_pointer (&self) : NULL;
}

SmGame *
sm_game_create (const char *path, SmState *start, GError **error)
{
  g_auto (SmStep) first = { .state = start, .event = sm_event_new (g_get_real_time ()) };
  g_autoptr (SmGame) self = game_new (path, TRUE, error);
  gboolean ok;

  if (self == NULL)
    return NULL;
  if (!sm_database_is_blank (self->database))
    {
      sm_fail (error, SM_ERROR_CONFLICT, _("“%s” already exists. Choose another name."), path);
      return NULL;
    }

  first.event->title =
      sm_phrase_new (N_("A new game of {pack} begins"), start->pack->entry.name, NULL);
  ok = sm_database_run (self->database, error, "BEGIN IMMEDIATE", "") &&
       sm_database_create_tables (self->database, error) &&
       sm_step_store (&first, self->database, error);
  if (!sm_database_finish (self->database, ok, error))
    return NULL;

  move_to (self, &first);
  return g_steal_pointer (&self);
}

const char *
sm_game_path (const SmGame *self)
{
  return self->path;
}

gint64
sm_game_step (const SmGame *self)
{
  return self->current.number;
}

const SmState *
sm_game_state (const SmGame *self)
{
  return self->current.state;
}

const SmEvent *
sm_game_event (const SmGame *self)
{
  return self->current.event;
}

gboolean
sm_game_can_redo (const SmGame *self)
{
  return self->current.number < self->last_step;
}

SmMoment
sm_game_moment (const SmGame *self)
{
  return (SmMoment){ self->current.number, self->current.state, self->current.event };
}

gint64
sm_game_revision (const SmGame *self)
{
  return self->revision;
}

static gboolean
is_current (const SmGame *self, const Head *head)
{
  return head->is_known && head->revision == self->revision && head->last_step == self->last_step;
}

gboolean
sm_game_refresh (SmGame *self)
{
  Head head;
  gboolean has_changed = sm_database_begin (self->database, FALSE, NULL) &&
                         read_head (self, &head, NULL) && !is_current (self, &head) &&
                         catch_up (self, &head, NULL);

  sm_database_finish (self->database, FALSE, NULL);
  return has_changed;
}

/* A migration may revise the event in force. The state stays, as a caller may point into it. */
static gboolean
migrate (SmGame *self, GError **error)
{
  g_auto (SmStep) step = { 0 };

  if (sm_database_version (self->database) == SM_FORMAT_VERSION)
    return TRUE;
  if (!sm_migrate (self->database, error) ||
      !sm_step_load (&step, self->database, self->current.number, &self->current, error))
    return FALSE;

  sm_event_free (self->current.event);
  self->current.event = g_steal_pointer (&step.event);
  return TRUE;
}

/* Takes the write lock, and makes sure that the file is still as this program left it. */
static gboolean
begin_change (SmGame *self, GError **error)
{
  Head head;

  if (!sm_database_begin (self->database, TRUE, error) || !read_head (self, &head, error))
    return FALSE;
  if (is_current (self, &head))
    return migrate (self, error);

  return catch_up (self, &head, error) &&
         sm_fail (
             error, SM_ERROR_CONFLICT,
             _("Another program has changed this game, so that was not done. Its steps are now shown here; look, and try again."));
}

/* Puts the cursor on @step if all is @ok, in memory only once it is so on disk. */
static gboolean
end_change (
    SmGame *self, gboolean ok, SmStep *step, SmReceipt *receipt, const char *said, GError **error)
{
  if (ok && receipt != NULL)
    receipt->answer = receipt->compose ((SmMoment){ step->number, step->state, step->event },
                                        receipt->data, said);
  ok = ok && (receipt == NULL || sm_ledger_keep_receipt (self->database, receipt, FALSE, error)) &&
       sm_database_run (self->database, error, "UPDATE game SET cursor = ?, revision = ?", "ii",
                        step->number, self->revision + 1) &&
       sm_ledger_note_changes (self->database, self->revision + 1, &self->current, step, error);
  if (!sm_database_finish (self->database, ok, error))
    return FALSE;

  self->revision++;
  move_to (self, step);
  return TRUE;
}

static gboolean
can_retry (const SmState *state, const SmState *earlier)
{
  return earlier->pack == state->pack && earlier->heroes->len == state->heroes->len &&
         earlier->mission == state->mission && !sm_state_is_waiting (earlier) &&
         sm_action_validate (&state->retry.action, earlier, NULL);
}

static gboolean
load_before_check (SmGame *self, SmStep *step, GError **error)
{
  const SmState *state = self->current.state;

  return sm_step_load (step, self->database, self->current.number - state->retry.steps,
                       &self->current, error) &&
         (can_retry (state, step->state) || sm_database_fail_damaged (self->database, error));
}

static gboolean
take_step (SmGame *self, const SmCommand *command, SmStep *next, GError **error)
{
  const SmState *state = self->current.state;
  g_auto (SmMove) move = { NULL };
  g_auto (SmStep) earlier = { 0 };

  if (!sm_command_parse (command, state, &move, error) ||
      (sm_move_is_reroll (&move) && sm_state_retrier (state) != NULL &&
       !load_before_check (self, &earlier, error)))
    return FALSE;

  move.earlier = earlier.state;
  next->state = sm_command_apply (command, &move, state, self->current.event, &next->event, error);
  if (next->state == NULL)
    return FALSE;

  next->number = self->current.number + 1;
  next->pack_id = next->state->pack == state->pack ? self->current.pack_id : 0;
  return sm_step_store (next, self->database, error);
}

gboolean
sm_game_run_for (SmGame *self, const SmCommand *command, SmReceipt *receipt, GError **error)
{
  g_auto (SmStep) next = { 0 };
  gboolean ok = begin_change (self, error) && take_step (self, command, &next, error);

  if (!end_change (self, ok, &next, receipt, NULL, error))
    return FALSE;
  self->last_step = self->current.number;
  return TRUE;
}

static gboolean
find_undo (SmGame *self, gboolean continues, SmStep *step, GError **error)
{
  if (self->current.number == 0)
    return sm_refuse (error, _("There is nothing to undo."));

  for (gint64 number = self->current.number - 1;
       sm_step_load (step, self->database, number, &self->current, error); number--)
    {
      if (!continues)
        return TRUE;
      continues = step->event->continues;
    }
  return FALSE;
}

static gboolean
find_redo (SmGame *self, SmStep *step, GError **error)
{
  gboolean ok = sm_game_can_redo (self) || sm_refuse (error, _("There is nothing to redo."));

  ok = ok && sm_step_load (step, self->database, self->current.number + 1, &self->current, error);

  /* While an enemy turn waits, the next step can only be its continuation. */
  while (ok && step->state->open.whole_turn && step->number < self->last_step)
    ok = sm_step_load (step, self->database, step->number + 1, &self->current, error);
  return ok;
}

static char *
travel (SmGame *self, int by, gboolean is_whole, SmReceipt *receipt, GError **error)
{
  g_auto (SmStep) step = { 0 };
  gboolean ok = begin_change (self, error) &&
                (by < 0 ? find_undo (self, is_whole && self->current.event->continues, &step, error)
                        : find_redo (self, &step, error));
  /* In an enemy turn, the step's own words are the question that came after its answer. */
  g_autofree char *summary = !ok ? NULL
                             : !is_whole && self->current.event->continues
                                 ? g_strdup (_("the last answer"))
                                 : sm_event_summarize (by < 0 ? self->current.event : step.event);
  g_autofree char *said =
      ok ? g_strdup_printf (by < 0 ? _("Undone: %s") : _("Redone: %s"), summary) : NULL;

  return end_change (self, ok, &step, receipt, said, error) ? g_steal_pointer (&said) : NULL;
}

char *
sm_game_travel (SmGame *self, int by, SmReceipt *receipt, GError **error)
{
  return travel (self, by, TRUE, receipt, error);
}

char *
sm_game_undo_answer (SmGame *self, SmReceipt *receipt, GError **error)
{
  return travel (self, -1, FALSE, receipt, error);
}

/* Ends a change that is no step. */
static gboolean
finish_aside (SmGame *self, gboolean ok, GError **error)
{
  g_auto (SmStep) step = { 0 };

  ok = ok && sm_step_load (&step, self->database, self->current.number, &self->current, error);
  if (!sm_database_finish (self->database, ok, error))
    return FALSE;

  /* A migration may have given the step a new checksum. */
  g_strlcpy (self->current.checksum, step.checksum, sizeof step.checksum);
  return TRUE;
}

gboolean
sm_game_start_ledger (SmGame *self, GError **error)
{
  return (sm_ledger_exists (self->database) &&
          sm_database_version (self->database) == SM_FORMAT_VERSION) ||
         finish_aside (self,
                       begin_change (self, error) &&
                           sm_ledger_create (self->database, self->revision, error),
                       error);
}

gboolean
sm_game_find_receipt (SmGame *self, SmReceipt *receipt, GError **error)
{
  return sm_ledger_find_receipt (self->database, receipt, error);
}

gboolean
sm_game_keep_receipt (SmGame *self, const SmReceipt *receipt, GError **error)
{
  return sm_database_finish (self->database,
                             sm_database_begin (self->database, TRUE, error) &&
                                 sm_ledger_keep_receipt (self->database, receipt, TRUE, error),
                             error);
}

gboolean
sm_game_find_change (SmGame *self, const char *referent, gint64 *revision, GError **error)
{
  return sm_ledger_find_change (self->database, referent, revision, error);
}

gboolean
sm_game_read_log (
    SmGame *self, gint64 first, gint64 last, SmEventFunc visit, gpointer data, GError **error)
{
  gboolean ok = TRUE;

  /* A page at a time, as nobody can take a step while the log is being read. */
  for (; ok && first <= last; first += READ_AT_ONCE)
    {
      Head head;

      ok = sm_database_begin (self->database, FALSE, error) && read_head (self, &head, error) &&
           sm_steps_scan (self->database, first,
                          MIN (first + READ_AT_ONCE - 1, MIN (last, head.last_step)), visit, data,
                          error);
      ok = sm_database_finish (self->database, ok, error);
    }
  return ok;
}

gboolean
sm_game_rate (SmGame *self, int speed, int tension, const char *note, GError **error)
{
  const SmState *state = self->current.state;

  return finish_aside (
      self,
      begin_change (self, error) &&
          sm_database_run (self->database, error, "INSERT INTO rating VALUES (?, ?, ?, ?, ?, ?, ?)",
                           "isssiis", g_get_real_time (), state->variant->entry.id,
                           state->variant->revision, sm_resolver_ids[state->resolver],
                           (gint64) speed, (gint64) tension, note),
      error);
}

gboolean
sm_game_read_ratings (SmGame *self, SmRatingFunc visit, gpointer data, GError **error)
{
  gboolean ok =
      sm_database_begin (self->database, FALSE, error) && read_ratings (self, visit, data, error);

  return sm_database_finish (self->database, ok, error);
}

static gboolean
copy_database (gpointer database, const char *path, GError **error)
{
  return sm_database_copy (database, path, error);
}

gboolean
sm_game_save_copy (SmGame *self, const char *path, GError **error)
{
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);

  if (self->path != NULL && sm_file_is_same (self->path, path))
    return sm_refuse (error, _("That is this game's own file. Choose another name."));

  if (!sm_output_check (path, error) ||
      !sm_file_write_by (path, copy_database, self->database, error))
    return FALSE;

  /* SQLite would roll the journal of a crashed game of that name into the copy. */
  (void) g_unlink (journal);
  return TRUE;
}

gboolean
sm_game_is_writable (SmGame *self)
{
  /* Only a real write makes SQLite look whether the file is still there and can have a journal. */
  gboolean ok =
      sm_database_begin (self->database, TRUE, NULL) &&
      sm_database_run (self->database, NULL, "UPDATE game SET revision = revision + 1", "");

  sm_database_finish (self->database, FALSE, NULL);
  return ok;
}
