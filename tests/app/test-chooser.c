/* GTK's own file chooser. It leaks, so it has a program to itself. */
#include "sm-ui.h"

#include "sm-library.h"

#include <glib/gstdio.h>

static void
accept_file (const char *button)
{
  SM_AWAIT (gtk_widget_is_sensitive (sm_ui_find (button)));
  sm_ui_keys ("Return");
}

static void
save_as (const char *path, const char *notice)
{
  SM_AWAIT (GTK_IS_FILE_CHOOSER (sm_ui_top ()));
  sm_ui_keys ("ctrl+a");
  sm_ui_type (path);
  accept_file ("Save");
  SM_AWAIT (!GTK_IS_FILE_CHOOSER (sm_ui_top ()) && sm_ui_shows (notice));
  sm_ui_settle ();
}

static void
test_copy_and_open (void)
{
  const char *copy = sm_test_scratch ("copy.shipmate");
  const char *original = sm_ui_start (SM_TEST_PARTY);

  sm_ui_keys ("ctrl+shift+s");
  save_as (copy, "A copy is saved");
  g_assert_cmpstr (sm_game_path (sm_ui_game ()), ==, original);
  sm_ui_keys ("2 ctrl+o ctrl+l");
  sm_ui_type (copy);
  accept_file ("Open");
  SM_AWAIT (g_str_equal (sm_game_path (sm_ui_game ()), copy));
  g_assert_cmpint (sm_ui_step (), ==, 2);
}

static void
test_large (void)
{
  g_settings_set_int (sm_ui_settings (), "zoom", 300);
  sm_ui_start (SM_TEST_PARTY);
  sm_ui_keys ("ctrl+o");
  g_assert_true (GTK_IS_FILE_CHOOSER (sm_ui_top ()));
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (sm_ui_top ())), <=, 1280);
  sm_ui_keys ("Escape");
}

static void
test_print (void)
{
  const char *path = sm_test_scratch ("cards.pdf");
  g_autofree char *pdf = NULL;

  sm_ui_start (SM_TEST_PARTY);
  sm_ui_keys ("ctrl+3");
  sm_ui_click ("Pack");
  sm_ui_click ("Print…");
  sm_ui_click ("Save the PDF…");
  save_as (path, "is ready");
  pdf = sm_test_read_text (path);
  g_assert_true (g_str_has_prefix (pdf, "%PDF"));
}

static void
test_save_picture (void)
{
  const char *path = sm_test_scratch ("odds.svg");
  g_autofree char *svg = NULL;

  sm_ui_start (SM_TEST_PARTY);
  sm_ui_keys ("ctrl+3");
  sm_ui_await_lab ();
  sm_ui_click ("Save picture: Chance at*");
  save_as (path, "The picture is saved");
  svg = sm_test_read_text (path);
  sm_assert_contains (svg, "</svg>");
}

static void
check_play_on_in_copy (void)
{
  const char *copy = sm_test_scratch ("copy.shipmate");
  g_auto (GStrv) recent = NULL;
  g_autoptr (SmGame) saved = NULL;

  sm_ui_keys ("ctrl+shift+s");
  save_as (copy, "the game goes on in it");
  sm_ui_keys ("2");
  saved = sm_test_open (copy);
  g_assert_cmpint (sm_game_step (saved), ==, 3);
  recent = sm_library_list_recent ();
  g_assert_cmpstr (recent[0], ==, copy);
}

static void
test_copy_of_moved_game (void)
{
  g_assert_no_errno (g_rename (sm_ui_start (SM_TEST_PARTY), sm_test_scratch ("moved")));
  sm_ui_keys ("2");
  sm_assert_shown ("Save a copy to play on.");
  check_play_on_in_copy ();
}

static void
test_copy_of_deleted_game (void)
{
  g_assert_no_errno (g_unlink (sm_ui_start (SM_TEST_PARTY)));
  check_play_on_in_copy ();
}

static void
test_copy_of_unsaved_game (void)
{
  sm_ui_start (SM_TEST_PARTY);
  sm_session_set_game (sm_ui_session (), sm_test_game ("", SM_TEST_PARTY));
  check_play_on_in_copy ();
}

static char *
export_report (const char *button, const char *name)
{
  sm_ui_click (button);
  save_as (sm_test_scratch (name), name);
  return sm_test_read_text (sm_test_scratch (name));
}

static void
test_export (void)
{
  g_autofree char *csv = NULL;
  g_autofree char *json = NULL;

  sm_ui_start (SM_TEST_PARTY "; check Ada vision 2");
  g_assert_true (sm_game_rate (sm_ui_game (), 3, 3, "zäh", NULL));
  sm_ui_keys ("ctrl+3");
  sm_ui_click ("Playtest");
  csv = export_report ("Export CSV…", "report.csv");
  g_assert_true (g_str_has_prefix (csv, "\uFEFFvariant,"));
  sm_assert_contains (csv, "zäh");
  json = export_report ("Export JSON…", "report.json");
  g_assert_false (g_str_has_prefix (json, "\uFEFF"));
  sm_assert_contains (json, "zäh");
}

static void
test_report_of_several_games (void)
{
  const char *other = sm_ui_start (SM_TEST_PARTY "; check Ada vision 2; again");

  sm_ui_start (SM_TEST_PARTY "; check Ada vision 2");
  sm_ui_keys ("ctrl+3");
  sm_ui_click ("Playtest");
  sm_ui_click ("Add a saved game…");
  SM_AWAIT (GTK_IS_FILE_CHOOSER (sm_ui_top ()));
  sm_ui_keys ("ctrl+l");
  sm_ui_type (other);
  accept_file ("Open");
  SM_AWAIT (sm_ui_says ("Checks: 3."));
  sm_ui_settle ();
  sm_ui_click ("This game only");
  SM_AWAIT (sm_ui_says ("Checks: 1."));
}

static void
test_print_warns (void)
{
  sm_ui_start ("hero add A\uF8F0 scout");
  sm_ui_keys ("ctrl+3");
  sm_ui_click ("Pack");
  sm_ui_click ("Print…");
  sm_ui_click ("The boards of this game's heroes");
  sm_ui_click ("Save the PDF…");
  save_as (sm_test_scratch ("boards.pdf"), "warning: The board");
  sm_assert_shown ("U+F8F0");
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_func ("/app/chooser/copy-and-open", test_copy_and_open);
  g_test_add_func ("/app/chooser/large", test_large);
  g_test_add_func ("/app/chooser/print", test_print);
  g_test_add_func ("/app/chooser/copy-of-moved-game", test_copy_of_moved_game);
  g_test_add_func ("/app/chooser/copy-of-deleted-game", test_copy_of_deleted_game);
  g_test_add_func ("/app/chooser/copy-of-unsaved-game", test_copy_of_unsaved_game);
  g_test_add_func ("/app/chooser/save-picture", test_save_picture);
  g_test_add_func ("/app/chooser/export", test_export);
  g_test_add_func ("/app/chooser/report-of-several-games", test_report_of_several_games);
  g_test_add_func ("/app/chooser/print-warns", test_print_warns);
  return g_test_run ();
}
