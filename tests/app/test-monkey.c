/* Random keys and clicks. The seed is fixed; with -m slow it is the framework's, and the run long.
 */
#include "sm-ui.h"

static const char *const keys[] = {
  "0",         "1",      "1",      "2",         "2",      "3",      "4",          "6",
  "9",         "a",      "a",      "b",         "c",      "d",      "e",          "h",
  "i",         "k",      "n",      "o",         "p",      "r",      "v",          "period",
  "slash",     "plus",   "minus",  "space",     "Return", "Return", "Escape",     "Escape",
  "BackSpace", "Tab",    "Tab",    "shift+Tab", "Left",   "Right",  "Up",         "Down",
  "F1",        "F2",     "F5",     "F6",        "F7",     "F8",     "F10",        "F11",
  "alt+1",     "alt+3",  "ctrl+1", "ctrl+1",    "ctrl+2", "ctrl+3", "ctrl+4",     "Insert",
  "m",         "u",      "F3",     "F4",        "F9",     "ctrl+z", "ctrl+y",     "ctrl+b",
  "ctrl+d",    "ctrl+e", "ctrl+h", "ctrl+l",    "ctrl+m", "ctrl+m", "ctrl+comma", "ctrl+plus",
  "ctrl+0",    "w",      "w",      "g",         "j",      "l",      "s",
};

static gboolean
refuse_to_close (GtkWindow *window)
{
  return TRUE;
}

/* Never on the window's edge: with no window manager, any GTK 4.8 program warns about that. */
static void
click_at_random (GRand *dice)
{
  g_autoptr (GPtrArray) shown = sm_ui_list (sm_ui_top ());
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  GtkWidget *top = GTK_WIDGET (sm_ui_top ());
  GtkNative *front = GTK_NATIVE (top);

  for (guint i = 0; i < shown->len; i++)
    if (GTK_IS_POPOVER (shown->pdata[i]))
      front = shown->pdata[i];
  for (guint i = 0; i < shown->len; i++)
    if (GTK_IS_ACTIONABLE (shown->pdata[i]) && gtk_widget_get_native (shown->pdata[i]) == front)
      g_ptr_array_add (controls, shown->pdata[i]);

  if (controls->len > 0 && g_rand_int_range (dice, 0, 5) > 0)
    sm_ui_point (controls->pdata[g_rand_int_range (dice, 0, (int) controls->len)]);
  else
    sm_ui_xdotool ("mousemove %d %d", g_rand_int_range (dice, 20, gtk_widget_get_width (top) - 20),
                   g_rand_int_range (dice, 20, gtk_widget_get_height (top) - 20));
  sm_ui_xdotool ("mousedown 1 mouseup 1");
}

/* The monkey must not reach the user's files. */
static void
leave_file_chooser (void)
{
  while (GTK_IS_FILE_CHOOSER (sm_ui_top ()))
    {
      gtk_dialog_response (GTK_DIALOG (sm_ui_top ()), GTK_RESPONSE_CANCEL);
      sm_ui_settle ();
    }
}

/* From anywhere, Escape leads back to a table at which the game goes on. */
static void
assert_no_dead_end (void)
{
  gint64 step;

  sm_ui_keys ("Escape Escape Escape ctrl+1 Escape Escape Escape");
  g_assert_true (SM_IS_WINDOW (sm_ui_top ()));
  step = sm_ui_step ();
  sm_ui_keys ("n");
  g_assert_cmpint (sm_ui_step (), ==, step + 1);
}

static void
test_monkey (gconstpointer has_map)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (g_test_slow () ? (guint32) g_test_rand_int () : 1);

  if (has_map != NULL)
    sm_ui_start_on (
        SM_TEST_MAPS, SM_TEST_PARTY
        "; enemies auto-hit; mission pump; hero set Ada max-health 99; hero set Ada health 99");
  else
    sm_ui_start (
        "hero add Ada scout; hero add Bo doctor; mission halcyon; enemy add warden; enemy add drone");
  g_signal_connect (sm_ui_window (), "close-request", G_CALLBACK (refuse_to_close), NULL);
  for (int i = 1; i <= (g_test_slow () ? 3000 : 300); i++)
    {
      if (g_rand_boolean (dice))
        click_at_random (dice);
      else
        sm_ui_xdotool ("key --delay 0 %s", keys[g_rand_int_range (dice, 0, G_N_ELEMENTS (keys))]);
      leave_file_chooser ();
      /* Where the focus is after a click into a submenu is GTK's affair. */
      if (sm_ui_find_type (GTK_TYPE_POPOVER_MENU) == NULL)
        sm_assert_focus ();
      if (i % 50 == 0)
        assert_no_dead_end ();
    }
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_data_func ("/app/monkey/story", NULL, test_monkey);
  g_test_add_data_func ("/app/monkey/map", "map", test_monkey);
  return g_test_run ();
}
