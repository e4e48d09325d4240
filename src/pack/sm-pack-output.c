#include "sm-pack-output.h"

#include "sm-error.h"
#include "sm-file.h"
#include "sm-source.h"
#include "sm-xml.h"

#include <glib/gi18n.h>

/* The text of the pack at @path, or NULL if that is no pack. One with a slip in it is still one. */
static GBytes *
read_pack (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autoptr (SmSource) source = sm_source_open (absolute, NULL, NULL);
  g_autoptr (xmlDoc) doc = source != NULL ? sm_xml_parse (source->bytes, path, NULL) : NULL;

  return doc != NULL || (source != NULL &&
                         strstr (g_bytes_get_data (source->bytes, NULL), "<pack") != NULL)
             ? g_bytes_ref (source->bytes)
             : NULL;
}

gboolean
sm_output_check (const char *path, GError **error)
{
  g_autoptr (GBytes) old = read_pack (path);

  if (old != NULL)
    return sm_fail (error, SM_ERROR_FILE,
                    _("“%s” is a pack, so it was not replaced. Choose another name."), path);
  return sm_file_check_output (path, error);
}

gboolean
sm_output_write (const char *path, gconstpointer data, gsize length, GError **error)
{
  return sm_output_check (path, error) && sm_file_write (path, data, length, error);
}

gboolean
sm_output_write_pack (
    const char *path, GBytes *text, const SmPack *pack, gboolean force, GError **error)
{
  g_autoptr (GBytes) old = read_pack (path);
  gboolean is_own = pack->files.len > 0 && sm_file_is_same (pack->origin, path);

  for (guint i = 1; i < pack->files.len; i++)
    if (sm_file_is_same (pack->files.at[i], path))
      return sm_fail (
          error, SM_ERROR_FILE,
          _("The pack “%s” is read from “%s”, so that file was not replaced. Choose another name."),
          pack->entry.name, path);
  if (old != NULL && !is_own && !force && !g_bytes_equal (old, text))
    return sm_fail (
        error, SM_ERROR_FILE,
        _("“%s” is another pack, so it was not replaced. To change that pack, name it with --pack. To replace it, add --force."),
        path);
  return sm_file_write (path, g_bytes_get_data (text, NULL), g_bytes_get_size (text), error);
}
