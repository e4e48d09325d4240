#include "sm-database.h"

#include "sm-error.h"
#include "sm-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum
{
  BUSY_TIMEOUT_MS = 3000
};

struct SmDatabase
{
  sqlite3 *handle;
  char *name; /* for messages */
  gboolean is_blank;
  int version;
};

/* clang-format off */
static const char schema[] =
    "PRAGMA application_id = " G_STRINGIFY (SM_GAME_APPLICATION_ID) ";"
    "PRAGMA user_version = " G_STRINGIFY (SM_FORMAT_VERSION) ";"
    "CREATE TABLE game (cursor INTEGER NOT NULL, revision INTEGER NOT NULL);"
    "CREATE TABLE pack (id INTEGER PRIMARY KEY, origin TEXT NOT NULL, xml TEXT NOT NULL,"
    "  checksum TEXT NOT NULL);"
    "CREATE TABLE step (number INTEGER PRIMARY KEY, pack INTEGER NOT NULL REFERENCES pack,"
    "  event TEXT NOT NULL, state TEXT NOT NULL, checksum TEXT NOT NULL);"
    "CREATE TABLE rating (time INTEGER NOT NULL, variant TEXT NOT NULL, revision TEXT NOT NULL,"
    "  resolver TEXT NOT NULL, speed INTEGER NOT NULL, tension INTEGER NOT NULL, note TEXT NOT NULL);"
    "INSERT INTO game VALUES (0, 0);";
/* clang-format on */

/* The rollback journal keeps a game in one file that is safe to copy at rest, where WAL would not.
 * EXTRA also syncs the folder once the journal is gone. The small cache keeps memory flat. */
static const char settings[] =
    "PRAGMA synchronous = EXTRA; PRAGMA cache_size = -128; PRAGMA cell_size_check = ON;";

gboolean
sm_database_fail_damaged (const SmDatabase *self, GError **error)
{
  return sm_fail (error, SM_ERROR_FILE, _("“%s” is damaged. It has been left as it is."),
                  self->name);
}

static gboolean
fail_foreign (const SmDatabase *self, GError **error)
{
  return sm_fail (error, SM_ERROR_FILE,
                  _("“%s” is not a Shipmate game. It has been left as it is."), self->name);
}

/* Turns the connection's last error into a sentence. */
static gboolean
fail (const SmDatabase *self, GError **error)
{
  int code = sqlite3_errcode (self->handle);
  /* After any other fault, the system's number is that of an earlier call. */
  int cause =
      code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno (self->handle) : 0;

  switch (code)
    {
    case SQLITE_NOTADB:
      return fail_foreign (self, error);
    case SQLITE_CORRUPT:
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR:
      return sm_database_fail_damaged (self, error);
    case SQLITE_FULL:
      return sm_fail (
          error, SM_ERROR_FILE,
          _("The disk is full, so nothing was changed in “%s”. Free some space and try again."),
          self->name);
    case SQLITE_READONLY:
      if (sqlite3_extended_errcode (self->handle) == SQLITE_READONLY_DBMOVED)
        return sm_fail (
            error, SM_ERROR_STRANDED,
            _("“%s” has been moved or deleted, so nothing was changed. Save a copy to play on."),
            self->name);
      return sm_fail (
          error, SM_ERROR_STRANDED,
          _("“%s” or its folder is read-only, so nothing was changed. Save a copy to play on."),
          self->name);
    case SQLITE_BUSY:
      return sm_fail (error, SM_ERROR_FILE,
                      _("Another program is holding “%s”, so nothing was changed. Try again."),
                      self->name);
    default:
      /* This is how newer releases of SQLite report a file that is cut short. */
      if (sqlite3_extended_errcode (self->handle) == SQLITE_IOERR_SHORT_READ)
        return sm_database_fail_damaged (self, error);
      /* SQLite keeps no cause for a write that a quota or a limit on file size stopped. */
      if (sqlite3_extended_errcode (self->handle) == SQLITE_IOERR_WRITE)
        return sm_fail (
            error, SM_ERROR_FILE,
            _("Cannot write to “%s”, so nothing was changed. The disk or your quota may be full."),
            self->name);
      return sm_fail (error, SM_ERROR_FILE, _("Cannot use “%s”, so nothing was changed: %s."),
                      self->name, cause != 0 ? g_strerror (cause) : sqlite3_errmsg (self->handle));
    }
}

static gboolean
execute (SmDatabase *self, const char *sql, GError **error)
{
  return sqlite3_exec (self->handle, sql, NULL, NULL, NULL) == SQLITE_OK || fail (self, error);
}

static gboolean
read_pragma (SmDatabase *self, const char *sql, int *value, GError **error)
{
  g_autoptr (SmStatement) row = sm_database_query (self, error, sql, "");

  if (row == NULL || !sm_database_require (self, row, error))
    return FALSE;

  *value = sqlite3_column_int (row, 0);
  return TRUE;
}

static gboolean
check_format (SmDatabase *self, GError **error)
{
  int application;

  if (!read_pragma (self, "PRAGMA application_id", &application, error) ||
      !read_pragma (self, "PRAGMA user_version", &self->version, error))
    return FALSE;

  if (application != SM_GAME_APPLICATION_ID)
    return fail_foreign (self, error);
  if (self->version > SM_FORMAT_VERSION)
    return sm_fail (
        error, SM_ERROR_FILE,
        _("“%s” was saved by a newer Shipmate, in format %d. It has been left as it is."),
        self->name, self->version);
  return self->version > 0 || sm_database_fail_damaged (self, error);
}

static gboolean
check_file (SmDatabase *self, const char *path, gboolean create, GError **error)
{
  GStatBuf status = { 0 };

  /* The first read rolls back a creation that was cut short, so the size is taken after it. */
  if (!read_pragma (self, "PRAGMA user_version", &self->version, error))
    return FALSE;

  self->is_blank = path == NULL || (g_stat (path, &status) == 0 && status.st_size == 0);
  if (self->is_blank && create)
    return TRUE;

  /* SQLite reads a last page that is cut short as zeros. Its pages are multiples of 512 bytes. */
  return check_format (self, error) &&
         (status.st_size % 512 == 0 || sm_database_fail_damaged (self, error));
}

SmDatabase *
sm_database_open (const char *path, gboolean create, GError **error)
{
  g_autoptr (SmDatabase) self = g_new0 (SmDatabase, 1);

  /* An absolute path is never taken for a URI or for ":memory:". */
  g_autofree char *absolute = path != NULL ? g_canonicalize_filename (path, NULL) : NULL;

  self->name = g_filename_display_name (path != NULL ? path : "");
  if (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS) &&
      !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      fail_foreign (self, error);
      return NULL;
    }
  if (path != NULL && create && !g_file_test (path, G_FILE_TEST_EXISTS) &&
      !sm_file_check_writable (path, error))
    return NULL;
  if (sqlite3_open_v2 (path != NULL ? absolute : ":memory:", &self->handle,
                       SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0),
                       NULL) != SQLITE_OK)
    {
      fail (self, error);
      return NULL;
    }

  sqlite3_busy_timeout (self->handle, BUSY_TIMEOUT_MS);
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  return check_file (self, absolute, create, error) && execute (self, settings, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
sm_database_close (SmDatabase *self)
{
  sqlite3_close (self->handle);
  g_free (self->name);
  g_free (self);
}

gboolean
sm_database_is_blank (const SmDatabase *self)
{
  return self->is_blank;
}

gboolean
sm_database_create_tables (SmDatabase *self, GError **error)
{
  return execute (self, schema, error);
}

/* SQLite trusts its cached pages while the file's change counter stands, and another game that is
 * copied over this one may have the same counter. */
static void
forget_pages (SmDatabase *self)
{
  sqlite3_db_release_memory (self->handle);
}

gboolean
sm_database_begin (SmDatabase *self, gboolean to_write, GError **error)
{
  forget_pages (self);
  return execute (self, to_write ? "BEGIN IMMEDIATE" : "BEGIN", error) &&
         check_format (self, error);
}

int
sm_database_version (const SmDatabase *self)
{
  return self->version;
}

gboolean
sm_database_has_table (SmDatabase *self, const char *name)
{
  return sqlite3_table_column_metadata (self->handle, NULL, name, NULL, NULL, NULL, NULL, NULL,
                                        NULL) == SQLITE_OK;
}

static SmStatement *
prepare (SmDatabase *self, GError **error, const char *sql, const char *types, va_list args)
{
  g_autoptr (SmStatement) row = NULL;
  int result = sqlite3_prepare_v2 (self->handle, sql, -1, &row, NULL);

  for (int i = 0; result == SQLITE_OK && types[i] != '\0'; i++)
    if (types[i] == 'i')
      result = sqlite3_bind_int64 (row, i + 1, va_arg (args, gint64));
    else
      result = sqlite3_bind_text (row, i + 1, g_strdup (va_arg (args, const char *)), -1, g_free);
  return result == SQLITE_OK || fail (self, error) ? g_steal_pointer (&row) : NULL;
}

SmStatement *
sm_database_query (SmDatabase *self, GError **error, const char *sql, const char *types, ...)
{
  SmStatement *row;
  va_list args;

  va_start (args, types);
  row = prepare (self, error, sql, types, args);
  va_end (args);
  return row;
}

gboolean
sm_database_run (SmDatabase *self, GError **error, const char *sql, const char *types, ...)
{
  g_autoptr (SmStatement) row = NULL;
  va_list args;

  va_start (args, types);
  row = prepare (self, error, sql, types, args);
  va_end (args);
  return row != NULL && (sqlite3_step (row) == SQLITE_DONE || fail (self, error));
}

gboolean
sm_database_next (SmDatabase *self, SmStatement *row, GError **error)
{
  int result = sqlite3_step (row);

  return result == SQLITE_ROW || (result != SQLITE_DONE && fail (self, error));
}

gboolean
sm_database_require (SmDatabase *self, SmStatement *row, GError **error)
{
  int result = sqlite3_step (row);

  return result == SQLITE_ROW ||
         (result == SQLITE_DONE ? sm_database_fail_damaged (self, error) : fail (self, error));
}

gboolean
sm_database_finish (SmDatabase *self, gboolean ok, GError **error)
{
  if (ok && execute (self, "COMMIT", error))
    return TRUE;

  /* Some faults, such as a full disk, have rolled back already. */
  if (!sqlite3_get_autocommit (self->handle))
    execute (self, "ROLLBACK", NULL);
  return FALSE;
}

const char *
sm_statement_text (SmStatement *row, int column)
{
  const char *text = (const char *) sqlite3_column_text (row, column);

  return text != NULL ? text : "";
}

gboolean
sm_database_copy (SmDatabase *self, const char *path, GError **error)
{
  g_autoptr (SmDatabase) copy = sm_database_open (path, TRUE, error);
  sqlite3_backup *backup;
  int result;

  /* The caller throws an unfinished copy away, so it needs no journal. */
  if (copy == NULL || !execute (copy, "PRAGMA journal_mode = OFF", error))
    return FALSE;
  backup = sqlite3_backup_init (copy->handle, "main", self->handle, "main");
  g_return_val_if_fail (backup != NULL, FALSE);
  forget_pages (self);
  result = sqlite3_backup_step (backup, -1);
  sqlite3_backup_finish (backup);
  if (result == SQLITE_FULL || sqlite3_extended_errcode (copy->handle) == SQLITE_IOERR_WRITE)
    return sm_fail (
        error, SM_ERROR_FILE,
        _("There is no room for a copy of “%s”. Free some space, or choose another disk."),
        self->name);
  return result == SQLITE_DONE ||
         sm_fail (error, SM_ERROR_FILE, _("Cannot read all of “%s”, so no copy was saved: %s."),
                  self->name, sqlite3_errstr (result));
}
