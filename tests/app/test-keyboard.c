/* Other keyboard layouts, and keys that are held down. */
#include "sm-ui.h"

#define PARTY "hero add Ada scout; hero add Bo engineer; enemy add warden"

/* Keycodes, named after what the US layout has there. */
#define KEY_1 "10"
#define KEY_2 "11"
#define KEY_3 "12"
#define KEY_4 "13"
#define KEY_MINUS "20"
#define KEY_Q "24"
#define KEY_O "32"
#define KEY_P "33"
#define KEY_A "38"
#define KEY_S "39"
#define KEY_D "40"
#define KEY_H "43"
#define KEY_K "45"
#define KEY_SEMICOLON "47"
#define KEY_Z "52"
#define KEY_V "55"
#define KEY_N "57"

static void
test_letters (gconstpointer layouts)
{
  sm_ui_start (PARTY);
  sm_ui_use_layout (layouts);
  sm_ui_keys (KEY_H " " KEY_V " " KEY_2);
  sm_assert_step (4, "Bo, Vision");
  sm_ui_keys (KEY_A " " KEY_A);
  sm_assert_step (5, "Bo attacks");
  sm_ui_keys ("ctrl+" KEY_Z);
  g_assert_cmpint (sm_ui_step (), ==, 4);
  sm_ui_keys ("ctrl+shift+" KEY_Z);
  g_assert_cmpint (sm_ui_step (), ==, 5);

  sm_ui_start (PARTY "; variant tokens");
  sm_ui_keys (KEY_P " " KEY_3 " " KEY_K);
  sm_assert_shown ("You keep your tokens");
  sm_ui_start (PARTY "; resolver dice; variant symbols");
  sm_ui_keys (KEY_P " " KEY_1 " " KEY_O " " KEY_O);
  sm_assert_shown ("SUCCESS");
}

/* The letters are where the user's own Latin layout has them: on a French one, A is at the US Q. */
static void
test_second_layout (void)
{
  sm_ui_start (PARTY);
  sm_ui_use_layout ("ru,fr");
  sm_ui_keys (KEY_Q " " KEY_Q);
  sm_assert_step (4, "Ada attacks");
}

static void
test_digits (gconstpointer layouts)
{
  sm_ui_start (PARTY);
  sm_ui_use_layout (layouts);
  for (int target = 1; target <= 10; target++)
    {
      sm_ui_xdotool ("key %d", 9 + target);
      g_assert_cmpint (sm_ui_step (), ==, 3 + target);
      g_assert_cmpint (sm_ui_state ()->last.target, ==, target % 10);
    }
  sm_ui_keys ("alt+" KEY_2 " " KEY_V " shift+" KEY_3);
  sm_assert_step (14, "Bo, Vision");
  sm_ui_keys (KEY_MINUS);
  g_assert_cmpint (sm_session_get_selection (sm_ui_session ())->bonus, ==,
                   g_str_equal (layouts, "fr") ? -1 : 1);
  sm_ui_keys ("ctrl+" KEY_3);
  g_assert_cmpstr (sm_window_get_page (sm_ui_window ()), ==, "lab");
  sm_ui_keys ("ctrl+" KEY_1);
  g_assert_cmpstr (sm_window_get_page (sm_ui_window ()), ==, "play");
}

/* German has ß where the US layout has its minus, and needs no help. */
static void
test_latin_layout (void)
{
  sm_ui_start (PARTY);
  sm_ui_use_layout ("de");
  sm_ui_keys (KEY_MINUS " ctrl+" KEY_Z);
  g_assert_cmpint (sm_session_get_selection (sm_ui_session ())->bonus, ==, 0);
  g_assert_cmpint (sm_ui_step (), ==, 3);
}

/* Ф shares its key with A. */
static void
test_own_letter (void)
{
  g_autofree char *mod = sm_test_mod_xml ("<attribute id='vision' name='Vision' key='Ф'/>");

  sm_ui_launch (sm_test_write ("mod.xml", mod));
  sm_test_play (sm_ui_game (), "enemy add drone");
  sm_ui_use_layout ("ru");
  sm_ui_keys (KEY_P " " KEY_A " " KEY_2);
  sm_assert_shown ("Vision 4 against 2");
  sm_ui_keys (KEY_D " " KEY_A);
  sm_assert_state (sm_ui_game (), "last.kind=defend");
}

static void
test_widget_shortcuts (void)
{
  sm_ui_start (PARTY);
  sm_ui_use_layout ("ru");
  sm_ui_keys ("ctrl+" KEY_H " " KEY_N " " KEY_N " ctrl+" KEY_A " " KEY_SEMICOLON);
  sm_assert_shown ("(optional) ж Pick");
  sm_ui_keys ("Escape ctrl+" KEY_3 " ctrl+" KEY_S);
  sm_assert_shown ("The pack is saved");
}

static void
count (int *calls)
{
  (*calls)++;
}

static void
test_held_accelerators (void)
{
  int new_games = 0;

  sm_ui_start (PARTY "; round; round");
  sm_ui_hold ("ctrl+z");
  g_assert_cmpint (sm_ui_step (), ==, 4);
  sm_ui_keys ("ctrl+z");
  sm_ui_hold ("ctrl+y");
  g_assert_cmpint (sm_ui_step (), ==, 4);
  sm_ui_hold ("ctrl+d");
  g_assert_cmpint (sm_ui_step (), ==, 5);

  g_signal_connect_swapped (g_action_map_lookup_action (G_ACTION_MAP (sm_ui_window ()), "new"),
                            "activate", G_CALLBACK (count), &new_games);
  sm_ui_hold ("ctrl+n");
  g_assert_cmpint (new_games, ==, 1);

  sm_ui_start (PARTY);
  sm_ui_use_layout ("ru");
  sm_ui_hold ("ctrl+" KEY_Z);
  g_assert_cmpint (sm_ui_step (), ==, 2);
}

static void
test_held_escape (gconstpointer opener)
{
  sm_ui_start (PARTY "; variant choice");
  sm_ui_keys ("2");
  sm_ui_keys (opener);
  sm_ui_hold ("Escape");
  g_assert_true (SM_IS_WINDOW (sm_ui_top ()));
  g_assert_true (sm_state_is_waiting (sm_ui_state ()));
  sm_ui_keys ("Escape");
  g_assert_false (sm_state_is_waiting (sm_ui_state ()));
}

static void
test_held_enter (void)
{
  sm_ui_start (PARTY "; variant ticks");
  gtk_widget_grab_focus (sm_ui_find ("Variant: *"));
  sm_ui_hold ("Return");
  SM_AWAIT (sm_ui_shows ("Who resolves"));
  g_assert_cmpint (sm_ui_step (), ==, 4);

  sm_ui_keys ("Escape ctrl+b");
  gtk_widget_grab_focus (sm_ui_find ("Blinded"));
  sm_ui_hold ("space");
  g_assert_cmpint (sm_ui_step (), ==, 5);
}

static void
test_what_still_repeats (void)
{
  sm_ui_start (PARTY);
  sm_ui_keys ("v");
  sm_ui_hold ("Right");
  g_assert_cmpint (sm_session_get_selection (sm_ui_session ())->cursor, >, 5);
  sm_ui_keys ("ctrl+h");
  sm_ui_hold ("x");
  sm_assert_shown ("xxxxx");
  sm_ui_keys ("Escape");
  sm_ui_hold ("ctrl+equal");
  g_assert_cmpint (g_settings_get_int (sm_ui_settings (), "zoom"), ==, 300);
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_data_func ("/app/keyboard/letters/russian", "ru", test_letters);
  g_test_add_data_func ("/app/keyboard/letters/greek", "gr", test_letters);
  g_test_add_data_func ("/app/keyboard/letters/hebrew", "il", test_letters);
  g_test_add_data_func ("/app/keyboard/letters/russian-and-us", "ru,us", test_letters);
  g_test_add_data_func ("/app/keyboard/digits/french", "fr", test_digits);
  g_test_add_data_func ("/app/keyboard/digits/czech", "cz", test_digits);
  g_test_add_data_func ("/app/keyboard/held-escape/menu", "ctrl+m", test_held_escape);
  g_test_add_data_func ("/app/keyboard/held-escape/dialog", "ctrl+l", test_held_escape);
  g_test_add_func ("/app/keyboard/second-layout", test_second_layout);
  g_test_add_func ("/app/keyboard/latin-layout", test_latin_layout);
  g_test_add_func ("/app/keyboard/own-letter", test_own_letter);
  g_test_add_func ("/app/keyboard/widget-shortcuts", test_widget_shortcuts);
  g_test_add_func ("/app/keyboard/held-accelerators", test_held_accelerators);
  g_test_add_func ("/app/keyboard/held-enter", test_held_enter);
  g_test_add_func ("/app/keyboard/what-still-repeats", test_what_still_repeats);
  return g_test_run ();
}
