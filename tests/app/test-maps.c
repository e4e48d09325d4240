/* The deck plan in the window. It is played by ear in test-speech.c, and drawn in test-design.c. */
#include "sm-ui.h"

#include "sm-plan-view.h"

#define START SM_TEST_PARTY "; enemies auto-hit; mission pump"

static SmPlanView *
get_view (void)
{
  return sm_ui_find_type (SM_TYPE_PLAN_VIEW);
}

static const SmPlanSection *
get_section (int number)
{
  return sm_plan_find_section (sm_plan_view_get_plan (get_view ()), number);
}

static void
point_at (SmPoint point)
{
  sm_ui_point_at (GTK_WIDGET (get_view ()), sm_plan_view_locate (get_view (), point));
}

static void
point_at_section (int number)
{
  point_at ((SmPoint){ get_section (number)->box.x + 3, get_section (number)->box.y + 1 });
}

static void
point_at_figure (int section)
{
  point_at (g_array_index (get_section (section)->figures, SmFigure, 0).centre);
}

/* The pause keeps it from being half of a double click. */
static void
click (void)
{
  sm_ui_xdotool ("sleep 0.5 mousedown 1 mouseup 1");
}

static void
test_by_mouse (void)
{
  sm_ui_start_on (SM_TEST_MAPS, START "; resolver table");
  sm_assert_shown ("To Long hall");
  point_at_section (3);
  click ();
  sm_assert_state (sm_ui_game (), "heroes.0.at=airlock");
  point_at_section (2);
  click ();
  sm_assert_state (sm_ui_game (), "heroes.0.at=hall heroes.0.walks=0");

  point_at_figure (3);
  click ();
  sm_ui_keys ("Return 3");
  sm_assert_state (sm_ui_game (), "enemies.0.health=1 heroes.0.at=hall");

  point_at_figure (5);
  sm_ui_xdotool ("mousedown 1");
  point_at_section (2);
  point_at_section (4);
  sm_ui_xdotool ("mouseup 1");
  sm_assert_state (sm_ui_game (), "enemies.1.at=baggage heroes.0.actions=1");
}

static void
test_by_keys (gconstpointer zoom)
{
  g_settings_set_int (sm_ui_settings (), "zoom", GPOINTER_TO_INT (zoom));
  sm_ui_start_on (SM_TEST_MAPS, START);
  g_assert_cmpint (get_view () != NULL, ==, GPOINTER_TO_INT (zoom) == 100);
  sm_ui_keys ("w");
  sm_assert_fits ("map-walks");
  sm_ui_keys ("2 alt+w 4 Down");
  sm_assert_shown ("A locker");
  sm_assert_essentials_in_view ();
  sm_assert_fits ("map-story-card");

  sm_ui_keys ("j b 1 j 2 5");
  sm_assert_state (sm_ui_game (), "heroes.0.at=baggage heroes.1.at=gantry enemies.1.at=airlock");
  sm_ui_keys ("k 3 6 j a 7 j a 6");
  sm_assert_state (sm_ui_game (), "map.closed=[] map.hidden=[6]");
  sm_ui_keys ("Return");
  sm_assert_state (sm_ui_game (), "map.hidden=[] enemies.0.at=nest");
  sm_ui_keys ("ctrl+z");
  sm_ui_keys ("n");
  sm_assert_shown ("Pump room to Long");
  sm_ui_keys ("Down");
  sm_assert_essentials_in_view ();
  sm_assert_fits ("map-enemy-turn");

  sm_ui_keys ("alt+1 o Down");
  sm_assert_in_view (GTK_WIDGET (get_view ()));
  sm_assert_fits ("map-plan");
  sm_ui_keys ("Escape F11");
  g_assert_true (GPOINTER_TO_INT (zoom) > 100 || get_view () != NULL);
  sm_assert_fits ("map-television");
}

static void
test_a_letter_of_the_pack_wins (void)
{
  g_autofree char *xml = g_markup_printf_escaped (
      "<pack format='1' id='w' extends='%s'><attribute id='vision' name='Wits' key='W'/></pack>",
      SM_TEST_MAPS);

  sm_ui_start_on (sm_test_write ("w.xml", xml), START);
  sm_ui_keys ("w 2");
  sm_assert_state (sm_ui_game (), "heroes.0.at=airlock heroes.0.actions=1");
  sm_ui_keys ("alt+w 2");
  sm_assert_state (sm_ui_game (), "heroes.0.at=hall");
}

static void
assert_section_in_view (int number)
{
  SmBox box = get_section (number)->box;
  graphene_point_t first = sm_plan_view_locate (get_view (), (SmPoint){ box.x, box.y });
  graphene_point_t last =
      sm_plan_view_locate (get_view (), (SmPoint){ box.x + box.width, box.y + box.height });

  g_assert_true (gtk_widget_contains (GTK_WIDGET (get_view ()), first.x, first.y));
  g_assert_true (gtk_widget_contains (GTK_WIDGET (get_view ()), last.x, last.y));
  g_assert_cmpfloat (last.x - first.x, >, 100);
}

static void
test_a_large_map_follows_the_hero (void)
{
  g_autofree char *xml = sm_test_grid_xml (10, 6, 26);

  sm_ui_start_on (sm_test_write ("grid.xml", xml),
                  SM_TEST_PARTY "; enemies auto-hit; mission m; hero place Bo 60");
  sm_ui_keys ("alt+1");
  assert_section_in_view (1);
  sm_ui_keys ("alt+2");
  assert_section_in_view (60);
  sm_ui_keys ("w 5 9");
  sm_assert_state (sm_ui_game (), "heroes.1.at=s58");
  sm_ui_keys ("alt+1 w 2");
  sm_assert_state (sm_ui_game (), "heroes.0.at=s1");
  sm_ui_keys ("n");
  sm_assert_essentials_in_view ();
  sm_assert_fits ("map-large");
  sm_assert_shown ("Ada −");
}

static void
test_a_story_card_without_a_mission (void)
{
  sm_ui_start_on (SM_TEST_MAPS, SM_TEST_PARTY);
  sm_ui_keys ("ctrl+2");
  sm_ui_click ("Loot");
  sm_ui_click ("Ada draws a card");
  sm_assert_state (sm_ui_game (), "heroes.0.items=[pistol,vest,grenade]");
  sm_assert_shown ("something that ticks");
  sm_assert_fits ("map-decks");
}

static void
test_a_shown_number_walks (void)
{
  sm_ui_start ("hero add Ada scout; hero add Bo engineer; mission kittiwake");
  sm_ui_keys ("2");
  sm_assert_state (sm_ui_game (), "heroes.0.at=cargo-deck heroes.0.actions=2");
}

static void
test_no_walk_says_why (void)
{
  sm_ui_start_on (SM_TEST_MAPS, START "; hero set Ada walks 0; hero set Ada actions 0");
  sm_ui_keys ("alt+1 w");
  g_assert_nonnull (sm_session_get_notice (sm_ui_session ()));
  g_assert_false (sm_ui_shows ("Walk to which section?"));
}

/* Without a token, there is one answer to the enemy's attack, and nobody is asked for it. */
static void
test_walks_outlast_an_unasked_answer (void)
{
  sm_ui_start_on (
      SM_TEST_MAPS,
      "hero add Ada scout; variant tokens; mission pump; hero set Ada tokens 0; walk Ada hall; enemy set A attack 9");
  sm_ui_keys ("n");
  g_assert_false (sm_state_is_waiting (sm_ui_state ()));
  sm_assert_shown ("A: Pump room to Long hall");
}

static void
test_the_way_is_told_whole (void)
{
  sm_ui_start ("hero add Ada scout; mission breakers-yard");
  sm_ui_keys ("g");
  sm_assert_shown ("5, beyond Gantry, 4 links away");
  sm_assert_shown ("9, beyond Smeltery, 4 links away");
  sm_test_play (sm_ui_game (), "mission breakers-yard alarm; hero place Ada gate");
  sm_ui_keys ("Escape g");
  sm_assert_shown ("Your cutter: 2 links away, by 10 Conveyor.");
  sm_test_play (sm_ui_game (), "link 2-10 close");
  sm_ui_keys ("Escape g");
  sm_assert_shown ("(heroes only, Athletics 2)");
}

static void
test_enter_after_the_last_ending (void)
{
  sm_ui_start_on (
      SM_TEST_MAPS,
      START "; hero set Ada actions 0; hero set Bo actions 0; hero place Bo nest; option 2 Bo");
  sm_ui_keys ("Return");
  sm_assert_state (sm_ui_game (), "round=1 result=won");
  sm_assert_shown ("Who comes along");
}

static void
test_undo_keeps_the_hero (void)
{
  sm_ui_start_on (SM_TEST_MAPS, START);
  sm_ui_keys ("alt+2 w 2 ctrl+z");
  g_assert_cmpstr (sm_session_get_hero (sm_ui_session ())->name, ==, "Bo");
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_func ("/app/maps/by-mouse", test_by_mouse);
  g_test_add_data_func ("/app/maps/by-keys/100", GINT_TO_POINTER (100), test_by_keys);
  g_test_add_data_func ("/app/maps/by-keys/300", GINT_TO_POINTER (300), test_by_keys);
  g_test_add_func ("/app/maps/a-letter-of-the-pack-wins", test_a_letter_of_the_pack_wins);
  g_test_add_func ("/app/maps/a-large-map-follows-the-hero", test_a_large_map_follows_the_hero);
  g_test_add_func ("/app/maps/a-story-card-without-a-mission", test_a_story_card_without_a_mission);
  g_test_add_func ("/app/maps/a-shown-number-walks", test_a_shown_number_walks);
  g_test_add_func ("/app/maps/no-walk-says-why", test_no_walk_says_why);
  g_test_add_func ("/app/maps/walks-outlast-an-unasked-answer",
                   test_walks_outlast_an_unasked_answer);
  g_test_add_func ("/app/maps/the-way-is-told-whole", test_the_way_is_told_whole);
  g_test_add_func ("/app/maps/enter-after-the-last-ending", test_enter_after_the_last_ending);
  g_test_add_func ("/app/maps/undo-keeps-the-hero", test_undo_keeps_the_hero);
  return g_test_run ();
}
