#include "sm-application.h"

#include "config.h"
#include "sm-dialog.h"
#include "sm-error.h"
#include "sm-key-filter.h"
#include "sm-library.h"
#include "sm-shortcuts.h"
#include "sm-style.h"
#include "sm-window.h"

#include <glib/gi18n.h>

enum
{
  ROOM_FOR_PANELS = 64 /* in pixels */
};

struct _SmApplication
{
  AdwApplication parent_instance;
};

/* What the command line asks for. */
typedef struct
{
  char *game;
  char *pack;
  guint64 seed;
} Request;

G_DEFINE_FINAL_TYPE (SmApplication, sm_application, ADW_TYPE_APPLICATION)

static void
on_zoom (GSimpleAction *action, GVariant *value, gpointer data)
{
  int steps = g_variant_get_int32 (value);
  int zoom = steps == 0 ? SM_LEAST_ZOOM
                        : g_settings_get_int (sm_settings_get (), "zoom") + steps * SM_ZOOM_STEP;

  g_settings_set_int (sm_settings_get (), "zoom", CLAMP (zoom, SM_LEAST_ZOOM, SM_MOST_ZOOM));
}

/* Closing, not quitting outright, lets the lab ask about unsaved edits. */
static void
on_quit (GSimpleAction *action, GVariant *value, gpointer self)
{
  GtkWindow *window = gtk_application_get_active_window (self);

  if (window != NULL)
    gtk_window_close (window);
}

static void
sm_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "zoom", on_zoom, "i" }, { "quit", on_quit } };
  static const char *const switches[] = { "style", "speech", "sounds", "hide-odds" };
  SmApplication *self = SM_APPLICATION (application);

  G_APPLICATION_CLASS (sm_application_parent_class)->startup (application);
  sm_style_install (sm_settings_get ());
  sm_key_filter_install (gdk_display_get_default ());
  gtk_window_set_default_icon_name (APP_ID);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (sm_settings_get (), switches[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }
  sm_shortcuts_install (GTK_APPLICATION (self));
}

static void
request_clear (Request *request)
{
  g_free (request->game);
  g_free (request->pack);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

/* A word that names no file is left as it is, for it may be a pack's id. */
static char *
resolve_path (GApplicationCommandLine *command_line, const char *word, gboolean may_be_id)
{
  g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, word);
  const char *path = g_file_peek_path (file);

  return g_strdup (
      path == NULL || (may_be_id && !g_file_test (path, G_FILE_TEST_IS_REGULAR)) ? word : path);
}

static void
read_request (GApplicationCommandLine *command_line, Request *request)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **files = NULL;
  const char *pack;

  request->seed = sm_random_system_seed ();
  g_variant_dict_lookup (options, "seed", "x", &request->seed);
  if (g_variant_dict_lookup (options, "pack", "^&ay", &pack))
    request->pack = resolve_path (command_line, pack, TRUE);
  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files);

  for (guint i = 0; files != NULL && files[i] != NULL; i++)
    {
      g_autofree char *lower = g_ascii_strdown (files[i], -1);
      char **slot = g_str_has_suffix (lower, ".xml") ? &request->pack : &request->game;

      g_free (*slot);
      *slot = resolve_path (command_line, files[i], FALSE);
    }
}

/* The game that was asked for. With no game named, the last one, if it plays the pack named. */
static SmGame *
find_game (const Request *request, GError **error)
{
  g_auto (GStrv) recent = sm_library_list_recent ();
  g_autoptr (SmPack) pack = NULL;
  g_autoptr (SmGame) last = NULL;
  SmState *start;

  if (request->game != NULL && sm_game_exists (request->game))
    return sm_game_open (request->game, error);
  if (request->game == NULL && request->pack == NULL && recent[0] != NULL)
    return sm_game_open (recent[0], error);

  pack = sm_pack_load (request->pack != NULL ? request->pack : SM_DEFAULT_PACK, error);
  if (pack == NULL)
    return NULL;

  last = request->game == NULL && recent[0] != NULL ? sm_game_open (recent[0], NULL) : NULL;
  if (last != NULL && g_str_equal (sm_game_state (last)->pack->xml, pack->xml))
    return g_steal_pointer (&last);

  start = sm_library_seat_first_hero (pack, request->seed);
  return request->game != NULL ? sm_game_create (request->game, start, error)
                               : sm_library_create (start, error);
}

/* There is always a game: the last one, else a new one, else one that lives only in memory. */
static SmGame *
fall_back (guint64 seed)
{
  SmGame *game = find_game (&(Request){ .seed = seed }, NULL);
  g_autoptr (SmPack) pack = game == NULL ? sm_pack_load (SM_DEFAULT_PACK, NULL) : NULL;

  if (game == NULL)
    game = sm_library_create (sm_library_seat_first_hero (pack, seed), NULL);
  return game != NULL ? game : sm_game_create (NULL, sm_library_seat_first_hero (pack, seed), NULL);
}

/* GTK 4.8 breaks Wayland's protocol if a window is maximised before it has been painted. */
static void
on_first_paint (GtkWindow *window, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, on_first_paint, window);
  gtk_window_maximize (window);
}

/* Not every Wayland compositor says how much room there is, so a window that would fill the screen
 * leaves its size to the compositor. */
static void
fit_small_screen (GtkWindow *window)
{
  g_autoptr (GdkMonitor) monitor =
      g_list_model_get_item (gdk_display_get_monitors (gdk_display_get_default ()), 0);
  GdkRectangle screen;
  int width;
  int height;

  if (monitor == NULL)
    return;
  gdk_monitor_get_geometry (monitor, &screen);
  gtk_window_get_default_size (window, &width, &height);
  if (screen.width > width && screen.height > height + ROOM_FOR_PANELS)
    return;
  gtk_window_set_default_size (window, MIN (width, screen.width), MIN (height, screen.height));
  gtk_widget_realize (GTK_WIDGET (window));
  g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                           G_CALLBACK (on_first_paint), window, G_CONNECT_SWAPPED);
}

static GtkWindow *
create_window (SmApplication *self, SmGame *game)
{
  g_autoptr (SmSession) session = sm_session_new (game, TRUE);
  GtkWindow *window = GTK_WINDOW (sm_window_new (GTK_APPLICATION (self), session));

  fit_small_screen (window);
  gtk_window_present (window);
  gtk_application_inhibit (GTK_APPLICATION (self), window, GTK_APPLICATION_INHIBIT_IDLE,
                           _("A game is being played"));
  return window;
}

static int
sm_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));
  g_auto (Request) request = { NULL };
  g_autoptr (GError) error = NULL;
  SmGame *game = NULL;

  read_request (command_line, &request);
  if (window == NULL || request.game != NULL || request.pack != NULL)
    game = find_game (&request, &error);
  if (window == NULL && game == NULL)
    game = fall_back (request.seed);
  if (game != NULL)
    sm_library_remember (game);

  if (window == NULL)
    window = create_window (SM_APPLICATION (application), game);
  else if (game != NULL)
    sm_session_set_game (sm_window_get_session (SM_WINDOW (window)), game);
  gtk_window_present (window);
  if (error == NULL)
    return EXIT_SUCCESS;

  g_application_command_line_printerr (command_line, "%s\n", error->message);
  sm_dialog_show_text (window, sm_window_get_session (SM_WINDOW (window)),
                       error->code == SM_ERROR_PACK ? _("The pack cannot be used")
                                                    : _("The game cannot be opened"),
                       error->message);
  return g_application_command_line_get_is_remote (command_line) ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int
sm_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("shipmate %s\n", PACKAGE_VERSION);
  return EXIT_SUCCESS;
}

static void
sm_application_class_init (SmApplicationClass *klass)
{
  G_APPLICATION_CLASS (klass)->startup = sm_application_startup;
  G_APPLICATION_CLASS (klass)->command_line = sm_application_command_line;
  G_APPLICATION_CLASS (klass)->handle_local_options = sm_application_handle_local_options;
}

static void
sm_application_init (SmApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_add_main_option (application, "pack", 0, 0, G_OPTION_ARG_FILENAME,
                                 _("A pack's file or id (default: the shipped game)"), "PACK");
  g_application_add_main_option (application, "seed", 0, 0, G_OPTION_ARG_INT64,
                                 _("Make the results repeatable"), "N");
  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE,
                                 _("Print the version"), NULL);
  g_application_add_main_option (application, G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                                 "", _("[GAME] [PACK.xml]"));
}

SmApplication *
sm_application_new (void)
{
  return g_object_new (SM_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
