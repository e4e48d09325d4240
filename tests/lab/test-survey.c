#include "sm-duel.h"
#include "sm-forecast.h"
#include "sm-profile.h"
#include "sm-survey.h"
#include "sm-test.h"

#include <math.h>

typedef double Grid[SM_GRID_SIZE + 1][SM_GRID_SIZE + 1];

/* The chances of success in odds.csv, by score and target. */
static void
read_reference (const char *variant, Grid grid)
{
  g_autofree char *text = sm_test_read_text (sm_test_source ("tests/reference/odds.csv"));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 1; lines[i] != NULL && *lines[i] != '\0'; i++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[i], ",", -1);
      int score = cells[3][0] - '0';
      int target = cells[4][0] - '0';

      if (g_str_equal (cells[0], variant) && score <= SM_GRID_SIZE && target <= SM_GRID_SIZE)
        grid[score][target] = g_ascii_strtod (cells[7], NULL) + g_ascii_strtod (cells[8], NULL);
    }
}

static SmSummary
summarize (const SmPack *pack, const char *id)
{
  return sm_survey_summarize (pack, sm_pack_lookup (pack, SM_KIND_VARIANT, id), NULL);
}

static void
test_tension_and_worth (void)
{
  static const char *const variants[] = { "go-first", "symbols", "ticks", "choice",
                                          "tokens",   "tracks",  "d20" };
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_REFERENCE);

  for (guint v = 0; v < G_N_ELEMENTS (variants); v++)
    {
      SmSummary summary = summarize (pack, variants[v]);
      double tension = 0;
      double score_worth = 0;
      double target_worth = 0;
      Grid grid = { { 0 } };

      read_reference (variants[v], grid);
      for (int score = 1; score <= 5; score++)
        for (int target = 1; target <= 5; target++)
          {
            double p = grid[score][target];

            tension += p > 0 && p < 1 ? -(p * log2 (p) + (1 - p) * log2 (1 - p)) / 25 : 0;
            score_worth += score < 5 ? (grid[score + 1][target] - p) / 20 : 0;
            target_worth += target < 5 ? (grid[score][target + 1] - p) / 20 : 0;
          }
      g_assert_cmpfloat_with_epsilon (summary.tension, tension, 1e-9);
      g_assert_cmpfloat_with_epsilon (summary.score_worth, score_worth, 1e-9);
      g_assert_cmpfloat_with_epsilon (summary.target_worth, target_worth, 1e-9);
    }
}

/* Of two single cards, one wins at every target and one loses. After a shuffle that is a coin
 * toss, and the card that follows is known, so half of all checks are tense. */
static void
test_tension_in_play (void)
{
  g_autoptr (SmPack) pack = sm_test_mod (
      "<deck id='professions'>"
      "<profession-card><row profession='scout' values='9 9 9'/><row profession='engineer' values='9 9 9'/></profession-card>"
      "<profession-card><row profession='scout' values='0 0 0'/><row profession='engineer' values='0 0 0'/></profession-card>"
      "</deck>");

  g_assert_cmpfloat_with_epsilon (summarize (pack, "single").tension, 1, 1e-12);
  g_assert_cmpfloat_with_epsilon (summarize (pack, "single").tension_in_play, 0.5, 1e-12);
  g_assert_true (isnan (summarize (pack, "d20").tension_in_play));
}

/* Scores and targets both average 3. One card in hand, at score 1, is no decision. */
static void
test_effort (void)
{
  static const struct
  {
    const char *variant;
    double pieces, decisions;
  } cases[] = { { "go-first", 6, 0 }, { "symbols", 3, 0 }, { "choice", 3, 0.8 },
                { "single", 1, 0 },   { "tokens", 0, 1 },  { "tracks", 1, 1 } };
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_REFERENCE);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpfloat_with_epsilon (summarize (pack, cases[i].variant).pieces, cases[i].pieces,
                                      1e-12);
      g_assert_cmpfloat_with_epsilon (summarize (pack, cases[i].variant).decisions,
                                      cases[i].decisions, 1e-12);
    }
}

static gboolean
finds (SmPack *pack, const char *variant, const char *finding)
{
  g_autoptr (SmProfile) profile =
      sm_profile_new (pack, sm_pack_lookup (pack, SM_KIND_VARIANT, variant), NULL);

  return strstr (profile->findings, finding) != NULL;
}

static void
test_findings (void)
{
  static const char *const cases[][2] = {
    { "go-first", "A score of 1 can never be critical." },
    { "go-first", "Targets above 3 barely differ." },
    { "symbols", "A target above the score can never be beaten." },
    { "tokens", "no chance at all" },
    { "single", "The Drone can never hit the Scout." },
  };
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_REFERENCE);
  g_autoptr (SmPack) mod = sm_test_mod (
      "<enemy id='drone' name='Drone' defences='2 3 1' health='5' attack='3' against='reflex' damage='1'/>"
      "<deck id='ticks'><tick-card ticks='0' copies='9'/><tick-card ticks='1' copies='9'/></deck>");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_true (finds (pack, cases[i][0], cases[i][1]));
      g_assert_false (finds (pack, "ticks", cases[i][1]));
    }

  /* They follow the numbers, not the method. */
  g_assert_false (finds (mod, "single", cases[4][1]));
  g_assert_true (finds (mod, "ticks", cases[2][1]));
  g_assert_true (finds (mod, "ticks", "No check can be a critical success."));
}

static void
test_by_profession (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_REFERENCE);
  g_autoptr (GArray) map = sm_survey_map (pack, pack->default_variant, pack->professions.at[0]);
  Grid grid = { { 0 } };

  read_reference ("go-first", grid);
  g_assert_cmpuint (map->len, ==, 3);
  g_assert_cmpstr (g_array_index (map, SmMapRow, 1).label, ==, "Vision");
  g_assert_cmpfloat_with_epsilon (sm_odds_success (&g_array_index (map, SmMapRow, 1).cells[2].odds),
                                  grid[4][3], 1e-12);
}

/* The Scout has +8 against DC 17: 9 to 18 hit for 2, and 19 and 20 for 4. From 5 health,
 * E(1) = 1 / 0.6, E(3) = (1 + 0.5 E(1)) / 0.6 and E(5) = (1 + 0.5 E(3) + 0.1 E(1)) / 0.6. */
static void
test_duel (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_REFERENCE);
  const SmVariant *d20 = sm_pack_lookup (pack, SM_KIND_VARIANT, "d20");
  const SmVariant *symbols = sm_pack_lookup (pack, SM_KIND_VARIANT, "symbols");
  g_autoptr (SmPack) mod = sm_test_mod (
      "<enemy id='drone' defences='2 5 1' health='5' attack='2' against='reflex' damage='1'/>");
  g_autoptr (GError) error = NULL;
  SmDuel duel;

  g_assert_true (
      sm_duel_fight (&duel, pack, d20, pack->professions.at[0], NULL, pack->enemies.at[0], NULL));
  g_assert_cmpstr (duel.means->id, ==, "pistol");
  g_assert_cmpfloat_with_epsilon (sm_odds_success (&duel.attack.odds), 0.6, 1e-12);
  g_assert_cmpfloat_with_epsilon (duel.expected_attacks, 485.0 / 108, 1e-12);
  g_assert_cmpfloat_with_epsilon (sm_odds_success (&duel.defence), 0.7, 1e-12);

  g_assert_true (sm_duel_fight (&duel, mod, mod->variants.at[symbols->entry.index],
                                mod->professions.at[0], NULL, mod->enemies.at[0], NULL));
  g_assert_true (isinf (duel.expected_attacks));

  g_assert_false (sm_duel_fight (&duel, pack, d20, pack->professions.at[1],
                                 sm_pack_lookup (pack, SM_KIND_ITEM, "pistol"), pack->enemies.at[0],
                                 &error));
  sm_assert_contains (error->message, "Handgun");
}

static void
test_command (void)
{
  g_auto (SmTestRun) text = sm_test_cli ("", "compare --pack '%s'", SM_TEST_REFERENCE);
  g_auto (SmTestRun) json =
      sm_test_cli ("", "compare --pack '%s' --format json", SM_TEST_REFERENCE);
  g_auto (SmTestRun) duel =
      sm_test_cli ("", "compare --pack '%s' --profession scout --enemy drone", SM_TEST_REFERENCE);

  sm_assert_contains (text.out, "the tension is 0.90.");
  sm_assert_json (json.out,
                  "0.variant=go-first 0.pieces=6 0.tension_in_play=null 5.tension=0 8=absent");
  g_assert_true (g_regex_match_simple ("\nd20 +60% +4.5 ", duel.out, 0, 0));
  g_assert_null (strstr (text.out, "Use "));
}

static void
assert_map_is_play (const SmState *state, guint seat)
{
  g_autoptr (GArray) map =
      sm_survey_map (state->pack, state->variant, sm_state_hero (state, seat)->profession);

  for (guint i = 0; i < state->pack->attributes.len * SM_GRID_SIZE; i++)
    {
      SmAction action = sm_action_check (seat, state->pack->attributes.at[i / SM_GRID_SIZE],
                                         (int) (i % SM_GRID_SIZE) + 1);
      SmOdds play = sm_action_forecast (&action, state).odds;

      sm_assert_odds (g_array_index (map, SmMapRow, i / SM_GRID_SIZE).cells[i % SM_GRID_SIZE].odds,
                      play.of[0], play.of[1], play.of[2], play.of[3]);
    }
}

/* Against 4 the Scout spends 4 of 6 points, and six of the die's eight faces are 0 or more. */
static void
test_profession_as_in_play (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<item id='visor' attribute='vision' modifier='1'/>"
      "<profession id='engineer' attributes='2 2 4' defences='3 2 3' health='9' items='visor'/>",
      SM_TEST_PARTY);
  g_autoptr (SmState) state = sm_state_copy (sm_game_state (game));
  const SmPack *pack = state->pack;
  g_autoptr (GArray) map = sm_survey_map (pack, sm_pack_lookup (pack, SM_KIND_VARIANT, "tracks"),
                                          pack->professions.at[0]);
  g_autofree char *cell = sm_forecast_to_string (&g_array_index (map, SmMapRow, 0).cells[3]);

  g_assert_cmpstr (cell, ==, "75%");
  for (guint i = 0; i < pack->variants.len; i++)
    {
      state->variant = pack->variants.at[i];
      assert_map_is_play (state, 0);
      assert_map_is_play (state, 1);
    }
}

/* With tracks, a check costs its target: the Drone's Reflex of 3, and its attack of 2. */
static void
test_cost_of_defending (void)
{
  const char *command = "compare --profession scout --enemy drone";
  g_auto (SmTestRun) text = sm_test_cli ("", "%s --pack '%s'", command, SM_TEST_REFERENCE);
  g_auto (SmTestRun) json =
      sm_test_cli ("", "%s --pack '%s' --format json", command, SM_TEST_REFERENCE);
  g_auto (SmTestRun) csv = sm_test_cli ("", "%s --format csv", command);

  g_assert_true (g_regex_match_simple ("\nSpend and roll .* 75% +2\n", text.out, 0, 0));
  sm_assert_json (json.out, "0.defend_cost=null 6.variant=tracks 6.hit_cost=3 6.defend_cost=2");
  g_assert_true (
      g_str_has_prefix (csv.out, "variant,means,hit,attacks,defend,hit_cost,defend_cost"));
}

/* The reference pack asks each hero for one jump, and for an attack on a drone and a defence. Under
 * the d20, the scout has 50%, 60% and 70%, and the engineer 50%, 50% and 50%. */
static void
test_asked (void)
{
  g_auto (SmTestRun) all = sm_test_cli ("", "compare --pack '%s' --format json", SM_TEST_REFERENCE);
  g_auto (SmTestRun) scout =
      sm_test_cli ("", "compare --pack '%s' --profession scout --format json", SM_TEST_REFERENCE);
  g_auto (SmTestRun) shipped = sm_test_cli ("", "compare --profession lawyer");

  g_assert_cmpfloat_with_epsilon (sm_test_number (all.out, "7.asked_success"), 0.55, 1e-9);
  g_assert_cmpfloat_with_epsilon (sm_test_number (scout.out, "7.asked_success"), 0.6, 1e-9);
  sm_assert_json (
      all.out,
      "7.rank=1 7.asked_pieces=1 7.asked_foregone=0 5.rank=8 5.asked_foregone=1 5.asked_decisions=1");
  sm_assert_contains (shipped.out, "The Lawyer can never dodge the Hull crawler.");
  g_assert_null (strstr (shipped.out, "The Scout"));
  sm_assert_contains (shipped.out, "gives back 0 to 3 by chance");
}

/* The dart hits as often as the pistol, and ends the fight. After a miss, the pistol takes over. */
static void
test_duel_with_one_throw (void)
{
  g_autoptr (SmPack) pack = sm_test_mod (
      "<item id='dart' attribute='vision' against='reflex' damage='5' consumable='true'/>");
  SmDuel duel;

  g_assert_true (sm_duel_fight (
      &duel, pack, sm_pack_lookup (pack, SM_KIND_VARIANT, "d20"), pack->professions.at[0],
      sm_pack_lookup (pack, SM_KIND_ITEM, "dart"), pack->enemies.at[0], NULL));
  g_assert_cmpfloat_with_epsilon (duel.expected_attacks, 1 + 0.4 * 485 / 108, 1e-12);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/survey/tension-and-worth", test_tension_and_worth);
  g_test_add_func ("/survey/tension-in-play", test_tension_in_play);
  g_test_add_func ("/survey/effort", test_effort);
  g_test_add_func ("/survey/findings", test_findings);
  g_test_add_func ("/survey/by-profession", test_by_profession);
  g_test_add_func ("/survey/duel", test_duel);
  g_test_add_func ("/survey/command", test_command);
  g_test_add_func ("/survey/profession-as-in-play", test_profession_as_in_play);
  g_test_add_func ("/survey/cost-of-defending", test_cost_of_defending);
  g_test_add_func ("/survey/asked", test_asked);
  g_test_add_func ("/lab/survey/duel-with-one-throw", test_duel_with_one_throw);
  return g_test_run ();
}
