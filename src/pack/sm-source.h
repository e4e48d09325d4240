/* Where packs come from: a file, the user's data folder, or the program itself. */
#pragma once

#include <glib.h>

typedef struct
{
  char *origin; /* an absolute path, or the id of a shipped pack */
  char *label;  /* what messages call the file */
  GBytes *bytes;
} SmSource;

SmSource *sm_source_new (const char *origin, const char *label, GBytes *bytes);

/* Opens a file or an installed pack. @mod is the pack whose "extends" this is, or NULL. */
SmSource *sm_source_open (const char *id_or_path, const SmSource *mod, GError **error);
void sm_source_free (SmSource *self);

static inline gboolean
sm_origin_is_shipped (const char *origin)
{
  return !g_path_is_absolute (origin);
}

/* The folder in which packs are found by id. */
char *sm_user_pack_folder (void);

/* The ids of the default pack and the other shipped ones, then those of the user's; or their names,
 * in the same order. A pack whose id an earlier one has taken goes by its path. */
GStrv sm_list_installed_packs (void);
GStrv sm_name_installed_packs (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmSource, sm_source_free)
