/* Missions, the Decks page, the dialogs and the menus. */
#include "sm-ui.h"

#define PARTY "hero add Ada scout; hero add Bo engineer"
#define ODD_NAME "<b>R&D</b> 'x' %s"

static void
assert_no_dialog (void)
{
  g_assert_true (SM_IS_WINDOW (sm_ui_top ()));
  sm_assert_focus ();
}

static void
test_mission (void)
{
  sm_ui_start (PARTY "; resolver table");
  sm_ui_click ("Missions");
  sm_ui_click ("Start: The silence*");
  sm_assert_shown ("The freighter Halcyon");
  sm_ui_click ("Bo, Engineer*");
  sm_ui_click ("Override the lock*");
  sm_ui_click ("win.choice(2)");
  sm_assert_shown ("Two drones drop");
  sm_ui_keys ("a a 4 a b 4 1");
  sm_assert_shown ("Frost covers");
  sm_ui_keys ("1 4 1");
  sm_assert_state (sm_ui_game (), "scene=bridge");
  sm_ui_keys ("1 3");
  sm_assert_shown ("forty small lights");
  sm_ui_keys ("m");
  sm_ui_click ("Play without a mission");
  sm_assert_state (sm_ui_game (), "scene=null");
}

static void
test_decks (void)
{
  const SmPile *pile;
  guint third;

  sm_ui_start (PARTY "; variant ticks; check Ada vision 2");
  sm_ui_click ("Decks");
  sm_assert_shown ("Tick deck. Draw pile: 32. In hand: 0. Discards: 4.");
  g_assert_null (sm_ui_find ("Move to top"));
  sm_ui_click ("Look at the top 3");
  third = sm_pile_top (sm_state_pile (sm_ui_state ()))[2];
  sm_ui_click ("win.run(['deck', 'reorder', '3'*");
  pile = sm_state_pile (sm_ui_state ());
  g_assert_cmpuint (sm_pile_top (pile)[0], ==, third);
  g_assert_cmpint (sm_ui_step (), ==, 6);
  sm_ui_click ("Put on top");
  sm_assert_shown ("Draw pile: 33.");
  sm_ui_click ("Shuffle everything");
  sm_assert_shown ("Draw pile: 36.");
  sm_ui_click ("Choice deck");
  sm_assert_shown ("Choice deck. Draw pile: 36.");
  sm_ui_keys ("2");
  g_assert_cmpstr (sm_window_get_page (sm_ui_window ()), ==, "play");
}

static void
test_odd_name (void)
{
  sm_ui_start ("hero add A_a doctor; enemy add warden");
  sm_ui_keys ("ctrl+h");
  sm_ui_type (ODD_NAME);
  sm_ui_click ("Scout: *");
  sm_assert_shown (ODD_NAME " 9 / 9");
  sm_ui_keys ("a a");
  sm_assert_shown (ODD_NAME " attacks");
  sm_ui_keys ("ctrl+z");
  sm_assert_contains (sm_session_get_notice (sm_ui_session ()), ODD_NAME);
  sm_assert_shown (sm_session_get_notice (sm_ui_session ()));
  sm_ui_keys ("alt+2");
  sm_ui_click ("win.edit-enemy::A");
  sm_assert_shown (ODD_NAME " attacks with");
  sm_ui_keys ("Escape ctrl+l");
  sm_assert_shown (ODD_NAME " joins");
  sm_ui_keys ("Escape ctrl+b");
  sm_assert_shown (" Name " ODD_NAME);
  sm_ui_click ("Pistol. *");
  sm_assert_shown ("Pass to A_a");
  sm_ui_keys ("Escape Escape h ctrl+b");
  sm_ui_click ("Health pack ×2. *");
  sm_assert_shown ("Use on " ODD_NAME);
  sm_ui_click ("Pass to " ODD_NAME);
  sm_assert_state (sm_ui_game (), "heroes.1.items=[pistol,health-pack]");
  sm_ui_keys ("Escape m");
  sm_assert_shown ("Scout: " ODD_NAME);
}

static void
test_add_hero (void)
{
  sm_ui_launch (NULL);
  sm_ui_keys ("ctrl+h Return Return");
  SM_AWAIT (sm_ui_step () == 1);
  sm_ui_settle ();
  sm_assert_shown ("Scout 2 9 / 9");
  sm_ui_click ("Add a hero");
  sm_ui_type ("scout");
  sm_ui_click ("Doctor: *");
  sm_assert_shown (sm_session_get_notice (sm_ui_session ()));
  g_assert_cmpint (sm_ui_step (), ==, 1);
  sm_ui_keys ("Escape");
  assert_no_dialog ();
}

static void
test_board (void)
{
  sm_ui_start (PARTY);
  sm_ui_click ("Board");
  sm_ui_fill ("Name", "Eve");
  sm_ui_click ("Blinded");
  sm_ui_fill ("Health", "5");
  sm_ui_click ("Raise: Physique");
  sm_ui_click ("Trained in Melee");
  sm_ui_click ("Pistol. *");
  sm_ui_click ("Drop");
  sm_ui_click ("Give an item");
  sm_ui_click ("Health pack: *");
  sm_assert_state (
      sm_ui_game (),
      "heroes.0.name=Eve heroes.0.conditions=[blinded] heroes.0.health=5 "
      "heroes.0.attributes.physique=3 heroes.0.skills.melee=0 heroes.0.items=[health-pack]");
  sm_ui_click ("Use: Health pack");
  sm_assert_shown ("9 / 9");
  sm_ui_keys ("ctrl+b");
  sm_ui_click ("Remove this hero");
  assert_no_dialog ();
  sm_assert_state (sm_ui_game (), "heroes.0.name=Bo heroes.0.health=10 heroes.1=absent");
}

static void
test_enemies (void)
{
  sm_ui_start (PARTY);
  sm_ui_click ("Add an enemy");
  sm_ui_click ("Turret: *");
  sm_ui_keys ("ctrl+e");
  sm_ui_fill ("Name", "Mimic");
  sm_ui_click ("3: attacks Will");
  sm_ui_fill ("Health", "30");
  sm_assert_shown ("Mimic 30 / 30");
  sm_ui_click ("win.edit-enemy::B");
  sm_ui_fill ("Health", "20");
  sm_assert_state (sm_ui_game (), "enemies.1.health=20 enemies.1.against=will");
  sm_ui_fill ("Will", "0");
  sm_assert_shown ("Physique against Will, 100%");
  sm_ui_click ("Physique against Will*");
  assert_no_dialog ();
  sm_assert_shown ("Ada attacks Mimic B");
  sm_ui_click ("win.edit-enemy::A");
  sm_ui_click ("Remove this enemy");
  assert_no_dialog ();
  sm_assert_state (sm_ui_game (), "enemies.0.label=B enemies.1=absent");
  sm_ui_click ("win.edit-enemy::B");
  sm_ui_fill ("Health", "1");
  sm_ui_click ("Lower: Health");
  assert_no_dialog ();
  sm_assert_state (sm_ui_game (), "enemies=[]");
}

static void
test_log (void)
{
  sm_ui_start (PARTY);
  for (int i = 0; i < 60; i++)
    sm_test_play (sm_ui_game (), "round");
  sm_ui_keys ("ctrl+l");
  sm_assert_shown ("Round 61 begins");
  g_assert_false (sm_ui_shows ("Ada joins"));
  sm_ui_click ("Show older steps");
  sm_assert_shown ("Ada joins");
}

static void
note_rating (const SmRating *rating, gpointer text)
{
  g_string_append_printf (text, "%d %d %s", rating->speed, rating->tension, rating->note);
}

static void
test_rating (void)
{
  g_autoptr (GString) ratings = g_string_new (NULL);

  sm_ui_start (PARTY);
  sm_ui_keys ("F10");
  sm_ui_click ("Rate this variant…");
  sm_ui_click ("Speed: 4 of 5*");
  sm_ui_fill ("Note", "a dense 2");
  assert_no_dialog ();
  g_assert_true (sm_game_read_ratings (sm_ui_game (), note_rating, ratings, NULL));
  g_assert_cmpstr (ratings->str, ==, "4 3 a dense 2");
}

static void
test_preferences_and_help (void)
{
  sm_ui_start (PARTY);
  sm_ui_keys ("ctrl+comma");
  sm_ui_click ("Dark");
  g_assert_true (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  sm_ui_click ("Play a sound*");
  sm_ui_fill ("Size in percent", "150");
  g_assert_cmpint (g_settings_get_int (sm_ui_settings (), "zoom"), ==, 150);
  sm_ui_keys ("Escape 2 ctrl+question");
  sm_assert_shown ("[V]  Vision");
  sm_ui_keys ("Escape");
  sm_ui_click ("Main menu");
  sm_ui_click ("About Shipmate");
  sm_assert_shown (sm_game_path (sm_ui_game ()));
}

static void
test_bad_files (void)
{
  const char *game = sm_ui_start (PARTY);

  sm_ui_launch (
      sm_test_write ("bad.xml", "<pack format='1' id='bad' extends='shipmate'>\n<dye/></pack>"));
  sm_assert_shown ("bad.xml:2");
  sm_ui_click ("Close");
  gtk_widget_activate_action (GTK_WIDGET (sm_ui_window ()), "win.open-installed", "s",
                              sm_test_scratch ("bad.xml"));
  sm_ui_settle ();
  sm_assert_shown ("The pack cannot be used");
  sm_ui_keys ("Escape");
  sm_ui_launch (sm_test_write ("notes.shipmate", "This is no game."));
  sm_assert_shown ("The game cannot be opened");
  sm_ui_keys ("Escape 2");
  g_assert_cmpstr (sm_game_path (sm_ui_game ()), ==, game);
  g_assert_cmpint (sm_ui_step (), ==, 3);
}

static void
test_games (void)
{
  const char *first = sm_ui_start (PARTY "; round");

  sm_ui_keys ("F10");
  sm_ui_xdotool ("mousemove 500 300 mousedown 1 mouseup 1");
  sm_assert_focus ();
  sm_ui_keys ("F10");
  sm_ui_click ("New game, same party");
  sm_assert_state (sm_ui_game (), "heroes.1.name=Bo round=1");
  sm_ui_keys ("F10");
  sm_ui_click ("Packs*");
  sm_ui_click ("New game from an installed pack*");
  sm_ui_click ("The last lighthouse");
  sm_assert_shown ("Endurance");
  sm_ui_keys ("F10");
  sm_ui_click ("Recent games*");
  sm_ui_click ("Shipmate · Ada, Bo · 1 January 1970");
  g_assert_cmpstr (sm_game_path (sm_ui_game ()), ==, first);
}

static void
test_stages (void)
{
  sm_ui_start (PARTY);
  sm_ui_keys ("ctrl+b");
  sm_ui_click ("Torn suit");
  sm_ui_click ("One more stage of Torn suit");
  sm_assert_state (sm_ui_game (), "heroes.0.stages.torn-suit=2");
  sm_assert_fits ("stages");
}

static void
test_click_on_a_card (void)
{
  g_autoptr (GPtrArray) widgets = NULL;
  guint last;

  sm_ui_start (PARTY "; variant choice; check Ada vision 2");
  widgets = sm_ui_list (sm_window_get_announcer (sm_ui_window ()));
  for (last = widgets->len - 1;
       !g_str_equal (G_OBJECT_TYPE_NAME (widgets->pdata[last]), "SmPieceView");)
    last--;
  sm_ui_point (widgets->pdata[last]);
  sm_ui_xdotool ("click 1");
  sm_assert_said (sm_ui_game (), "Card 4 ");
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_func ("/app/pages/mission", test_mission);
  g_test_add_func ("/app/pages/decks", test_decks);
  g_test_add_func ("/app/pages/odd-name", test_odd_name);
  g_test_add_func ("/app/dialogs/add-hero", test_add_hero);
  g_test_add_func ("/app/dialogs/board", test_board);
  g_test_add_func ("/app/dialogs/enemies", test_enemies);
  g_test_add_func ("/app/dialogs/log", test_log);
  g_test_add_func ("/app/dialogs/rating", test_rating);
  g_test_add_func ("/app/dialogs/preferences-and-help", test_preferences_and_help);
  g_test_add_func ("/app/files/bad", test_bad_files);
  g_test_add_func ("/app/files/games", test_games);
  g_test_add_func ("/app/pages/stages", test_stages);
  g_test_add_func ("/app/pages/click-on-a-card", test_click_on_a_card);
  return g_test_run ();
}
