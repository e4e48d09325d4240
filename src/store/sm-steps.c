#include "sm-steps.h"

#include "sm-codec.h"

#define SELECT_STEPS "SELECT event, state, checksum, pack, number FROM step "

enum
{
  FIRST_TEXT,
  SECOND_TEXT,
  CHECKSUM,
  PACK,
  NUMBER
};

/* SQLite notices a broken page but not a changed byte of text. MD5 is for accidents, not foes. */
static char *
compute_checksum (const char *first, const char *second)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  g_checksum_update (checksum, (const guchar *) first, -1);
  g_checksum_update (checksum, (const guchar *) second, -1);
  return g_strdup (g_checksum_get_string (checksum));
}

static gboolean
is_intact (SmStatement *row)
{
  g_autofree char *checksum =
      compute_checksum (sm_statement_text (row, FIRST_TEXT), sm_statement_text (row, SECOND_TEXT));

  return g_str_equal (checksum, sm_statement_text (row, CHECKSUM));
}

static gboolean
require_intact (SmDatabase *database, SmStatement *row, GError **error)
{
  return row != NULL && sm_database_require (database, row, error) &&
         (is_intact (row) || sm_database_fail_damaged (database, error));
}

void
sm_step_clear (SmStep *self)
{
  g_clear_pointer (&self->event, sm_event_free);
  g_clear_pointer (&self->state, sm_state_free);
}

static SmPack *
load_pack (SmDatabase *database, gint64 id, GError **error)
{
  g_autoptr (SmStatement) row = sm_database_query (
      database, error, "SELECT origin, xml, checksum FROM pack WHERE id = ?", "i", id);
  const char *xml;

  if (!require_intact (database, row, error))
    return NULL;

  xml = sm_statement_text (row, SECOND_TEXT);
  return sm_pack_parse (xml, strlen (xml), sm_statement_text (row, FIRST_TEXT), error);
}

gboolean
sm_step_load (
    SmStep *self, SmDatabase *database, gint64 number, const SmStep *neighbour, GError **error)
{
  g_autoptr (SmStatement) row =
      sm_database_query (database, error, SELECT_STEPS "WHERE number = ?", "i", number);
  g_autoptr (SmPack) pack = NULL;
  gboolean shares_pack;

  sm_step_clear (self);
  if (!require_intact (database, row, error))
    return FALSE;

  self->number = number;
  g_strlcpy (self->checksum, sm_statement_text (row, CHECKSUM), sizeof self->checksum);
  self->pack_id = sqlite3_column_int64 (row, PACK);
  shares_pack = neighbour != NULL && neighbour->pack_id == self->pack_id;
  pack = shares_pack ? sm_pack_ref (neighbour->state->pack)
                     : load_pack (database, self->pack_id, error);
  if (pack == NULL)
    return FALSE;

  self->event = sm_event_from_json (sm_statement_text (row, FIRST_TEXT));
  self->state = sm_state_from_json (sm_statement_text (row, SECOND_TEXT), pack);
  if (self->event == NULL || self->state == NULL ||
      (sm_state_is_waiting (self->state) && self->event->records->len == 0))
    return sm_database_fail_damaged (database, error);
  return TRUE;
}

static gboolean
store_pack (SmStep *self, SmDatabase *database, GError **error)
{
  const SmPack *pack = self->state->pack;
  g_autofree char *checksum = compute_checksum (pack->origin, pack->xml);
  g_autoptr (SmStatement) row = sm_database_query (
      database, error, "INSERT INTO pack (origin, xml, checksum) VALUES (?, ?, ?) RETURNING id",
      "sss", pack->origin, pack->xml, checksum);

  if (row == NULL || !sm_database_require (database, row, error))
    return FALSE;

  self->pack_id = sqlite3_column_int64 (row, 0);
  return TRUE;
}

gboolean
sm_step_store (SmStep *self, SmDatabase *database, GError **error)
{
  g_autofree char *event = sm_event_to_json (self->event);
  g_autofree char *state = sm_state_to_json (self->state);
  g_autofree char *checksum = compute_checksum (event, state);

  g_strlcpy (self->checksum, checksum, sizeof self->checksum);
  return (self->pack_id != 0 || store_pack (self, database, error)) &&
         sm_database_run (database, error, "DELETE FROM step WHERE number >= ?", "i",
                          self->number) &&
         sm_database_run (database, error, "INSERT INTO step VALUES (?, ?, ?, ?, ?)", "iisss",
                          self->number, self->pack_id, event, state, checksum);
}

gboolean
sm_steps_scan (SmDatabase *database,
               gint64 first,
               gint64 last,
               void (*visit) (gint64 number, const SmEvent *event, gpointer data),
               gpointer data,
               GError **error)
{
  g_autoptr (SmStatement) row = sm_database_query (
      database, error, SELECT_STEPS "WHERE number >= ? ORDER BY number", "i", first);

  for (gint64 number = first; number <= last; number++)
    {
      g_autoptr (SmEvent) event = NULL;

      if (!require_intact (database, row, error))
        return FALSE;
      if (visit != NULL)
        event = sm_event_from_json (sm_statement_text (row, FIRST_TEXT));
      if (sqlite3_column_int64 (row, NUMBER) != number || (visit != NULL && event == NULL))
        return sm_database_fail_damaged (database, error);
      if (visit != NULL)
        visit (number, event, data);
    }
  return row != NULL;
}

static gboolean
revise_row (SmDatabase *database,
            SmStatement *row,
            void (*revise) (SmEvent *event, const char *state),
            GError **error)
{
  g_autoptr (SmEvent) event =
      is_intact (row) ? sm_event_from_json (sm_statement_text (row, FIRST_TEXT)) : NULL;
  g_autofree char *text = NULL;
  g_autofree char *checksum = NULL;

  /* Damage far back does not stop play, and must not get a fresh checksum. */
  if (event == NULL)
    return TRUE;

  revise (event, sm_statement_text (row, SECOND_TEXT));
  text = sm_event_to_json (event);
  checksum = compute_checksum (text, sm_statement_text (row, SECOND_TEXT));
  return sm_database_run (database, error,
                          "UPDATE step SET event = ?, checksum = ? WHERE number = ?", "ssi", text,
                          checksum, (gint64) sqlite3_column_int64 (row, NUMBER));
}

gboolean
sm_steps_revise (SmDatabase *database,
                 const char *pattern,
                 void (*revise) (SmEvent *event, const char *state),
                 GError **error)
{
  g_autoptr (SmStatement) row = sm_database_query (
      database, error, SELECT_STEPS "WHERE state GLOB ? ORDER BY number", "s", pattern);
  GError *fault = NULL;

  while (row != NULL && sm_database_next (database, row, &fault) &&
         revise_row (database, row, revise, &fault))
    ;
  if (fault != NULL)
    g_propagate_error (error, fault);
  return row != NULL && fault == NULL;
}
