#pragma once

#include <glib.h>

/* Replaces a file atomically and durably. A link is followed and the permissions stay; a device or
 * a folder, which the rename would destroy or trip over, is refused. */
gboolean sm_file_write (const char *path, gconstpointer data, gsize length, GError **error);
