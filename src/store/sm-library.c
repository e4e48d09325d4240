#include "sm-library.h"

#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  MOST_RECENT = 10,
  MOST_NAMED = 4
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
  SmState *state = sm_state_new (pack, seed);

  if (pack->professions.len > 0)
    sm_state_add_hero (state, NULL, pack->professions.at[0]);
  return state;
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
  for (guint i = 0, count = 1; count < MOST_RECENT && recent[i] != NULL; i++)
    if (!g_str_equal (recent[i], path))
      {
        append_uri (list, recent[i]);
        count++;
      }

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

static char *
name_day (gint64 time)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (time / G_TIME_SPAN_SECOND);
  GDate today = { 0 };
  GDate day = { 0 };

  if (then == NULL)
    return g_strdup ("");

  g_date_set_time_t (&today, g_date_time_to_unix (now));
  g_date_set_time_t (&day, g_date_time_to_unix (then));
  if (g_date_days_between (&day, &today) == 0)
    return g_strdup (_("today"));
  if (g_date_days_between (&day, &today) == 1)
    return g_strdup (_("yesterday"));

  /* Translators: formats of g_date_time_format(), for a day of this year and for an earlier one. */
  return g_date_time_format (then, g_date_get_year (&day) == g_date_get_year (&today)
                                       /* xgettext:no-c-format */
                                       ? _("%A %-d %B")
                                       /* xgettext:no-c-format */
                                       : _("%-d %B %Y"));
}

char *
sm_library_describe (const char *path)
{
  g_autoptr (SmGame) game = sm_game_open (path, NULL);
  const SmState *state = game != NULL ? sm_game_state (game) : NULL;
  g_autoptr (GString) party = g_string_new (NULL);
  g_autofree char *day = NULL;

  if (game == NULL)
    return sm_library_title (path);

  for (guint seat = 0; seat < state->heroes->len && seat <= MOST_NAMED; seat++)
    sm_text_append (party, ", ", seat < MOST_NAMED ? sm_state_hero (state, seat)->name : "…");
  day = name_day (sm_game_event (game)->time);
  return g_strjoin (" · ",
                    state->mission != NULL ? state->mission->entry.name : state->pack->entry.name,
                    party->len > 0 ? party->str : _("no heroes"), day, NULL);
}
