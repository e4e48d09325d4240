/* Scores, and how each method and each resolver plays at the table. */
#include "sm-action.h"
#include "sm-test.h"

static SmAction
parse (const SmGame *game, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  SmAction action;

  g_assert_true (
      sm_command_parse_check ((const char *const *) words, sm_game_state (game), &action, NULL));
  return action;
}

static int
score (const SmGame *game, const char *line)
{
  SmAction action = parse (game, line);
  SmCheck check = sm_action_to_check (&action, sm_game_state (game));

  return sm_check_score (&check);
}

static SmForecast
forecast (const SmGame *game, const char *line)
{
  SmAction action = parse (game, line);

  return sm_action_forecast (&action, sm_game_state (game));
}

static guint
count_choices (const SmGame *game)
{
  return sm_attempt_prompt (&sm_game_state (game)->attempt)->count;
}

static void
test_scores (void)
{
  g_autoptr (SmGame) game =
      sm_test_game ("<item id='visor' attribute='vision' modifier='2'/>", SM_TEST_PARTY);

  g_assert_cmpint (score (game, "Ada vision 1"), ==, 4);
  g_assert_cmpint (score (game, "Ada hacking 1"), ==, 1);
  g_assert_cmpint (score (game, "Ada throwing 1"), ==, 4);
  g_assert_cmpint (score (game, "Bo hacking 1"), ==, 5);
  g_assert_cmpint (score (game, "Bo hacking 1 -9"), ==, 0);
  g_assert_cmpint (score (game, "Bo hacking 1 +99"), ==, 99);
  sm_test_play (
      game, "hero set Ada hacking 0; condition Ada add weakened; give Ada visor; give Ada visor");
  g_assert_cmpint (score (game, "Ada hacking 1"), ==, 2);
  g_assert_cmpint (score (game, "Ada physique 1 +3"), ==, 4);
  g_assert_cmpint (score (game, "Ada handgun 1"), ==, 6);
  sm_assert_refused (game, "check Ada vision 100", "0 to 99");
}

static void
test_zero_dice (void)
{
  static const char *const scripts[] = { "variant go-first; check Ada vision 1 -4",
                                         "variant symbols; again -4", "variant ticks; again -4",
                                         "variant choice; again -4",
                                         "resolver dice; variant symbols; again -4" };
  g_autoptr (SmGame) game = sm_test_game ("", SM_TEST_PARTY "; check Ada vision 0 -4");

  sm_assert_event (game, "checks.0.outcome=success");
  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      sm_test_play (game, scripts[i]);
      sm_assert_event (game, "checks.0.outcome=failure");
    }
}

static void
test_bonus_counts_once (void)
{
  g_autoptr (SmGame) game =
      sm_test_game ("", SM_TEST_PARTY "; variant tokens; check Ada physique 5 +2; choose");

  sm_assert_state (game, "heroes.0.tokens=9");
  sm_test_play (game, "again; choose");
  sm_assert_state (game, "heroes.0.tokens=6");
}

static void
test_drawback_only_if_picked (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<deck id='choices'><choice-card results='failure'/><choice-card results='success' drawback='Ouch' health='-3'/></deck>",
      SM_TEST_PARTY "; variant choice; check Ada physique 1");
  gboolean harmless_first = sm_game_state (game)->attempt.answers[0].values[0] == 0;

  sm_assert_state (game, "decks.choices.hand=2");
  sm_assert_refused (game, "variant ticks", "waiting for an answer");
  sm_assert_refused (game, "choose 3", "1 to 2");
  sm_assert_refused (game, "spend 1", "nothing to spend");
  sm_test_play (game, harmless_first ? "choose 1" : "choose 2");
  sm_assert_state (game, "heroes.0.health=8 decks.choices.hand=0 decks.choices.discard=2");
  sm_assert_event (game, "checks.0.outcome=failure");
  sm_test_play (game, "undo; choose");
  sm_assert_state (game, "heroes.0.health=5");
  sm_assert_said (game, "Ouch");
  sm_assert_refused (game, "choose 1", "No check is waiting");
}

static void
test_single_card_adds_the_modifier (void)
{
  g_autoptr (SmGame) game =
      sm_test_game ("", SM_TEST_PARTY "; variant single; hero set Ada physique 50");

  /* The Scout's Physique column is 0 0 1 1 1 2 2 2 3 3. */
  sm_assert_odds (forecast (game, "Ada physique 2").odds, 0, 0.5, 0.5, 0);
  sm_assert_odds (forecast (game, "Ada physique 2 +1").odds, 0, 0.2, 0.6, 0.2);
  sm_test_play (game, "check Ada physique 9 +11");
  sm_assert_event (game, "checks.0.outcome=critical-success");
}

static void
test_tokens (void)
{
  g_autoptr (SmGame) game =
      sm_test_game ("", SM_TEST_PARTY "; variant tokens; check Ada physique 5");

  sm_assert_refused (game, "spend 4", "0 (Keep), 3 (Pay), 6 (Critical)");
  sm_test_play (game, "choose 1");
  sm_assert_event (game, "checks.0.outcome=failure");
  sm_test_play (game, "again; spend 6");
  sm_assert_event (game, "checks.0.outcome=critical-success");
  sm_test_play (game, "again");
  g_assert_cmpuint (count_choices (game), ==, 2);
  sm_test_play (game, "choose; again");
  g_assert_cmpuint (count_choices (game), ==, 1);
  sm_test_play (game, "choose");
  sm_assert_state (game, "heroes.0.tokens=1");
  g_assert_cmpint (forecast (game, "Ada physique 5").cost, ==, 3);
  sm_test_play (game, "check Ada vision 1; choose 3");
  sm_assert_state (game, "heroes.0.tokens=0");
  sm_test_play (game, "hero set Bo tokens 8; rest Ada");
  sm_assert_state (game,
                   "heroes.0.tokens=3 heroes.1.tokens=9 heroes.0.acted=true heroes.1.acted=false");
  sm_test_play (game, "rest Bo; round");
  sm_assert_state (game, "heroes.0.tokens=4 heroes.1.tokens=10 heroes.0.acted=false round=2");
}

static void
test_critical_tokens_and_refills (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<die id='two' faces='2'/><variants default='t'><tokens id='t' start='9' critical-tokens='1' refill-die='two'/></variants>",
      SM_TEST_PARTY "; check Ada physique 5; choose 3");

  sm_assert_event (game, "checks.0.outcome=critical-success");
  sm_assert_state (game, "heroes.0.pools.t={tokens:6,critical-tokens:0}");
  sm_test_play (game, "again");
  g_assert_cmpuint (count_choices (game), ==, 2);
  sm_test_play (game, "choose; hero set Bo tokens 8; round");
  sm_assert_state (game, "heroes.0.pools.t={tokens:5,critical-tokens:0} heroes.1.tokens=9");
}

static void
test_tracks (void)
{
  g_autoptr (SmGame) game =
      sm_test_game ("", SM_TEST_PARTY "; variant tracks; resolver dice; check Ada physique 5 +1");

  sm_assert_odds (sm_attempt_preview (&sm_game_state (game)->attempt, 3, NULL), 0, 0.625, 0.375, 0);
  sm_assert_refused (game, "spend 7", "0 to 6");
  sm_assert_refused (game, "spend -1", "0 to 6");
  sm_test_play (game, "choose; roll -1");
  sm_assert_event (game, "checks.0.outcome=failure checks.0.odds.1=0.25");
  sm_assert_state (
      game, "heroes/0/pools/tracks/tracks.physique=2 heroes/0/pools/tracks/tracks.vision=12");
  sm_test_play (game, "check Ada physique 4; choose; roll +2");
  sm_assert_event (game, "checks.0.outcome=success");
  sm_test_play (game, "rest Bo");
  sm_assert_state (game, "heroes/0/pools/tracks/tracks.physique=0");
  sm_test_play (game, "rest Ada");
  sm_assert_state (
      game, "heroes/0/pools/tracks/tracks.physique=2 heroes/0/pools/tracks/tracks.vision=12");
}

static void
test_d20 (void)
{
  g_autoptr (SmGame) game =
      sm_test_game ("", SM_TEST_PARTY "; variant d20; resolver dice; check Bo hacking 3; roll 7");

  sm_assert_said (game, "7 plus 10 makes 17, which meets DC 17");
  sm_test_play (game, "check Bo hacking 3 dc=27; roll 7");
  sm_assert_event (game, "checks.0.outcome=critical-failure");
}

static void
test_real_dice (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", SM_TEST_PARTY "; resolver dice; check Ada vision 3");

  sm_assert_refused (game, "roll 12 5", "1 4 6 7 9 12");
  sm_assert_refused (game, "roll 12", "highest 2");
  sm_assert_refused (game, "roll 12 9 / 10 / 3", "no die left");
  sm_assert_refused (game, "choose 1", "real dice");
  sm_test_play (game, "roll 9 12");
  sm_assert_event (game, "checks.0.outcome=null");
  sm_test_play (game, "roll 10");
  sm_assert_event (game, "checks.0.outcome=success checks.0.resolver=dice");
  sm_test_play (game, "again; roll 1 9 4 12 / 2 8 3");
  sm_assert_event (game, "checks.0.outcome=critical-success");
  sm_test_play (game, "variant symbols; check Ada physique 1; roll Blank, FILLED");
  sm_assert_event (game, "checks.0.outcome=critical-success");
}

static void
test_table_resolves (void)
{
  g_autoptr (SmPack) pack = sm_test_mod ("");

  for (guint v = 0; v < pack->variants.len; v++)
    {
      g_autofree char *script = g_strdup_printf (
          SM_TEST_PARTY "; enemy add drone; resolver table; variant %s; attack Ada A",
          ((const SmEntry *) pack->variants.at[v])->id);
      g_autoptr (SmGame) game = sm_test_game ("", script);

      sm_assert_refused (game, "spend 1", "Choose its outcome");
      sm_test_play (game, "choose critical-success");
      sm_assert_state (
          game,
          "enemies.0.health=1 heroes.0.tokens=10 decks.ticks.draw=30 decks.choices.draw=24 open=null");
      sm_assert_event (
          game, "checks.0.resolver=table checks.0.declared=6000000 checks.0.decided=7000000");
    }
}

static void
test_switching_loses_nothing (void)
{
  g_autoptr (SmGame) game =
      sm_test_game ("", SM_TEST_PARTY
                    "; mission shaft; enemy add drone; hero set Bo health 3;"
                    "variant tokens; check Ada physique 4; choose; variant tracks; again; spend 5;"
                    "variant ticks; again; variant d20; rest Ada; variant tokens");

  sm_assert_state (game, "scene=edge enemies.0.label=A heroes.1.health=3 heroes.0.tokens=8 "
                         "heroes/0/pools/tracks/tracks.physique=1 decks.ticks.discard=2");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/checks/scores", test_scores);
  g_test_add_func ("/table/checks/zero-dice", test_zero_dice);
  g_test_add_func ("/table/checks/bonus-counts-once", test_bonus_counts_once);
  g_test_add_func ("/table/checks/drawback-only-if-picked", test_drawback_only_if_picked);
  g_test_add_func ("/table/checks/single-card-adds-the-modifier",
                   test_single_card_adds_the_modifier);
  g_test_add_func ("/table/checks/tokens", test_tokens);
  g_test_add_func ("/table/checks/critical-tokens-and-refills", test_critical_tokens_and_refills);
  g_test_add_func ("/table/checks/tracks", test_tracks);
  g_test_add_func ("/table/checks/d20", test_d20);
  g_test_add_func ("/table/checks/real-dice", test_real_dice);
  g_test_add_func ("/table/checks/table-resolves", test_table_resolves);
  g_test_add_func ("/table/checks/switching-loses-nothing", test_switching_loses_nothing);
  return g_test_run ();
}
