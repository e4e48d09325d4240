/* Keeps what is made from a pack from replacing the files that the pack is made from. */
#pragma once

#include "sm-pack.h"

/* Refuses what sm_file_check_output() does, the pack's file, and each file that it extends. */
gboolean sm_pack_check_output (const SmPack *pack, const char *path, GError **error);

/* The same for a new version of the pack, which may replace its own file. */
gboolean sm_pack_check_rewrite (const SmPack *pack, const char *path, GError **error);
