#include "sm-starter.h"

#include "sm-ready-made.h"
#include "sm-source.h"
#include "sm-text.h"

#include <glib/gi18n.h>

#define START "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<pack format=\"1\" id=\"%s\" name=\"%s\""

char *
sm_starter_find_path (const char *name)
{
  g_autofree char *folder = sm_user_pack_folder ();
  g_autofree char *plain = sm_id_from_name ("pack", name);
  g_auto (GStrv) installed = sm_list_installed_packs ();

  for (int number = 1;; number++)
    {
      g_autofree char *id =
          g_strdup_printf (number == 1 ? "%s" : "%s-%d", *plain != '\0' ? plain : "pack", number);
      g_autofree char *path = g_strdup_printf ("%s/%s.xml", folder, id);

      if (sm_text_find (id, (const char *const *) installed) < 0 &&
          !g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

static char *
find_id (const char *path)
{
  char *id = g_path_get_basename (path);

  *strrchr (id, '.') = '\0';
  return id;
}

static GBytes *
take (char *text)
{
  return g_bytes_new_take (text, strlen (text));
}

GBytes *
sm_starter_make_blank (const char *path, const char *name)
{
  g_autofree char *id = find_id (path);

  g_autoptr (GBytes) text = take (g_markup_printf_escaped (
      START
      ">\n"
      "  <attribute id=\"body\" name=\"%s\"/>\n"
      "  <attribute id=\"mind\" name=\"%s\"/>\n"
      "  <defence id=\"guard\" name=\"%s\" attribute=\"body\"/>\n"
      "  <profession id=\"hero\" name=\"%s\" attributes=\"3 2\" defences=\"2\" health=\"8\"/>\n"
      "</pack>\n",
      id, name, _("Body"), _("Mind"), _("Guard"), _("Hero")));
  g_autoptr (SmEdit) edit = sm_edit_new (text, path, NULL);

  sm_element_set (sm_edit_add_variant (edit, &sm_methods[0]->shape, NULL), "id",
                  sm_methods[0]->shape.element);
  return sm_edit_finish (edit);
}

GBytes *
sm_starter_make_mod (const char *path, const char *name, const char *origin)
{
  g_autofree char *id = find_id (path);

  return take (g_markup_printf_escaped (START " extends=\"%s\"/>\n", id, name, origin));
}

GBytes *
sm_starter_make_copy (const char *path, const char *name, const char *origin, GError **error)
{
  g_autoptr (SmPack) pack = sm_pack_load (origin, error);
  g_autoptr (SmSource) source = pack != NULL ? sm_source_open (origin, NULL, error) : NULL;
  g_autoptr (GBytes) text = NULL;
  g_autoptr (SmEdit) edit = NULL;
  g_autofree char *id = find_id (path);

  if (source == NULL)
    return NULL;
  /* The copy of a mod needs no other file. Any other keeps its comments. */
  text = pack->extends != NULL ? take (g_strdup (pack->xml)) : g_bytes_ref (source->bytes);
  edit = sm_edit_new (text, path, error);
  if (edit == NULL)
    return NULL;
  sm_element_set (sm_edit_root (edit), "id", id);
  sm_element_set (sm_edit_root (edit), "name", "");
  sm_element_set (sm_edit_root (edit), "name", name);
  return sm_edit_finish (edit);
}
