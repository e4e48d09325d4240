#include "sm-library.h"

#include <gio/gio.h>

enum
{
  MOST_RECENT = 10
};

char *
sm_library_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "shipmate", "games", NULL);
}

/* The list sits beside the games, not in GSettings, so that reopening needs no settings daemon. */
static char *
find_recent_file (void)
{
  return g_build_filename (g_get_user_data_dir (), "shipmate", "recent-games", NULL);
}

SmState *
sm_library_seat_first_hero (SmPack *pack, guint64 seed)
{
  g_autoptr (SmState) empty = sm_state_new (pack, seed);
  const SmEntry *profession = pack->professions.len > 0 ? pack->professions.at[0] : NULL;
  g_autoptr (SmEvent) event = NULL;
  SmState *seated = NULL;

  if (profession != NULL)
    seated = sm_command_apply (
        &(SmCommand){ .words = (const char *const[]){ "hero", "add", profession->name,
                                                      profession->id, NULL } },
        empty, NULL, &event, NULL);
  return seated != NULL ? seated : g_steal_pointer (&empty);
}

SmGame *
sm_library_create (SmState *start, GError **error)
{
  g_autofree char *folder = sm_library_folder ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%F %H.%M");
  g_autofree char *pack = g_strdelimit (g_strdup (start->pack->entry.id), "/", '-');
  g_autofree char *path = g_strdup_printf ("%s/%s %s" SM_GAME_SUFFIX, folder, pack, time);

  for (int copy = 2; g_file_test (path, G_FILE_TEST_EXISTS); copy++)
    {
      g_free (path);
      path = g_strdup_printf ("%s/%s %s (%d)" SM_GAME_SUFFIX, folder, pack, time, copy);
    }

  /* If this fails, so does creating the game, which names the cause. */
  g_mkdir_with_parents (folder, 0700);
  return sm_game_create (path, start, error);
}

GStrv
sm_library_list_recent (void)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autofree char *file = find_recent_file ();
  g_autofree char *contents = NULL;
  g_auto (GStrv) uris =
      g_uri_list_extract_uris (g_file_get_contents (file, &contents, NULL, NULL) ? contents : "");

  for (guint i = 0; uris[i] != NULL; i++)
    {
      g_autofree char *path = g_filename_from_uri (uris[i], NULL, NULL);

      if (path != NULL && sm_game_exists (path))
        g_strv_builder_add (paths, path);
    }
  return g_strv_builder_end (paths);
}

static void
append_uri (GString *list, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  g_string_append_printf (list, "%s\n", uri);
}

void
sm_library_remember (const SmGame *game)
{
  const char *path = sm_game_path (game);
  g_auto (GStrv) recent = sm_library_list_recent ();
  g_autofree char *file = find_recent_file ();
  g_autofree char *folder = g_path_get_dirname (file);
  g_autoptr (GString) list = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  if (path == NULL || g_strcmp0 (recent[0], path) == 0)
    return;

  append_uri (list, path);
  for (guint i = 0; i < MOST_RECENT - 1 && recent[i] != NULL; i++)
    if (!g_str_equal (recent[i], path))
      append_uri (list, recent[i]);

  g_mkdir_with_parents (folder, 0700);
  if (!g_file_set_contents (file, list->str, -1, &error))
    g_message ("Cannot note the game as recent: %s", error->message);
}

char *
sm_library_title (const char *path)
{
  char *name = g_filename_display_basename (path);

  if (g_str_has_suffix (name, SM_GAME_SUFFIX))
    name[strlen (name) - strlen (SM_GAME_SUFFIX)] = '\0';
  return name;
}
