#include "sm-line.h"
#include "sm-moves.h"
#include "sm-test.h"

#define REMEDY "<item id='kit' name='Kit' heals='2' consumable='true'/>"
#define GRENADE                                                                                    \
  "<item id='grenade' attribute='vision' against='will' damage='4' consumable='true'/>"

static void
test_a_fight (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", SM_TEST_PARTY "; resolver table");

  sm_assert_moves (game, NULL, "rest Ada; round");
  sm_test_play (
      game,
      "enemy add drone; enemy add drone; enemy set B health 4; give Ada wrench; give Ada wrench");
  sm_assert_moves (
      game, NULL,
      "attack Ada A pistol; *attack Ada B pistol; attack Ada A wrench; attack Ada B wrench; rest Ada; enemies attack; round");
  sm_test_play (game, "enemy remove B; attack Ada A");
  sm_assert_moves (game, "Bo", "choose 1; choose 2; choose 3; choose 4");
  sm_test_play (game, "choose failure; drop Bo wrench; give Bo pistol");
  sm_assert_moves (game, NULL, "*attack Bo A; rest Bo; enemies attack; round");
  sm_test_play (game, "hero set Bo health 0; drop Ada pistol");
  sm_assert_moves (game, NULL, "attack Ada A wrench; rest Ada; *enemies attack; round");
  sm_test_play (game, "enemies auto-hit; enemies attack");
  sm_assert_moves (game, NULL, "attack Ada A wrench; rest Ada; enemies attack; *round");
}

static void
test_nothing_is_spent_unasked (void)
{
  g_autoptr (SmGame) game =
      sm_test_game (REMEDY GRENADE, SM_TEST_PARTY
                    "; give Bo kit; give Bo grenade; use Bo grenade; enemy add drone");

  sm_assert_moves (game, "Bo",
                   "attack Bo A grenade; *attack Bo A wrench; rest Bo; enemies attack; round");
  sm_test_play (game, "enemy remove A; hero set Ada health 1; hero set Bo health 1");
  sm_assert_moves (game, "Bo", "use Bo kit Ada; use Bo kit; rest Bo; round");
}

static void
test_options_and_cards (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", "mission shaft");

  sm_assert_moves (game, NULL, "option 1; round");
  sm_test_play (game, "hero add Ada scout; variant ticks; deck look 3");
  sm_assert_moves (
      game, NULL,
      "option 1 Ada; option 2 Ada; rest Ada; deck reorder 2 1; deck reorder 3 1 2; round");
  sm_test_play (game, "variant tokens; check Ada physique 3");
  sm_assert_moves (game, NULL, "choose 1; *choose 2; choose 3");
  sm_test_play (game, "undo; variant d20; resolver dice; option 2");
  sm_assert_moves (game, NULL, "");
}

static void
test_awkward_names_survive_spelling (void)
{
  static const char *const names[] = {
    "Bo B",   "O'Neil", "“Doc”", "a\"b", "a\" ‘b’\u00A0c", "back\\slash", "#1",
    "$x `y`", "+2",     "dc=3",  "~"
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const char *const words[] = { "rest", names[i], NULL };
      g_autofree char *line = sm_line_join (words);
      g_auto (GStrv) again = sm_line_split (line, strlen (line), NULL);

      g_assert_true (g_strv_equal ((const char *const *) again, words));
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/moves/a-fight", test_a_fight);
  g_test_add_func ("/table/moves/nothing-is-spent-unasked", test_nothing_is_spent_unasked);
  g_test_add_func ("/table/moves/options-and-cards", test_options_and_cards);
  g_test_add_func ("/table/moves/awkward-names-survive-spelling",
                   test_awkward_names_survive_spelling);
  return g_test_run ();
}
