#include "sm-ledger.h"

#include "sm-referents.h"
#include "sm-text.h"

enum
{
  MOST_PASSING = 256
};

gboolean
sm_ledger_exists (SmDatabase *database)
{
  return sm_database_has_table (database, "change");
}

gboolean
sm_ledger_create (SmDatabase *database, gint64 revision, GError **error)
{
  return sm_ledger_exists (database) ||
         (sm_database_run (
              database, error,
              "CREATE TABLE change (referent TEXT PRIMARY KEY, revision INTEGER NOT NULL) WITHOUT ROWID",
              "") &&
          sm_database_run (
              database, error,
              "CREATE TABLE receipt (id TEXT NOT NULL, name TEXT NOT NULL, hero INTEGER NOT NULL, answer TEXT NOT NULL,"
              " is_passing INTEGER NOT NULL DEFAULT 0)",
              "") &&
          sm_database_run (database, error, "CREATE INDEX receipt_by_id ON receipt (id)", "") &&
          /* The empty referent stands for everything, which is unknown before this revision. */
          sm_database_run (database, error, "INSERT INTO change VALUES ('', ?)", "i", revision));
}

gboolean
sm_ledger_note_changes (SmDatabase *database,
                        gint64 revision,
                        const SmStep *before,
                        const SmStep *after,
                        GError **error)
{
  const SmStep *later = after->number > before->number ? after : before;
  g_autoptr (GPtrArray) names =
      sm_ledger_exists (database)
          ? sm_state_list_changes (before->state, after->state, later->event)
          : NULL;

  for (guint i = 0; names != NULL && i < names->len; i++)
    if (!sm_database_run (database, error, "INSERT OR REPLACE INTO change VALUES (?, ?)", "si",
                          names->pdata[i], revision))
      return FALSE;

  /* An undone hero's id goes to the next who is seated, who must not inherit their answers. */
  return names == NULL || after->state->last_id >= before->state->last_id ||
         sm_database_run (database, error, "UPDATE receipt SET hero = 0 WHERE hero > ?", "i",
                          (gint64) after->state->last_id);
}

gboolean
sm_ledger_find_change (SmDatabase *database, const char *referent, gint64 *revision, GError **error)
{
  g_autoptr (SmStatement) row = sm_database_query (
      database, error, "SELECT max(revision) FROM change WHERE referent IN ('', ?)", "s", referent);

  if (row == NULL || !sm_database_require (database, row, error))
    return FALSE;
  *revision = sqlite3_column_int64 (row, 0);
  return TRUE;
}

gboolean
sm_ledger_keep_receipt (SmDatabase *database,
                        const SmReceipt *receipt,
                        gboolean is_passing,
                        GError **error)
{
  g_autofree char *name = sm_text_fold (receipt->name);

  /* By its distance from the end, so that the search does not grow with the game. */
  return sm_database_run (database, error, "INSERT INTO receipt VALUES (?, ?, ?, ?, ?)", "ssisi",
                          receipt->id, name, (gint64) receipt->hero, receipt->answer,
                          (gint64) is_passing) &&
         sm_database_run (
             database, error,
             "DELETE FROM receipt WHERE is_passing AND rowid = last_insert_rowid() - ?", "i",
             (gint64) MOST_PASSING);
}

/* By name as well as by hero, as the command may have seated the hero, or renamed them. */
gboolean
sm_ledger_find_receipt (SmDatabase *database, SmReceipt *receipt, GError **error)
{
  g_autofree char *name = sm_text_fold (receipt->name);
  g_autoptr (SmStatement) row = sm_database_query (
      database, error,
      "SELECT answer FROM receipt WHERE id = ? AND (name = ? OR (hero = ? AND hero > 0))", "ssi",
      receipt->id, name, (gint64) receipt->hero);
  GError *fault = NULL;

  if (row != NULL && sm_database_next (database, row, &fault))
    receipt->answer = g_utf8_make_valid (sm_statement_text (row, 0), -1);
  if (fault != NULL)
    g_propagate_error (error, fault);
  return row != NULL && fault == NULL;
}
