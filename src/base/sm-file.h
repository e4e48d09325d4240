/* Writing the user's files without destroying any. */
#pragma once

#include <glib.h>

/* SQLite's application id of a saved game: "Ship". */
#define SM_GAME_APPLICATION_ID 1399351664

/* Refuses a folder, a device, a read-only file, and a path in a missing or read-only folder. */
gboolean sm_file_check_writable (const char *path, GError **error);

/* The same, and a saved game too: all that sm_file_write() refuses, to be asked before long work.
 */
gboolean sm_file_check_output (const char *path, GError **error);

/* Replaces a file atomically and durably. A link is followed and the permissions stay. */
gboolean sm_file_write (const char *path, gconstpointer data, gsize length, GError **error);

/* The same for what is too large to hold in memory. @fill writes an empty file, and syncs it. */
gboolean sm_file_write_by (const char *path,
                           gboolean (*fill) (gpointer data, const char *path, GError **error),
                           gpointer data,
                           GError **error);

/* Whether both paths lead to one existing file, by whatever links. */
gboolean sm_file_is_same (const char *first, const char *second);
