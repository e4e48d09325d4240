#include "sm-recovery.h"

#include <glib/gstdio.h>

/* The file is the draft's base, its absolute path, a zero, and its text. */
#define SUFFIX ".draft"

static char *
find_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "shipmate", "unsaved", NULL);
}

char *
sm_recovery_new_path (void)
{
  g_autofree char *folder = find_folder ();
  g_autofree char *name = g_uuid_string_random ();

  return g_strconcat (folder, G_DIR_SEPARATOR_S, name, SUFFIX, NULL);
}

gboolean
sm_recovery_update (const char *path, const SmDraft *draft, GError **error)
{
  g_autofree char *folder = find_folder ();
  g_autoptr (GString) kept = NULL;
  GBytes *text = sm_draft_text (draft);

  if (!sm_draft_is_dirty (draft))
    {
      g_unlink (path);
      return TRUE;
    }
  kept = g_string_new (sm_draft_base (draft));
  g_string_append_len (kept, sm_draft_path (draft), (gssize) strlen (sm_draft_path (draft)) + 1);
  g_string_append_len (kept, g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text));
  g_mkdir_with_parents (folder, 0700);
  return g_file_set_contents (path, kept->str, (gssize) kept->len, error);
}

char *
sm_recovery_find (const char *own)
{
  g_autofree char *folder = find_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_str_has_suffix (name, SUFFIX) && g_strcmp0 (path, own) != 0)
        return g_steal_pointer (&path);
    }
  return NULL;
}

SmDraft *
sm_recovery_open (const char *path, SmPack *stand_in, GError **error)
{
  g_autofree char *kept = NULL;
  g_autoptr (GBytes) text = NULL;
  g_autofree char *base = NULL;
  SmDraft *draft;
  gsize length;
  gsize start;

  if (!g_file_get_contents (path, &kept, &length, error))
    return NULL;
  start = MIN (strlen (kept) + 1, length);
  text = g_bytes_new (kept + start, length - start);
  base = g_strndup (kept, strcspn (kept, "/"));
  draft = sm_draft_open (kept + strlen (base), text, stand_in, error);
  if (draft != NULL)
    sm_draft_set_base (draft, base);
  return draft;
}
