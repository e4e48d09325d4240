/* Checks and combat without a mission, by key and by mouse. */
#include "sm-ui.h"

#include "sm-piece-view.h"

#define PARTY "hero add Ada scout; hero add Bo engineer; enemy add warden"

static void
assert_verdict (gint64 step)
{
  const SmEvent *event = sm_game_event (sm_ui_game ());
  g_autofree char *headline = sm_phrase_format (event->headline);
  g_autofree char *capitals = g_utf8_strup (headline, -1);
  g_autoptr (GPtrArray) parts = sm_ui_list (sm_window_get_announcer (sm_ui_window ()));
  guint n_pieces = 0;

  g_assert_cmpint (sm_ui_step (), ==, step);
  g_assert_false (sm_state_is_waiting (sm_ui_state ()));
  g_assert_cmpint (event->tone, !=, SM_UNSET);
  sm_assert_shown (capitals);
  for (guint i = 0; i < parts->len; i++)
    n_pieces += SM_IS_PIECE_VIEW (parts->pdata[i]);
  g_assert_cmpuint (n_pieces, ==, event->pieces->len);
  g_assert_true (gtk_window_get_focus (sm_ui_top ()) == parts->pdata[0]);
}

static void
test_first_launch (void)
{
  sm_ui_launch (NULL);
  sm_assert_shown ("Pick an attribute and then a target");
  sm_ui_keys ("v 2");
  assert_verdict (1);
  sm_assert_step (1, "Scout, Vision 4 against 2");
}

/* Two inputs, and one more if the method asks. */
static void
check_method (const char *script, gboolean asks, gboolean by_key)
{
  gint64 before;

  sm_ui_start (script);
  before = sm_ui_step ();
  if (!by_key)
    {
      sm_ui_click ("Physique *");
      sm_ui_click ("Target 3*");
    }
  else
    sm_ui_keys ("p 3");
  g_assert_cmpint (sm_state_is_waiting (sm_ui_state ()), ==, asks);
  if (asks && !by_key)
    sm_ui_click ("win.choice(2)");
  else if (asks)
    sm_ui_keys ("1");
  assert_verdict (before + 1 + asks);
  sm_assert_shown ("Ada, Physique");
}

static void
test_methods (void)
{
  static const char *const asking[] = { "choice", "tokens", "hidden-tokens", "tracks", NULL };
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);

  for (guint i = 0; i < pack->variants.len; i++)
    {
      const char *id = ((const SmEntry *) pack->variants.at[i])->id;
      g_autofree char *by_mouse = g_strconcat ("hero add Ada scout; round; variant ", id, NULL);
      g_autofree char *by_key = g_strconcat ("hero add Ada scout; variant ", id, NULL);

      check_method (i > 0 ? by_mouse : "hero add Ada scout; round", g_strv_contains (asking, id),
                    FALSE);
      check_method (i > 0 ? by_key : "hero add Ada scout", g_strv_contains (asking, id), TRUE);
    }
}

static void
test_choice_keys (void)
{
  sm_ui_start ("hero add Ada scout; variant tokens");
  sm_ui_keys ("p 3 7");
  sm_assert_shown ("not among the choices");
  sm_ui_keys ("Return");
  sm_assert_state (sm_ui_game (), "heroes.0.tokens=9");
  sm_ui_keys ("3 k");
  sm_assert_shown ("You keep your tokens");
  sm_ui_keys ("3 Right Return");
  sm_assert_shown ("CRITICAL SUCCESS");
  sm_ui_keys ("3 Escape");
  assert_verdict (8);
}

static void
test_inputs_by_key (void)
{
  sm_ui_start (PARTY);
  sm_ui_keys ("a a");
  assert_verdict (4);
  sm_assert_shown ("Ada attacks");
  sm_ui_keys ("h d a");
  assert_verdict (5);
  sm_assert_state (sm_ui_game (), "last.kind=defend");
  sm_ui_keys ("i 2");
  sm_assert_step (6, "Bo, Intelligence 4 against 2");
  sm_ui_keys ("period");
  sm_assert_step (7, "Bo, Intelligence 4 against 2");
  sm_ui_keys ("alt+1 v Up Up Right Return");
  sm_assert_step (8, "Ada, Vision");
  g_assert_cmpint (sm_ui_state ()->last.target, >, 9);
  sm_ui_keys ("plus 1");
  sm_assert_step (9, "Ada, Vision 5 against 1");
  sm_ui_keys ("n e");
  g_assert_cmpint (sm_ui_step (), ==, 11);
  sm_assert_shown ("Round 2");
}

static void
test_inputs_by_mouse (void)
{
  g_autoptr (GPtrArray) widgets = NULL;

  sm_ui_start (PARTY);
  sm_ui_click ("Attack");
  sm_ui_click ("Attack Warden A*");
  assert_verdict (4);
  sm_ui_click ("win.edit-enemy::A");
  sm_ui_click ("Defend against Warden A*");
  assert_verdict (5);
  sm_ui_click ("Bo, Engineer*");
  sm_ui_click ("Intelligence 4");
  sm_ui_click ("Target 2*");
  sm_ui_click ("Again");
  sm_assert_step (7, "Bo, Intelligence 4 against 2");

  widgets = sm_ui_list (
      gtk_widget_get_ancestor (sm_window_get_announcer (sm_ui_window ()), SM_TYPE_PAGE));
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_BUTTON (widgets->pdata[i]))
      {
        g_assert_cmpint (gtk_widget_get_allocated_width (widgets->pdata[i]), >=, 44);
        g_assert_cmpint (gtk_widget_get_allocated_height (widgets->pdata[i]), >=, 44);
      }
}

static void
test_held_key (void)
{
  sm_ui_start (PARTY);
  sm_ui_hold ("2");
  assert_verdict (4);
  sm_ui_hold ("a");
  g_assert_cmpint (sm_ui_step (), ==, 4);
  sm_ui_keys ("Escape");
  gtk_widget_grab_focus (sm_ui_find ("Again"));
  sm_ui_hold ("Return");
  SM_AWAIT (sm_ui_step () > 4);
  assert_verdict (5);

  sm_ui_start (PARTY "; variant choice");
  sm_ui_hold ("1");
  g_assert_true (sm_state_is_waiting (sm_ui_state ()));
}

static void
double_click (const char *pattern)
{
  sm_ui_point (sm_ui_find (pattern));
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 60000, NULL);
  sm_ui_xdotool ("mousedown 1 mouseup 1");
  sm_ui_xdotool ("mousedown 1 mouseup 1");
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);

  /* A click elsewhere ends the series. */
  sm_ui_point (sm_window_get_announcer (sm_ui_window ()));
  sm_ui_xdotool ("mousedown 1 mouseup 1");
}

static void
test_double_click (void)
{
  sm_ui_start (PARTY);
  double_click ("Target 2*");
  assert_verdict (4);
  sm_ui_click ("Attack");
  double_click ("Attack Warden A*");
  assert_verdict (5);
  double_click ("win.undo");
  g_assert_cmpint (sm_ui_step (), ==, 3);
  double_click ("win.redo");
  assert_verdict (5);

  /* The second click would land on whatever has taken the button's place. */
  sm_ui_start (PARTY "; resolver dice");
  double_click ("Target 2*");
  g_assert_cmpuint (sm_session_get_selection (sm_ui_session ())->faces.count, ==, 0);
  double_click ("win.face(12)");
  sm_assert_event (sm_ui_game (), "pieces.1.face=12");
}

static void
test_double_click_in_dialog (void)
{
  sm_ui_start (PARTY);
  sm_ui_keys ("ctrl+e");
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 60000, NULL);
  sm_ui_click ("Drone: *");
  sm_ui_click ("Target 2*");
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  g_assert_cmpint (sm_ui_step (), ==, 4);
}

static void
test_real_dice (void)
{
  sm_ui_start (PARTY "; resolver dice");
  sm_ui_keys ("v 2 5");
  sm_assert_shown ("Its faces are: 1 4 6 7 9 12");
  sm_ui_keys ("9 BackSpace 1 2 4 1 0");
  sm_assert_shown ("Your 12 beats the obstacle's 10");
  assert_verdict (7);

  sm_ui_click ("Target 2*");
  sm_ui_click ("win.face(7)");
  sm_ui_click ("win.face(6)");
  sm_ui_click ("win.face(11)");
  sm_assert_shown ("FAILURE");

  sm_ui_start (PARTY "; resolver dice; variant symbols");
  sm_ui_keys ("p 1 o o");
  sm_assert_shown ("SUCCESS");
  sm_ui_start (PARTY "; resolver dice; variant d20");
  sm_ui_keys ("p 1 2 1");
  g_assert_true (sm_state_is_waiting (sm_ui_state ()));
  sm_ui_keys ("1 Return");
  sm_assert_shown ("FAILURE");
  sm_ui_start (PARTY "; resolver dice; variant tracks");
  sm_ui_keys ("p 2 2 minus 1");
  sm_assert_shown ("FAILURE");
}

static void
test_table_resolves (void)
{
  sm_ui_start (PARTY);
  sm_ui_keys ("ctrl+m");
  sm_ui_click ("The table resolves");
  sm_ui_keys ("a a 3");
  sm_assert_state (sm_ui_game (), "enemies.0.health=10");
  sm_ui_click ("Target 2*");
  sm_ui_click ("win.choice(1)");
  sm_assert_shown ("CRITICAL FAILURE");
}

static void
test_undo (void)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  sm_ui_start (PARTY "; variant ticks");
  sm_ui_keys ("v 2");
  before = sm_ui_text (sm_window_get_announcer (sm_ui_window ()));
  sm_ui_keys ("ctrl+z");
  g_assert_cmpint (sm_ui_step (), ==, 4);
  sm_assert_shown ("Ada, Vision 4 against 2");
  sm_ui_keys ("ctrl+shift+z");
  after = sm_ui_text (sm_window_get_announcer (sm_ui_window ()));
  g_assert_cmpstr (after, ==, before);

  /* The button is switched off under the pointer, and an empty table takes any key. */
  for (int i = 0; i < 5; i++)
    sm_ui_click ("win.undo");
  sm_ui_keys ("v 2 a h Right Return");
  sm_assert_shown ("Add a hero first");
}

static void
test_reopen (void)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  sm_ui_start (PARTY "; variant choice");
  sm_ui_keys ("h i 2");
  before = sm_ui_text (sm_ui_window ());
  sm_ui_close ();
  sm_ui_launch (NULL);
  after = sm_ui_text (sm_ui_window ());
  g_assert_cmpstr (after, ==, before);
  sm_ui_keys ("1");
  assert_verdict (6);
}

static void
test_hidden_odds (void)
{
  sm_ui_start (PARTY "; mission halcyon; enemy add drone");
  sm_assert_shown ("%");
  sm_ui_keys ("ctrl+comma");
  sm_ui_click ("Hide the odds");
  sm_ui_keys ("Escape");
  g_assert_false (sm_ui_shows ("%"));
  g_assert_null (sm_ui_find ("*%*"));
  sm_ui_keys ("v");
  g_assert_false (sm_ui_shows ("%"));
  sm_ui_click ("Variant: *");
  sm_ui_click ("Spend and roll");
  sm_ui_keys ("1");
  g_assert_true (sm_state_is_waiting (sm_ui_state ()));
  g_assert_false (sm_ui_shows ("%"));
}

static void
test_own_mechanics (void)
{
  g_auto (SmTestRun) run =
      sm_test_cli ("hero add Ada scout\nresolver dice\nvariant sparks\n", "play game --pack ideas");

  sm_ui_launch (sm_test_scratch ("game"));
  sm_ui_keys ("v 2 0 2");
  sm_assert_fits ("own-faces");
  sm_ui_keys ("1 0 1");
  sm_assert_shown ("4 beats 2, with an arc.");
  sm_assert_event (sm_ui_game (), "pieces.4.note=extra");
  sm_assert_fits ("own-extra");

  sm_session_run (sm_ui_session (), SM_STRV ("variant", "top-shelf"));
  sm_ui_keys ("v 2 3 9 4 2");
  sm_assert_shown ("Your best, 9, reaches 9.");
  sm_assert_event (sm_ui_game (),
                   "pieces.0.dropped=true pieces.1.decisive=true pieces.1.dropped=absent");
  sm_assert_fits ("own-dropped");

  sm_session_run (sm_ui_session (), SM_STRV ("variant", "close-shave"));
  sm_ui_keys ("v 2 2 3");
  sm_assert_shown ("SCRAPED BY");
  sm_assert_state (sm_ui_game (), "heroes.0.boost=-1");

  sm_session_run (sm_ui_session (), SM_STRV ("variant", "salvage"));
  sm_ui_keys ("v 2");
  sm_assert_fits ("own-bag");
  sm_ui_keys ("ctrl+2");
  sm_assert_shown ("Salvage bag");
  sm_assert_fits ("own-decks");
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_func ("/app/play/first-launch", test_first_launch);
  g_test_add_func ("/app/play/methods", test_methods);
  g_test_add_func ("/app/play/choice-keys", test_choice_keys);
  g_test_add_func ("/app/play/inputs-by-key", test_inputs_by_key);
  g_test_add_func ("/app/play/inputs-by-mouse", test_inputs_by_mouse);
  g_test_add_func ("/app/play/held-key", test_held_key);
  g_test_add_func ("/app/play/double-click", test_double_click);
  g_test_add_func ("/app/play/double-click-in-dialog", test_double_click_in_dialog);
  g_test_add_func ("/app/play/real-dice", test_real_dice);
  g_test_add_func ("/app/play/table-resolves", test_table_resolves);
  g_test_add_func ("/app/play/undo", test_undo);
  g_test_add_func ("/app/play/reopen", test_reopen);
  g_test_add_func ("/app/play/hidden-odds", test_hidden_odds);
  g_test_add_func ("/app/play/own-mechanics", test_own_mechanics);
  return g_test_run ();
}
