#include "sm-test.h"

#include <sqlite3.h>

/* SQLite's parser keeps to the standard, where JSON-GLib's also takes what only it would write. */
static void
assert_standard_json (const char *text)
{
  sqlite3 *database;
  sqlite3_stmt *query;

  g_assert_cmpint (sqlite3_open (":memory:", &database), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_prepare_v2 (database, "SELECT json_valid(?)", -1, &query, NULL), ==,
                   SQLITE_OK);
  sqlite3_bind_text (query, 1, text, -1, NULL);
  g_assert_cmpint (sqlite3_step (query), ==, SQLITE_ROW);
  if (!sqlite3_column_int (query, 0))
    g_error ("This is not JSON: %s", text);
  sqlite3_finalize (query);
  sqlite3_close (database);
}

static void
test_plural_phrase (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", SM_TEST_PARTY "; variant ticks; check Ada vision 2");
  g_autofree char *json = sm_event_to_json (sm_game_event (game));
  g_autoptr (SmEvent) event = sm_event_from_json (json);
  g_autofree char *said = sm_event_format (event);

  assert_standard_json (json);
  sm_assert_said (game, said);
}

static void
test_tiny_odds (void)
{
  static const double chances[] = { 1e-8, 1e-10, 1e-20, 1e-100, 2.5e-198, 1.0 / 3, 0, 1 };
  g_autoptr (SmGame) game = sm_test_game ("", SM_TEST_PARTY "; check Ada vision 2");

  for (guint i = 0; i < G_N_ELEMENTS (chances); i++)
    {
      g_autofree char *json = NULL;
      g_autoptr (SmEvent) event = NULL;

      sm_event_last_record (sm_game_event (game))->odds.of[0] = chances[i];
      json = sm_event_to_json (sm_game_event (game));
      assert_standard_json (json);
      event = sm_event_from_json (json);
      g_assert_nonnull (event);
      g_assert_cmpfloat (sm_event_last_record (event)->odds.of[0], ==, chances[i]);
    }
}

static void
test_impossible_states (void)
{
  static const char *const edits[][2] = {
    { "\"health\":8", "\"health\":9" },
    { "\"tokens\":10", "\"tokens\":-1" },
    { "\"scout\"", "\"cook\"" },
    { "\"hand\":4", "\"hand\":3" },
    { "\"label\":\"A\"", "\"label\":\"a\"" },
    { "\"seat\":0", "\"seat\":2" },
    { ",0,", ",1," },
    { "\"variant\":\"choice\"", "\"variant\":null" },
    { "\"variant\":\"choice\"", "\"variant\":\"d20\"" },
    { "\"heroes\":[", "\"heroes\":[7," },
    { "{\"variant\"", "[[[[[[[[[[[[[[[[[[[[[" },
  };
  g_autoptr (SmGame) game =
      sm_test_game ("", SM_TEST_PARTY "; enemy add drone; variant choice; attack Ada A");
  g_autofree char *json = sm_state_to_json (sm_game_state (game));
  g_autoptr (SmState) intact = sm_state_from_json (json, sm_game_state (game)->pack);

  g_assert_nonnull (intact);
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) edited = g_string_new (json);

      g_test_message ("%s", edits[i][1]);
      g_assert_cmpuint (g_string_replace (edited, edits[i][0], edits[i][1], 0), >, 0);
      g_assert_null (sm_state_from_json (edited->str, intact->pack));
    }
}

/* JSON-GLib also reads single quotes and comments, in which a " opens no string. */
static void
test_hidden_nesting (void)
{
  static const char *const starts[] = { "'\"',", "/*\"*/" };
  g_autofree char *brackets = g_strnfill (1000000, '[');

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_autofree char *json = g_strconcat ("[", starts[i], brackets, "\"]", NULL);

      g_assert_null (sm_event_from_json (json));
    }
}

/* Under the sanitizers, this fails if the rest of the letter is looked for past the end. */
static void
test_cut_letter (void)
{
  g_autofree char *json = g_strdup ("{}\xf3");

  g_assert_null (sm_event_from_json (json));
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/store/codec/plural-phrase", test_plural_phrase);
  g_test_add_func ("/store/codec/tiny-odds", test_tiny_odds);
  g_test_add_func ("/store/codec/impossible-states", test_impossible_states);
  g_test_add_func ("/store/codec/hidden-nesting", test_hidden_nesting);
  g_test_add_func ("/store/codec/cut-letter", test_cut_letter);
  return g_test_run ();
}
