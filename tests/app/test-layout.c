/* A crowded table on a 1280 × 800 screen. Nothing here depends on the language. */
#include "sm-ui.h"

#include "sm-actor-card.h"
#include "sm-fit-label.h"
#include "sm-widgets.h"

#define ENEMIES                                                                                    \
  "enemy add siren; enemy add welder; enemy add stalker; enemy add crawler; enemy add drone; enemy add warden"
#define CROWD                                                                                      \
  "hero add 'Wilhelmina Featherstonehaugh' security; hero add Bartholomew-Maximilian doctor;"      \
  "hero add Donaudampfschifffahrtskapitän spy; hero add 'Zoë of the Outer Rim' engineer;" ENEMIES

static void
assert_fits (const char *name)
{
  g_autofree char *full =
      g_strdup_printf ("%d-%s", g_settings_get_int (sm_ui_settings (), "zoom"), name);

  sm_assert_fits (full);
}

static void
assert_verdict_in_view (const char *name)
{
  g_autoptr (GPtrArray) parts = sm_ui_list (sm_window_get_announcer (sm_ui_window ()));
  GtkWidget *view = gtk_widget_get_ancestor (parts->pdata[0], GTK_TYPE_VIEWPORT);

  assert_fits (name);
  for (guint i = 0; view != NULL && i < parts->len; i++)
    {
      graphene_rect_t bounds;

      if (!g_str_equal (gtk_widget_get_name (parts->pdata[i]), "headline"))
        continue;
      g_assert_true (gtk_widget_compute_bounds (parts->pdata[i], view, &bounds));
      g_assert_cmpfloat (bounds.origin.y, >=, 0);
      g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height (view));
    }
}

static void
start (gconstpointer zoom, const char *script)
{
  g_settings_set_int (sm_ui_settings (), "zoom", GPOINTER_TO_INT (zoom));
  g_settings_set_string (sm_ui_settings (), "style",
                         GPOINTER_TO_INT (zoom) > 100 ? "high-contrast" : "light");
  sm_ui_start (script);
}

static void
test_pages (gconstpointer zoom)
{
  start (zoom, "mission halcyon;" CROWD "; variant ticks");
  sm_ui_keys ("slash 3");
  for (int i = 0; sm_ui_pages[i] != NULL; i++)
    {
      sm_ui_xdotool ("key ctrl+%d", i + 1);
      g_assert_cmpstr (sm_window_get_page (sm_ui_window ()), ==, sm_ui_pages[i]);
      assert_verdict_in_view (sm_ui_pages[i]);
    }
  sm_ui_keys ("ctrl+1");
  sm_ui_keys ("a f");
  assert_verdict_in_view ("attack");
  sm_ui_keys ("e");
  assert_verdict_in_view ("enemy-turn");
  sm_ui_keys ("F11 slash 2");
  assert_verdict_in_view ("television");
  sm_assert_shown ("→");
  g_assert_null (sm_ui_find ("win.add-hero"));
  sm_ui_keys ("Escape");
  g_assert_nonnull (sm_ui_find ("win.add-hero"));
}

static void
test_methods (gconstpointer zoom)
{
  start (zoom, CROWD);
  for (guint i = sm_ui_state ()->pack->variants.len; i-- > 0;)
    {
      const char *id = ((const SmEntry *) sm_ui_state ()->pack->variants.at[i])->id;
      g_autofree char *asking = g_strconcat (id, "-asks", NULL);

      g_assert_true (sm_session_run (sm_ui_session (), SM_STRV ("variant", id)));
      sm_ui_keys ("5");
      if (sm_state_is_waiting (sm_ui_state ()))
        {
          assert_verdict_in_view (asking);
          sm_assert_essentials_in_view ();
          sm_ui_keys ("Return");
        }
      assert_verdict_in_view (id);
    }
  sm_session_run (sm_ui_session (), SM_STRV ("resolver", "dice"));
  sm_ui_keys ("5 5");
  assert_verdict_in_view ("real-dice");
}

static void
test_dialogs (gconstpointer zoom)
{
  static const char *const dialogs[] = { "add-hero", "add-enemy", "edit-board",  "edit-enemy",
                                         "log",      "rate",      "preferences", "shortcuts",
                                         "about",    "missions",  "recent",      "story" };

  start (zoom, CROWD);
  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      g_action_group_activate_action (
          G_ACTION_GROUP (sm_ui_window ()), dialogs[i],
          g_str_equal (dialogs[i], "edit-enemy") ? g_variant_new_string ("A") : NULL);
      assert_fits (dialogs[i]);
      g_assert_false (SM_IS_WINDOW (sm_ui_top ()));
      sm_assert_focus ();
      sm_ui_keys ("Escape");
      g_assert_true (SM_IS_WINDOW (sm_ui_top ()));
    }
  sm_ui_keys ("ctrl+m");
  assert_fits ("variant-menu");
  sm_ui_keys ("Escape F10");
  assert_fits ("main-menu");
  sm_ui_keys ("Escape");
}

static gboolean
is_lab_busy (void)
{
  GtkAccessible *view = GTK_ACCESSIBLE (sm_ui_lab_view ());
  g_autofree char *mismatch =
      gtk_test_accessible_check_state (view, GTK_ACCESSIBLE_STATE_BUSY, FALSE);

  return mismatch != NULL;
}

static void
show_in_lab (const char *action, GVariant *target, const char *name)
{
  g_autoptr (GVariant) held = target != NULL ? g_variant_ref_sink (target) : NULL;

  gtk_widget_activate_action_variant (sm_window_get_announcer (sm_ui_window ()), action, held);
  SM_AWAIT (!g_str_equal (sm_window_get_page (sm_ui_window ()), "lab") || !is_lab_busy ());
  sm_ui_await_lab ();
  assert_fits (name);
}

static void
test_lab (gconstpointer zoom)
{
  static const SmPlace places[] = {
    { SM_KIND_ENEMY, .index = SM_WHOLE_LIST },
    { SM_KIND_PROFESSION, .index = 0 },
    { SM_KIND_ITEM, .index = 0 },
    { SM_KIND_MISSION, .index = 1 },
    { SM_KIND_MISSION, 1, 1, { 4 } },
    { SM_KIND_DECK, 1, 1, { 0 } },
    { SM_KIND_DECK, 2, 1, { 0 } },
    { SM_KIND_DECK, .index = 0 },
  };

  start (zoom, CROWD "; check Bartholomew-Maximilian vision 2");
  sm_ui_keys ("ctrl+3");
  show_in_lab ("lab.pick", g_variant_new ("(uu)", SM_PICK_ROWS, 5), "lab-by-profession");
  show_in_lab ("lab.pick", g_variant_new ("(uu)", SM_PICK_VIEW, SM_VIEW_PLAYTEST), "lab-playtest");
  show_in_lab ("lab.pick", g_variant_new ("(uu)", SM_PICK_VIEW, SM_VIEW_COMBAT), "lab-combat");
  show_in_lab ("lab.pick", g_variant_new ("(uu)", SM_PICK_VIEW, SM_VIEW_BALANCE), "lab-balance");
  show_in_lab ("lab.edit", NULL, "design-variant");
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *name = g_strdup_printf ("design-%u", i);

      show_in_lab ("design.go", sm_place_to_variant (places[i]), name);
    }
  show_in_lab ("lab.new", NULL, "design-new");
  sm_ui_keys ("Escape");
  show_in_lab ("lab.tune", NULL, "lab-tune");
  sm_ui_keys ("Escape");
  show_in_lab ("lab.print", NULL, "lab-print");
  sm_ui_keys ("Escape");
}

static void
test_no_scrolling (gconstpointer font)
{
  g_autoptr (GPtrArray) widgets = NULL;

  g_object_set (gtk_settings_get_default (), "gtk-font-name", font, NULL);
  sm_ui_start (
      "hero add Ada scout; hero add Bo engineer; hero add Cy doctor; hero add Di spy;" ENEMIES);
  sm_ui_keys ("2");
  sm_assert_fits ("short-names");
  widgets = sm_ui_list (sm_ui_window ());
  for (guint i = 0; i < widgets->len; i++)
    g_assert_false (GTK_IS_SCROLLBAR (widgets->pdata[i]));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-font-name");
}

static void
test_zoom_keys (void)
{
  double em;

  sm_ui_start (CROWD);
  em = sm_widget_em (GTK_WIDGET (sm_ui_window ()));
  for (int i = 0; i < 10; i++)
    {
      sm_ui_keys ("ctrl+plus");
      assert_verdict_in_view ("zoom");
    }
  g_assert_cmpfloat_with_epsilon (sm_widget_em (GTK_WIDGET (sm_ui_window ())), 3 * em, 1);
  sm_ui_keys ("ctrl+minus");
  g_assert_cmpint (g_settings_get_int (sm_ui_settings (), "zoom"), <, 300);
  sm_ui_keys ("ctrl+0 ctrl+minus");
  g_assert_cmpfloat_with_epsilon (sm_widget_em (GTK_WIDGET (sm_ui_window ())), em, 0.1);
}

static void
test_language (void)
{
  sm_ui_start ("hero add Ada scout; resolver table");
  sm_ui_keys ("2 3");
  g_assert_cmpint (sm_game_event (sm_ui_game ())->tone, ==, SM_SUCCESS);
  g_assert_cmpint (sm_ui_shows ("SUCCESS"), ==, g_getenv ("SM_TEST_LOCALE") == NULL);
}

static void
test_enlarging (void)
{
  static const char *const outcomes[] = { "3", "4" };
  g_autoptr (GString) script = g_string_new ("resolver table; mission kittiwake");
  g_autofree char *name = g_strnfill (SM_MAX_NAME_LENGTH - 1, 'W');

  for (int i = 0; i < SM_MAX_HEROES; i++)
    g_string_append_printf (script, "; hero add %s%c doctor", name, 'A' + i);
  for (int i = 0; i < SM_MAX_ENEMIES; i++)
    g_string_append_printf (script, "; enemy new %s 999 99 will 99 99 99 99", name);
  sm_ui_start (script->str);

  for (guint i = 0; i < G_N_ELEMENTS (outcomes); i++)
    {
      double least;
      double size;

      sm_ui_keys ("ctrl+0 Return");
      sm_ui_keys (outcomes[i]);
      least = size = sm_assert_essentials_in_view ();
      while (g_settings_get_int (sm_ui_settings (), "zoom") < 300)
        {
          sm_ui_keys ("ctrl+plus");
          assert_fits ("crowd");
          g_assert_cmpfloat (sm_assert_essentials_in_view (), >=, size);
          size = sm_assert_essentials_in_view ();
          sm_assert_shown (i == 0 ? "997" : "993");
        }
      g_test_message ("The headline grows from %.0f to %.0f pixels", least, size);
      g_assert_cmpfloat (size, >=, 1.5 * least);
    }
}

static void
test_wheel (void)
{
  GtkWidget *view;
  GtkAdjustment *scroll;
  double reached = -1;

  start (GINT_TO_POINTER (300), CROWD);
  view = gtk_widget_get_ancestor (sm_window_get_announcer (sm_ui_window ()), GTK_TYPE_VIEWPORT);
  scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
  sm_ui_xdotool ("mousemove 600 600");
  while (reached < gtk_adjustment_get_upper (scroll) - gtk_adjustment_get_page_size (scroll) - 1)
    {
      reached = gtk_adjustment_get_value (scroll);
      sm_ui_xdotool ("click --repeat 5 --delay 0 5");
      SM_AWAIT (gtk_adjustment_get_value (scroll) > reached);
      reached = gtk_adjustment_get_value (scroll);
    }
  sm_assert_in_view (sm_ui_find ("win.add-enemy"));
}

static GtkWidget *
find_nth (GType type, guint position)
{
  g_autoptr (GPtrArray) widgets = sm_ui_list (sm_ui_window ());

  for (guint i = 0; i < widgets->len; i++)
    if (G_OBJECT_TYPE (widgets->pdata[i]) == type && position-- == 0)
      return widgets->pdata[i];
  g_assert_not_reached ();
}

static void
test_sides_follow (void)
{
  start (GINT_TO_POINTER (200), CROWD "; enemy set F health 1");
  sm_ui_keys ("a");
  sm_assert_in_view (find_nth (SM_TYPE_ACTOR_CARD, 4 + 5));
  sm_ui_keys ("Escape alt+4");
  sm_assert_in_view (find_nth (SM_TYPE_ACTOR_CARD, 3));
}

#define FOUR                                                                                       \
  "hero add Ada scout; hero add Bruno engineer; hero add Chen doctor; hero add Dara security"

static void
test_whole_table (gconstpointer on_a_map)
{
  g_settings_set_int (sm_ui_settings (), "zoom", 200);
  g_settings_set_string (sm_ui_settings (), "style", "high-contrast");
  if (on_a_map != NULL)
    sm_ui_start (FOUR "; mission breakers-yard");
  else
    sm_ui_start_on (SM_TEST_OLD_PACK, FOUR "; mission kittiwake; option 1; enemy add warden");
  assert_fits (on_a_map != NULL ? "whole-table-map" : "whole-table");
  for (guint i = 0; i < 4 + 5; i++)
    {
      g_autofree char *text = sm_ui_text (find_nth (SM_TYPE_ACTOR_CARD, i));

      sm_assert_in_view (find_nth (SM_TYPE_ACTOR_CARD, i));
      sm_assert_contains (text, SM_NUMBER (sm_state_nth_actor (sm_ui_state (), i)->health));
    }
}

/* Every hero's line is there, and no smaller than the reader's text. */
static void
test_enemy_turn_at_300 (void)
{
  g_autoptr (GPtrArray) parts = NULL;
  guint n_lines = 0;

  start (GINT_TO_POINTER (300),
         FOUR "; drop Dara riot-vest; enemy add drone 4; enemies auto-hit; enemies attack");
  assert_verdict_in_view ("four-hurt");
  parts = sm_ui_list (sm_window_get_announcer (sm_ui_window ()));
  for (guint i = 0; i < parts->len; i++)
    if (SM_IS_FIT_LABEL (parts->pdata[i]) &&
        strstr (sm_fit_label_get_text (parts->pdata[i]), "−1") != NULL)
      {
        g_assert_cmpfloat (sm_fit_label_get_size (parts->pdata[i]), >=,
                           sm_widget_em (parts->pdata[0]) - 0.5);
        n_lines++;
      }
  g_assert_cmpuint (n_lines, ==, 4);
}

static void
test_verdict_keeps_its_box (gconstpointer zoom)
{
  GtkWidget *verdict;
  int height;

  start (zoom, FOUR "; enemy add drone 3");
  verdict = sm_window_get_announcer (sm_ui_window ());
  height = gtk_widget_get_height (verdict);
  for (const char *const *keys = SM_STRV ("v", "3", "a", "b", "Left", "e", "x", "Escape");
       *keys != NULL; keys++)
    {
      sm_ui_keys (*keys);
      /* A line's height may be rounded either way. */
      g_assert_cmpint (ABS (gtk_widget_get_height (verdict) - height), <=, 1);
    }
}

static void
test_large_screen (void)
{
  g_autoptr (GPtrArray) parts = NULL;
  double characters = G_MAXINT;
  GtkWidget *verdict;

  sm_ui_start_on (SM_TEST_OLD_PACK, FOUR "; mission kittiwake; option 1");
  verdict = sm_window_get_announcer (sm_ui_window ());
  gtk_widget_set_size_request (GTK_WIDGET (sm_ui_window ()), 1920, 1080);
  SM_AWAIT (gtk_widget_get_width (verdict) > 1920 / 2 &&
            gtk_widget_get_height (verdict) > 1080 / 2 - 24);
  parts = sm_ui_list (verdict);
  /* A character is about half as wide as the letters are high. */
  for (guint i = 0; i < parts->len; i++)
    if (SM_IS_FIT_LABEL (parts->pdata[i]) &&
        g_str_equal (sm_fit_label_get_text (parts->pdata[i]), sm_ui_state ()->scene->text))
      characters =
          2 * gtk_widget_get_width (parts->pdata[i]) / sm_fit_label_get_size (parts->pdata[i]);
  g_assert_cmpfloat (characters, <=, 70);
}

static void
test_odds_on_first_screen (void)
{
  GtkWidget *window;
  graphene_rect_t bounds;

  start (GINT_TO_POINTER (300), CROWD);
  sm_ui_keys ("ctrl+3");
  sm_ui_await_lab ();
  window = GTK_WIDGET (sm_ui_window ());
  g_assert_true (
      gtk_widget_compute_bounds (find_nth (g_type_from_name ("SmChartView"), 0), window, &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height / 2, <, gtk_widget_get_height (window));
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_func ("/app/layout/language", test_language);
  g_test_add_data_func ("/app/layout/100/pages", GINT_TO_POINTER (100), test_pages);
  g_test_add_data_func ("/app/layout/100/methods", GINT_TO_POINTER (100), test_methods);
  g_test_add_data_func ("/app/layout/100/dialogs", GINT_TO_POINTER (100), test_dialogs);
  g_test_add_data_func ("/app/layout/300/pages", GINT_TO_POINTER (300), test_pages);
  g_test_add_data_func ("/app/layout/300/methods", GINT_TO_POINTER (300), test_methods);
  g_test_add_data_func ("/app/layout/300/dialogs", GINT_TO_POINTER (300), test_dialogs);
  g_test_add_data_func ("/app/layout/100/lab", GINT_TO_POINTER (100), test_lab);
  g_test_add_data_func ("/app/layout/300/lab", GINT_TO_POINTER (300), test_lab);
  g_test_add_func ("/app/layout/zoom-keys", test_zoom_keys);
  g_test_add_data_func ("/app/layout/no-scrolling/plain", "Sans 10", test_no_scrolling);
  g_test_add_data_func ("/app/layout/no-scrolling/gnome", "Cantarell 11", test_no_scrolling);
  g_test_add_func ("/app/layout/enlarging", test_enlarging);
  g_test_add_func ("/app/layout/wheel", test_wheel);
  g_test_add_func ("/app/layout/sides-follow", test_sides_follow);
  g_test_add_func ("/app/layout/odds-on-first-screen", test_odds_on_first_screen);
  g_test_add_data_func ("/app/layout/200/whole-table", NULL, test_whole_table);
  g_test_add_data_func ("/app/layout/200/whole-table-on-a-map", "", test_whole_table);
  g_test_add_func ("/app/layout/300/enemy-turn", test_enemy_turn_at_300);
  g_test_add_data_func ("/app/layout/100/box", GINT_TO_POINTER (100), test_verdict_keeps_its_box);
  g_test_add_data_func ("/app/layout/200/box", GINT_TO_POINTER (200), test_verdict_keeps_its_box);
  g_test_add_data_func ("/app/layout/300/box", GINT_TO_POINTER (300), test_verdict_keeps_its_box);
  g_test_add_func ("/app/layout/large-screen", test_large_screen);
  return g_test_run ();
}
