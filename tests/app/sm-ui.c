#include "sm-ui.h"

#include "sm-application.h"
#include "sm-install.h"
#include "sm-style.h"

#include <gdk/x11/gdkx.h>
#include <signal.h>

#define PATIENCE (60 * G_TIME_SPAN_SECOND)

const char *const sm_ui_pages[] = { "play", "decks", "lab", "design", NULL };

static GtkApplication *application;
static GSettings *settings;

void
sm_ui_wait (gint64 since, const char *what)
{
  if (g_get_monotonic_time () - since > PATIENCE)
    g_error ("Waited in vain at %s", what);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

void
sm_ui_init (int *argc, char ***argv)
{
  sm_test_init (argc, argv);
  if (g_getenv ("SM_TEST_LOCALE") != NULL)
    g_setenv ("LC_ALL", g_getenv ("SM_TEST_LOCALE"), TRUE);
  sm_install_init_locale ();
  (void) signal (SIGPIPE, SIG_IGN);

  /* Not unique, so that a test can start the program beside it. */
  application = GTK_APPLICATION (sm_application_new ());
  g_application_set_flags (G_APPLICATION (application),
                           G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  settings = g_object_ref (sm_settings_get ());

  /* A test clicks faster than a person, and must not make double clicks by chance. */
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, "gtk-enable-animations",
                FALSE, "gtk-cursor-blink", FALSE, NULL);
}

static void
end_test (gpointer unused)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  /* The next test's game may have the same path, and would be shared again. */
  if (sm_ui_window () != NULL)
    sm_sharing_stop (sm_window_get_sharing (sm_ui_window ()));
  sm_ui_close ();
  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (guint i = 0; keys[i] != NULL; i++)
    g_settings_reset (settings, keys[i]);
}

/* Whatever a test presses, the window then listens on nothing else. */
static void
share_on_loopback (void)
{
  g_auto (SmInvitation) invitation;

  sm_invitation_load (&invitation, SM_WINDOW_HOST);
  sm_invitation_pick_address (&invitation, "127.0.0.1");
  g_assert_true (sm_invitation_save (&invitation, NULL));
}

void
sm_ui_launch (const char *file)
{
  g_autoptr (GVariantDict) options = g_variant_dict_new (NULL);
  g_autoptr (GApplicationCommandLine) line = NULL;
  int status;

  sm_test_scratch (".");
  share_on_loopback ();
  g_test_queue_destroy (end_test, NULL);
  g_variant_dict_insert (options, "seed", "x", (gint64) 1);
  g_variant_dict_insert (options, G_OPTION_REMAINING, "^aay", (const char *[]){ file, NULL });
  line = g_object_new (G_TYPE_APPLICATION_COMMAND_LINE, "arguments",
                       g_variant_new_bytestring_array (NULL, 0), "options",
                       g_variant_dict_end (options), NULL);
  g_signal_emit_by_name (application, "command-line", line, &status);
  g_assert_cmpint (status, ==, EXIT_SUCCESS);
  sm_ui_settle ();
}

const char *
sm_ui_start (const char *script)
{
  return sm_ui_start_on (SM_DEFAULT_PACK, script);
}

const char *
sm_ui_start_on (const char *pack_path, const char *script)
{
  g_autoptr (SmPack) pack = sm_test_pack (pack_path);
  g_autofree char *name = g_strdup_printf ("game-%x.shipmate", g_str_hash (script));
  const char *path = sm_test_scratch (name);
  SmGame *game = sm_game_create (path, sm_state_new (pack, 1), NULL);

  sm_test_play (game, script);
  sm_game_free (game);
  sm_ui_launch (path);
  return path;
}

void
sm_ui_close (void)
{
  if (sm_ui_window () != NULL)
    gtk_window_destroy (GTK_WINDOW (sm_ui_window ()));
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

SmWindow *
sm_ui_window (void)
{
  return SM_WINDOW (gtk_application_get_active_window (application));
}

GtkWindow *
sm_ui_top (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *top = GTK_WINDOW (sm_ui_window ());

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_visible (GTK_WIDGET (window)) && gtk_window_get_modal (window))
        top = window;
    }
  return top;
}

SmSession *
sm_ui_session (void)
{
  return sm_window_get_session (sm_ui_window ());
}

SmGame *
sm_ui_game (void)
{
  return sm_session_get_game (sm_ui_session ());
}

const SmState *
sm_ui_state (void)
{
  return sm_game_state (sm_ui_game ());
}

gint64
sm_ui_step (void)
{
  return sm_game_step (sm_ui_game ());
}

GSettings *
sm_ui_settings (void)
{
  return settings;
}

static void
drain (void)
{
  gdk_display_sync (gdk_display_get_default ());
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static Window
find_xid (gpointer native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer ticked)
{
  *(gboolean *) ticked = TRUE;
  return G_SOURCE_REMOVE;
}

void
sm_ui_settle (void)
{
  g_autoptr (GtkWindow) top = NULL;
  gboolean ticked = FALSE;
  guint tick;

  drain ();
  if (!g_set_object (&top, sm_ui_top ()))
    return;

  tick = gtk_widget_add_tick_callback (GTK_WIDGET (top), on_tick, &ticked, NULL);
  SM_AWAIT (ticked || top != sm_ui_top ());
  if (!ticked)
    gtk_widget_remove_tick_callback (GTK_WIDGET (top), tick);
  drain ();

  /* There is no window manager to hand over the keyboard. */
  if (top == sm_ui_top () && !gtk_window_is_active (top))
    XSetInputFocus (gdk_x11_display_get_xdisplay (gdk_display_get_default ()), find_xid (top),
                    RevertToNone, CurrentTime);
  drain ();
}

static void
run_tool (const char *const *argv)
{
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL,
                               NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  sm_ui_settle ();
}

void
sm_ui_xdotool (const char *format, ...)
{
  g_autoptr (GString) line = g_string_new ("xdotool ");
  g_auto (GStrv) argv = NULL;
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (line, format, args);
  va_end (args);
  g_test_message ("%s", line->str);
  g_assert_true (g_shell_parse_argv (line->str, NULL, &argv, NULL));
  run_tool ((const char *const *) argv);
}

void
sm_ui_keys (const char *keys)
{
  g_auto (GStrv) list = g_strsplit (keys, " ", -1);

  for (guint i = 0; list[i] != NULL; i++)
    {
      sm_ui_xdotool ("key --delay 0 %s", list[i]);
      sm_assert_focus ();
    }
}

static gboolean
on_surface_event (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer presses)
{
  *(int *) presses += gdk_event_get_event_type (g_value_peek_pointer (&values[1])) == GDK_KEY_PRESS;
  return TRUE;
}

void
sm_ui_hold (const char *key)
{
  guint signal = g_signal_lookup ("event", GDK_TYPE_SURFACE);
  int presses = 0;
  gulong hook = g_signal_add_emission_hook (signal, 0, on_surface_event, &presses, NULL);

  sm_ui_xdotool ("keydown %s", key);
  SM_AWAIT (presses >= 15);
  sm_ui_xdotool ("keyup %s", key);
  g_signal_remove_emission_hook (signal, hook);
}

static void
set_layout (gpointer layouts)
{
  run_tool ((const char *const[]){ "setxkbmap", layouts, NULL });
}

void
sm_ui_use_layout (const char *layouts)
{
  g_test_queue_destroy (set_layout, (gpointer) "us");
  set_layout ((gpointer) layouts);
}

void
sm_ui_type (const char *text)
{
  run_tool ((const char *const[]){ "xdotool", "type", "--delay", "0", "--", text, NULL });
}

static graphene_point_t
find_centre (GtkWidget *widget, gpointer within)
{
  graphene_rect_t bounds;
  graphene_point_t centre;

  g_assert_true (gtk_widget_compute_bounds (widget, within, &bounds));
  graphene_rect_get_center (&bounds, &centre);
  return centre;
}

void
sm_ui_point (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_point_t aim;
  graphene_point_t centre;

  for (GtkWidget *view = widget; view != native; view = gtk_widget_get_parent (view))
    if (GTK_IS_VIEWPORT (view))
      {
        GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
        double before = gtk_adjustment_get_value (scroll);
        double y = before + find_centre (widget, view).y;

        gtk_adjustment_clamp_page (scroll, y - 20, y + 20);
        if (gtk_adjustment_get_value (scroll) != before)
          sm_ui_settle ();
      }
  /* A result that arrives from a thread may move the widget while the pointer travels. */
  do
    {
      aim = find_centre (widget, native);
      sm_ui_point_at (native, aim);
      centre = find_centre (widget, native);
    }
  while (!graphene_point_equal (&aim, &centre));
}

gpointer
sm_ui_find_type (GType type)
{
  g_autoptr (GPtrArray) widgets = sm_ui_list (sm_ui_top ());

  for (guint i = 0; i < widgets->len; i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE (widgets->pdata[i], type))
      return widgets->pdata[i];
  return NULL;
}

void
sm_ui_point_at (GtkWidget *widget, graphene_point_t point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t centre;
  double x;
  double y;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native), &point, &centre));
  gtk_native_get_surface_transform (native, &x, &y);
  sm_ui_xdotool ("mousemove --window %lu -- %d %d", find_xid (native), (int) (centre.x + x),
                 (int) (centre.y + y));
}

void
sm_ui_click (const char *pattern)
{
  GtkWidget *control = sm_ui_find (pattern);
  g_autoptr (GtkWidget) menu = NULL;

  if (control == NULL)
    g_error ("No control fits “%s” in: %s", pattern, sm_ui_text (sm_ui_top ()));
  menu = gtk_widget_get_ancestor (control, GTK_TYPE_POPOVER);
  if (menu != NULL)
    g_object_ref (menu);
  sm_ui_point (control);
  sm_ui_xdotool ("mousedown 1 mouseup 1");

  /* Where the focus is after a click into a submenu is GTK's affair, and differs by version. */
  if (menu == NULL || !gtk_widget_get_mapped (menu))
    sm_assert_focus ();
}

void
sm_ui_fill (const char *name, const char *text)
{
  GtkWidget *field = sm_ui_find (name);

  g_assert_true (GTK_IS_EDITABLE (field));
  gtk_widget_grab_focus (field);
  sm_ui_keys ("ctrl+a");
  sm_ui_type (text);
  sm_ui_keys ("Return");
}
