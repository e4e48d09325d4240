#include "sm-source.h"

#include "sm-error.h"
#include "sm-limits.h"
#include "sm-pack.h"
#include "sm-shipped.h"
#include "sm-text.h"
#include "sm-xml.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#define SHIPPED_FOLDER "/io/github/shipmate/Shipmate/packs/"
#define SUFFIX ".xml"

SmSource *
sm_source_new (const char *origin, const char *label, GBytes *bytes)
{
  SmSource *self = g_new (SmSource, 1);

  *self = (SmSource){ g_strdup (origin), g_strdup (label), g_bytes_ref (bytes) };
  return self;
}

void
sm_source_free (SmSource *self)
{
  g_free (self->origin);
  g_free (self->label);
  g_bytes_unref (self->bytes);
  g_free (self);
}

char *
sm_user_pack_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "shipmate", "packs", NULL);
}

static SmSource *
open_file (const char *path, GError **error)
{
  g_autofree char *origin = realpath (path, NULL);
  g_autoptr (GBytes) bytes = NULL;
  GStatBuf status;
  char *contents;
  gsize length;

  if (origin == NULL || g_stat (origin, &status) != 0)
    {
      const char *cause = g_strerror (errno);

      sm_fail (error, SM_ERROR_FILE, _("Cannot read “%s”: %s."), path, cause);
    }
  else if (!S_ISREG (status.st_mode))
    sm_fail (error, SM_ERROR_FILE, _("“%s” is a folder or a device. Name a pack's XML file."),
             path);
  else if (status.st_size > SM_MAX_PACK_BYTES)
    sm_fail (error, SM_ERROR_FILE, _("“%s” is over the limit of 4 MB for a pack."), path);
  else if (g_file_get_contents (origin, &contents, &length, error))
    {
      bytes = g_bytes_new_take (contents, length);
      return sm_source_new (origin, path, bytes);
    }
  return NULL;
}

static SmSource *
open_shipped (const char *id)
{
  g_autofree char *folded = sm_text_fold (id);
  g_autofree char *path = g_strconcat (SHIPPED_FOLDER, folded, SUFFIX, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (sm_shipped_get_resource (), path, 0, NULL);

  return bytes != NULL ? sm_source_new (folded, path + strlen (SHIPPED_FOLDER), bytes) : NULL;
}

static gboolean
has_suffix (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_str_has_suffix (lower, SUFFIX);
}

static char *
find_stem (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  return g_strndup (name, strlen (name) - strlen (SUFFIX));
}

/* A file too broken to give its id goes by its name, so that asking for it shows its errors. */
static char *
read_id (const SmSource *source)
{
  g_autoptr (xmlDoc) doc = sm_xml_parse (source->bytes, source->label, NULL);
  char *id = doc != NULL ? sm_xml_id (xmlDocGetRootElement (doc)) : NULL;

  return id != NULL ? id : find_stem (source->label);
}

static char *
read_name (const SmSource *source)
{
  g_autoptr (xmlDoc) doc = sm_xml_parse (source->bytes, source->label, NULL);
  const xmlNode *root = doc != NULL ? xmlDocGetRootElement (doc) : NULL;
  const xmlNode *translation = root != NULL ? sm_xml_find_translation (root, "name") : NULL;
  g_autofree char *name = translation != NULL ? sm_xml_text (translation)
                          : root != NULL      ? sm_xml_attribute (root, "name")
                                              : NULL;

  return name != NULL && !sm_text_is_blank (name) ? g_steal_pointer (&name) : read_id (source);
}

static int
by_label (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(SmSource *const *) a)->label, (*(SmSource *const *) b)->label);
}

static GPtrArray *
open_user_packs (void)
{
  GPtrArray *sources = g_ptr_array_new_with_free_func ((GDestroyNotify) sm_source_free);
  g_autofree char *folder = sm_user_pack_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      SmSource *source = has_suffix (name) ? open_file (path, NULL) : NULL;

      if (source != NULL)
        g_ptr_array_add (sources, source);
    }
  g_ptr_array_sort (sources, by_label);
  return sources;
}

static GStrv
list_installed (char *(*read) (const SmSource *) )
{
  GPtrArray *words = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_auto (GStrv) shipped =
      g_resource_enumerate_children (sm_shipped_get_resource (), SHIPPED_FOLDER, 0, NULL);
  g_autoptr (GPtrArray) sources = open_user_packs ();

  for (int i = 0; shipped[i] != NULL; i++)
    {
      g_autofree char *id = find_stem (shipped[i]);

      g_ptr_array_insert (sources, g_str_equal (id, SM_DEFAULT_PACK) ? 0 : i, open_shipped (id));
    }
  for (guint i = 0; i < sources->len; i++)
    {
      const SmSource *source = sources->pdata[i];
      g_autofree char *word = read (source);
      gboolean is_taken =
          read == read_id && sm_text_find (word, (const char *const *) words->pdata) >= 0;

      g_ptr_array_add (words, g_strdup (is_taken ? source->origin : word));
    }
  return (GStrv) g_ptr_array_free (words, FALSE);
}

GStrv
sm_list_installed_packs (void)
{
  return list_installed (read_id);
}

GStrv
sm_name_installed_packs (void)
{
  return list_installed (read_name);
}

/* A shipped id always means the shipped pack, so no file can change what a script gets by it. */
static SmSource *
open_installed (const char *id)
{
  g_autoptr (GPtrArray) own = NULL;
  SmSource *shipped = open_shipped (id);

  if (shipped != NULL)
    return shipped;

  own = open_user_packs ();
  for (guint i = 0; i < own->len; i++)
    {
      g_autofree char *own_id = read_id (own->pdata[i]);

      if (sm_text_equal (own_id, id))
        return g_ptr_array_steal_index (own, i);
    }
  return NULL;
}

SmSource *
sm_source_open (const char *id_or_path, const SmSource *mod, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (mod != NULL ? mod->label : "");
  gboolean as_given = g_path_is_absolute (id_or_path) || g_str_equal (folder, ".");
  g_autofree char *path =
      as_given ? g_strdup (id_or_path) : g_build_filename (folder, id_or_path, NULL);
  g_autofree char *sibling = g_strconcat (path, SUFFIX, NULL);
  g_autofree char *remedy = NULL;
  g_auto (GStrv) installed = NULL;
  SmSource *self;

  if (strchr (id_or_path, '/') != NULL || has_suffix (id_or_path))
    return open_file (path, error);

  self = open_installed (id_or_path);
  if (self != NULL)
    return self;
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return open_file (path, error);
  if (g_file_test (sibling, G_FILE_TEST_EXISTS))
    return open_file (sibling, error);

  installed = sm_list_installed_packs ();
  remedy = sm_text_suggest (id_or_path, (const char *const *) installed);
  sm_fail (error, SM_ERROR_FILE, _("There is no file or installed pack “%s”. %s"), id_or_path,
           remedy);
  return NULL;
}
