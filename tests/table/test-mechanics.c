/* A pack's own mechanics in play. Real dice say what comes up, so that no test hangs on a seed. */
#include "sm-test.h"

#define CUSTOM(inside) "<variants default='own'><custom id='own'>" inside "</custom></variants>"
#define START SM_TEST_PARTY "; resolver dice"
#define SURGE                                                                                                                                    \
  "<die id='surge'><face marks='skull'/><face copies='2'/><face value='1' copies='2'/><face value='1' name='Bolt' again='true'/></die>" CUSTOM ( \
      "<pool id='dice' die='surge' count='2' highest='2'/><pool id='luck' die='fate' count='1' obstacle='true'/>"                                \
      "<result outcome='success' if='dice + luck >= target' text='{dice} and {luck}, {dice.skull} skulls.'/><result outcome='failure'/>")
#define DIGIT(n) "<count counter='trace' by='9 * trace + " #n "'/>"
#define COSTLY                                                                                     \
  "<counter id='trace'/><die id='d' faces='1 2 3'/>" CUSTOM (                                      \
      "<pool id='p' die='d' count='1'/>"                                                           \
      "<result outcome='success' if='p > 1' name='At a &lt;cost&gt;'><damage amount='p'/>" DIGIT ( \
          2) "</result><result outcome='failure'/>")

static void
test_real_dice (void)
{
  g_autoptr (SmGame) game = sm_test_game (SURGE, START "; check Ada vision 2");
  g_autoptr (SmGame) other = sm_test_game (SURGE, START "; check Ada vision 2; roll 1 6 / 3 / 0");

  sm_assert_refused (game, "roll 1", "give 2 faces");
  sm_assert_refused (game, "roll 1 7", "6 = 1, Bolt, again");
  sm_test_play (game, "roll skull BOLT; roll bolt");
  g_assert_true (sm_state_is_waiting (sm_game_state (game)));
  sm_test_play (game, "roll 4; roll 0");
  sm_assert_said (game, "2 and 0, 0 skulls.");
  sm_assert_event (
      game,
      "checks.0.outcome=success pieces.0.decisive=false pieces.1.decisive=true pieces.2.decisive=false pieces.3.decisive=true pieces.5=absent");

  /* The skull is listed before the blank, so it is the one that is kept. */
  sm_assert_event (other,
                   "checks.0.outcome=failure pieces.0.decisive=true pieces.2.decisive=false");
  sm_assert_said (other, "dice: total 1; luck: total 0; target 2.");
}

static void
test_reopen_between_extra_dice (void)
{
  g_autoptr (SmPack) pack = sm_test_mod (SURGE);
  SmGame *first = sm_game_create (sm_test_scratch ("game"), sm_state_new (pack, 1), NULL);
  g_autoptr (SmGame) game = NULL;

  sm_test_play (first, START "; check Ada vision 2; roll bolt skull; roll bolt");
  sm_game_free (first);
  game = sm_test_open (sm_test_scratch ("game"));
  sm_test_play (game, "roll skull; roll -1");
  sm_assert_said (game, "dice: total 2; luck: total -1");
}

static void
test_twenty_more_at_most (void)
{
  g_autoptr (SmGame) game = sm_test_game (SURGE, START "; check Ada vision 2");

  for (int i = 0; i < 11; i++)
    sm_test_play (game, "roll bolt bolt");
  sm_test_play (game, "roll 0");
  sm_assert_event (game, "checks.0.outcome=success pieces.22.face=0 pieces.23=absent");
}

static void
test_effects (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      COSTLY
      "<enemy id='imp' defences='2 2 2' health='9' attack='2' against='will' damage='1'><on event='hurt'>" DIGIT (
          1) "</on></enemy>"
             "<item id='gun' attribute='vision' against='reflex' damage='2'><on event='success'>" DIGIT (
                 3) "</on></item>",
      START "; give Ada gun; enemy add imp; attack Ada A gun; roll 3");

  sm_assert_state (game, "counters.trace=123 heroes.0.health=5 enemies.0.health=7");
  sm_assert_said (game, "At a <cost>");

  /* An enemy that rolls the same result pays nothing. */
  sm_test_play (game, "counter trace 0; enemies enemy-acts; defend Bo A; roll 3");
  sm_assert_state (game, "counters.trace=0 heroes.1.health=8 enemies.0.health=7");
}

static void
test_seen_cards (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<deck id='d'><card value='1' copies='3'/><card value='5' copies='3'/></deck>"
      "<item id='lens'><look count='6'/></item><item id='hook'><return/></item>" CUSTOM (
          "<pool id='p' deck='d' count='1'/><result outcome='success' if='p >= target'/><result outcome='failure'/>"),
      SM_TEST_PARTY "; give Ada lens; give Ada hook; check Ada vision 3");
  SmOutcome first = sm_game_state (game)->attempt.verdict.outcome;

  sm_assert_state (game, "decks.d.discard=1");
  sm_test_play (game, "use Ada hook; check Ada vision 3");
  sm_assert_event (game, first == SM_SUCCESS
                             ? "checks.0.odds=[0.0,0.0,1.0,0.0] checks.0.outcome=success"
                             : "checks.0.odds=[0.0,1.0,0.0,0.0] checks.0.outcome=failure");
  sm_test_play (game, "use Ada lens");
  sm_assert_state (game, "decks.d.known=5");
  sm_assert_moves_are_accepted (game);
}

static void
test_too_many_states (void)
{
  g_autofree char *xml =
      sm_test_mod_xml ("<die id='d' faces='1 2 4 8 16 32 64 128 256 512 999'/>" CUSTOM (
          "<pool id='a' die='d' count='score'/><pool id='b' die='d' count='score'/>"
          "<result outcome='success' if='a > b'/><result outcome='failure'/>"));
  const char *path = sm_test_write ("mod.xml", xml);
  g_auto (SmTestRun) odds = sm_test_cli ("", "odds --pack '%s' --score 9", path);
  g_auto (SmTestRun) play = sm_test_cli (
      "hero add Ada scout\nhero set Ada vision 9\nodds Ada vision 1\ncheck Ada vision 1\n",
      "play game --pack '%s' --format json", path);
  g_auto (SmTestRun) simulate =
      sm_test_cli ("", "simulate --pack '%s' --score 9 --target 1 --trials 99", path);
  g_auto (SmTestRun) report = sm_test_cli ("", "report game");
  g_auto (GStrv) replies = g_strsplit (play.out, "\n", -1);

  g_assert_cmpint (odds.status, ==, 1);
  sm_assert_contains (odds.err, "1,000,000 states");
  sm_assert_contains (odds.err, "simulate");
  sm_assert_json (replies[2], "ok=true odds=null");
  sm_assert_json (replies[3], "ok=true dice.17.die=d");
  g_assert_cmpint (simulate.status, ==, 0);
  g_assert_cmpint (report.status, ==, 0);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/mechanics/real-dice", test_real_dice);
  g_test_add_func ("/table/mechanics/reopen-between-extra-dice", test_reopen_between_extra_dice);
  g_test_add_func ("/table/mechanics/twenty-more-at-most", test_twenty_more_at_most);
  g_test_add_func ("/table/mechanics/effects", test_effects);
  g_test_add_func ("/table/mechanics/seen-cards", test_seen_cards);
  g_test_add_func ("/table/mechanics/too-many-states", test_too_many_states);
  return g_test_run ();
}
