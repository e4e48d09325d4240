/* The reference games through the real program, and what the terminal shows of a mission. */
#include "sm-library.h"
#include "sm-test.h"

#define EVENING sm_test_source ("tests/reference/evening.xml")

/* Turns "Ann.health" into "heroes.0.health", and "B" into "enemies.1". */
static char *
resolve_path (JsonNode *state, const char *path)
{
  static const char *const sides[][2] = { { "heroes", "name" }, { "enemies", "label" } };
  gsize length = strcspn (path, ".");

  for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
    {
      JsonArray *actors = json_node_get_array (sm_test_member (state, sides[side][0]));

      for (guint i = 0; i < json_array_get_length (actors); i++)
        {
          const char *name = json_object_get_string_member (
              json_array_get_object_element (actors, i), sides[side][1]);

          if (strlen (name) == length && g_str_has_prefix (path, name))
            return g_strdup_printf ("%s.%u%s", sides[side][0], i, path + length);
        }
    }
  return g_strdup (path);
}

static void
assert_claims (const char *claims)
{
  g_auto (SmTestRun) run = sm_test_cli (NULL, "show game --format json");
  g_autoptr (JsonNode) state = json_from_string (run.out, NULL);
  g_auto (GStrv) list = g_strsplit (claims, " ", -1);

  for (guint i = 0; list[i] != NULL; i++)
    {
      g_auto (GStrv) sides = g_strsplit (list[i], "=", 2);
      g_autofree char *path = resolve_path (state, sides[0]);
      JsonNode *node = sm_test_member (state, path);
      g_autofree char *found = node != NULL ? json_to_string (node, FALSE) : g_strdup ("null");

      g_test_message ("%s", sides[0]);
      g_assert_cmpstr (found, ==, sides[1]);
    }
}

static void
test_reference (gconstpointer name)
{
  g_autofree char *path = g_strdup_printf ("tests/reference/%s.txt", (const char *) name);
  g_autofree char *pack = g_strdup_printf ("tests/reference/%s.xml", (const char *) name);
  g_autofree char *script = sm_test_read_text (sm_test_source (path));
  g_auto (GStrv) lines = g_strsplit (g_strchomp (script), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), >, 50);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) sides = g_strsplit (lines[i], "|", 2);
      const char *claims = sides[1] != NULL ? g_strstrip (sides[1]) : "";
      g_auto (SmTestRun) run = { 0 };

      if (lines[i][0] == '#')
        continue;

      g_test_message ("%s", lines[i]);
      run = sm_test_cli (sides[0], "play game --pack '%s' --format json", sm_test_source (pack));
      sm_assert_json (run.out, g_str_equal (claims, "refused") ? "ok=false" : "ok=true");
      if (*claims != '\0' && !g_str_equal (claims, "refused"))
        assert_claims (claims);
    }
}

static void
assert_shows (const char *input, const char *part)
{
  g_auto (SmTestRun) run = sm_test_cli (input, "play game --pack '%s'", EVENING);
  g_autofree char *all = g_strconcat (run.out, run.err, NULL);

  sm_assert_contains (all, part);
}

static void
test_in_words (void)
{
  assert_shows ("hero add Ann scout\nhero add Bo engineer\nresolver dice\nmission pods\n",
                "Objective: Open the lock and clear the dock.\n"
                "option 1: Work on the lock (Hacking against 2).\n"
                "option 2: Search the lockers.\n"
                "option 3: Go through the door. Not now: Open the lock and clear the dock first.\n"
                "Round 1. Air 6, Lock 0 of 2. To act: Ann, Bo.\n");
  assert_shows ("moves Bo\n", "  2  Search the lockers  [option 2 Bo]\n▸ 3  Attack Drone A");
  assert_shows ("moves Bo\nshow\n2\n", "Bo finds: Flare.");
  assert_shows ("99\n", "from 1 to");
  assert_shows ("2\n1\n", "waiting for real dice");
  assert_shows ("roll 4 1 / 11\nmoves\n",
                "Ann tries again: Second look  [ability Ann second-look]");
  assert_shows ("show Bo\n",
                "Jam, 1 left: actions −1 for the target. Once a scene. Costs no action.");
  assert_shows ("list enemies\n",
                "Each round: brings in 1 × Drone (if the number of enemies is at most 1).");
  assert_shows (
      "enemies auto-hit\ncounter air 1\nround\n",
      "The pods: lost in round 1.\nAnn dealt 0 damage and took 1.\nBo dealt 0 damage and took 1.\n"
      "Sleepers rescued 0, Air 0, Lock 0 of 2.\nNext: Homecoming.\nType “continue” to go on.\nType “replay” to play");
  assert_shows ("moves\n", "[replay]");
  assert_shows ("leave\nhero set Ann health 0\nhero set Bo health 0\n", "Every hero is down.");
}

static void
test_recent_games (void)
{
  g_autoptr (SmGame) game = sm_test_saved_game (SM_TEST_PARTY "; mission shaft");
  g_autofree char *data = g_shell_quote (g_get_user_data_dir ());
  g_auto (SmTestRun) run = { 0 };

  g_assert_true (sm_game_run (
      game, &(SmCommand){ (const char *[]){ "round", NULL }, .time = g_get_real_time () }, NULL));
  sm_library_remember (game);
  run = sm_test_cli ("games\nopen 1\n", "XDG_DATA_HOME=%s play other", data);
  sm_assert_contains (run.out, " 1  The lift shaft · Ada, Bo · today\n");
  sm_assert_contains (run.out, "The walkway ends");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_data_func ("/cli/evening/reference", "evening", test_reference);
  g_test_add_data_func ("/cli/evening/maps", "maps", test_reference);
  g_test_add_func ("/cli/evening/in-words", test_in_words);
  g_test_add_func ("/cli/evening/recent-games", test_recent_games);
  return g_test_run ();
}
