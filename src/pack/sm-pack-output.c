#include "sm-pack-output.h"

#include "sm-error.h"
#include "sm-file.h"

#include <glib/gi18n.h>

static gboolean
check_files (const SmPack *pack, guint first, const char *path, GError **error)
{
  for (guint i = first; i < pack->files.len; i++)
    if (sm_file_is_same (pack->files.at[i], path))
      return sm_fail (
          error, SM_ERROR_FILE,
          _("The pack “%s” is read from “%s”, so that file was not replaced. Choose another name."),
          pack->entry.name, path);
  return TRUE;
}

gboolean
sm_pack_check_output (const SmPack *pack, const char *path, GError **error)
{
  /* A saved game's copy of a pack no longer says what it extends. */
  g_autoptr (SmPack) original = pack->extends == NULL ? sm_pack_load (pack->origin, NULL) : NULL;

  return check_files (pack, 0, path, error) &&
         (original == NULL || check_files (original, 0, path, error)) &&
         sm_file_check_output (path, error);
}

gboolean
sm_pack_check_rewrite (const SmPack *pack, const char *path, GError **error)
{
  return check_files (pack, 1, path, error) && sm_file_check_output (path, error);
}
