/* The SQLite file behind a game: its format, its transactions, and errors in plain words. */
#pragma once

#include <glib.h>
#include <sqlite3.h>

/* The user_version of a game that is saved now. */
#define SM_FORMAT_VERSION 3

typedef struct SmDatabase SmDatabase;
typedef sqlite3_stmt SmStatement;

/* Opens a game's file, or with @create an empty one. A NULL @path keeps it all in memory. */
SmDatabase *sm_database_open (const char *path, gboolean create, GError **error);
void sm_database_close (SmDatabase *self);

/* Whether the file had nothing in it when it was opened. */
gboolean sm_database_is_blank (const SmDatabase *self);
gboolean sm_database_create_tables (SmDatabase *self, GError **error);

/* Starts a transaction on the file as it is now, whatever has become of it since the last one. */
gboolean sm_database_begin (SmDatabase *self, gboolean to_write, GError **error);

/* The format that the file had as the transaction began. */
int sm_database_version (const SmDatabase *self);

gboolean sm_database_has_table (SmDatabase *self, const char *name);

/* These bind one argument for each letter of @types: 'i' is a gint64 and 's' a string. */
gboolean
sm_database_run (SmDatabase *self, GError **error, const char *sql, const char *types, ...);
SmStatement *
sm_database_query (SmDatabase *self, GError **error, const char *sql, const char *types, ...);

/* Steps to a query's next row. Returns FALSE at the end, and then sets @error only on a fault. */
gboolean sm_database_next (SmDatabase *self, SmStatement *row, GError **error);

/* The same where a row must exist. */
gboolean sm_database_require (SmDatabase *self, SmStatement *row, GError **error);

/* Commits the open transaction if @ok, else rolls it back. Returns whether it is on disk. */
gboolean sm_database_finish (SmDatabase *self, gboolean ok, GError **error);

/* Writes the whole game to the empty file at @path, a page at a time. */
gboolean sm_database_copy (SmDatabase *self, const char *path, GError **error);

/* Reports that the file is damaged, and returns FALSE. */
gboolean sm_database_fail_damaged (const SmDatabase *self, GError **error);

/* A column's text, which is never NULL. */
const char *sm_statement_text (SmStatement *row, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmDatabase, sm_database_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmStatement, sqlite3_finalize)
