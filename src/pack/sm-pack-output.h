/* What may replace a pack's file. docs/command-line.md has the rule. */
#pragma once

#include "sm-pack.h"

/* For what is no pack: refuses what sm_file_check_output() does, and any pack. */
gboolean sm_output_check (const char *path, GError **error);
gboolean sm_output_write (const char *path, gconstpointer data, gsize length, GError **error);

/* Writes @text, a new version of @pack. It replaces another pack only if that would not change, or
 * by @force, and never one that @pack extends. */
gboolean sm_output_write_pack (
    const char *path, GBytes *text, const SmPack *pack, gboolean force, GError **error);
