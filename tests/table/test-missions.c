#include "sm-test.h"

#define VAULT                                                                                                                                       \
  "<item id='key'/><mission id='vault'><scene id='door' text='t'>"                                                                                  \
  "<option text='Open' to='in' needs='key'/><check text='Pick' skill='hacking' target='1' failure='trap' success='in'/></scene>"                    \
  "<scene id='trap' text='t' health='-2' condition='weakened' items='key'><spawn enemy='drone' count='26'/><option text='Back' to='door'/></scene>" \
  "<scene id='in' text='t' ending='won'/></mission>"

static void
test_start_restores (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "", SM_TEST_PARTY
      "; give Ada wrench; condition Ada add weakened; hero set Ada health 0; enemy add drone;"
      "variant tokens; hero set Ada tokens 1; variant tracks; check Ada vision 1; spend 9;"
      "variant ticks; again; deck look 2; variant d20; round; mission shaft");

  sm_assert_state (
      game,
      "scene=edge round=1 enemies=[] heroes.0.health=8 heroes.0.conditions=[] heroes.0.tokens=10 "
      "heroes/0/pools/tracks/tracks.vision=12 heroes.0.items=[pistol,wrench] decks.ticks.draw=30 decks.ticks.known=0");
}

static void
test_branches (void)
{
  static const char *const cases[][2] = {
    { "roll 1", "scene=fall" },
    { "roll 10", "scene=fall" },
    { "roll 11", "scene=across enemies.1.label=B enemies.2=absent" },
    { "roll 20", "scene=home" },
  };
  g_autoptr (SmGame) game =
      sm_test_game ("", SM_TEST_PARTY "; variant d20; resolver dice; mission shaft; option 2 Bo");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      sm_test_play (game, cases[i][0]);
      sm_assert_state (game, cases[i][1]);
      sm_test_play (game, "undo");
    }
  sm_test_play (game, "undo");
  sm_assert_refused (game, "option 3", "1 to 2");
  sm_test_play (game, "option 1");
  sm_assert_refused (game, "option 1", "mission is over");
  sm_test_play (game, "leave");
  sm_assert_refused (game, "option 1", "No mission");
}

static void
test_criticals_fall_back (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      VAULT, SM_TEST_PARTY "; resolver table; mission vault; option 2; choose critical-success");

  sm_assert_event (game, "title.1=Ada title.2=Pick");
  sm_assert_said (game, "The mission is won");
  sm_test_play (game, "undo; choose critical-failure");
  sm_assert_state (game, "scene=trap");
}

static void
test_scene_effects (void)
{
  g_autoptr (SmGame) game = sm_test_game (VAULT, "resolver table; mission vault; enemy add drone");

  sm_assert_refused (game, "option 2", "Add a hero");
  sm_test_play (game, SM_TEST_PARTY);
  sm_assert_refused (game, "option 1", "No hero holds");
  sm_test_play (game, "option 2 Bo; choose failure");
  sm_assert_said (game, "the limit is 26");
  sm_assert_state (
      game,
      "heroes.0.health=8 heroes.1.health=7 heroes.1.conditions=[weakened] heroes.1.items=[wrench,key] enemies.25.label=Z");
  sm_assert_refused (game, "again", "no action to repeat");
  sm_test_play (game, "option 1; option 1");
  sm_assert_state (game, "scene=in");
}

static void
test_replay_keeps_the_campaign (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<counter id='fame' start='1'/>"
      "<mission id='one'><scene id='a' text='t' ending='won' next='two'><count counter='fame' by='2'/></scene></mission>"
      "<mission id='two'><scene id='b' text='t' ending='lost'><count counter='fame' by='10'/></scene></mission>",
      SM_TEST_PARTY);

  sm_assert_refused (game, "replay", "No mission");
  sm_test_play (game, "mission one; continue; replay; replay");
  sm_assert_state (game, "mission=two counters.fame=13");
  sm_test_play (game, "mission two");
  sm_assert_state (game, "counters.fame=11");
}

static void
test_nobody_standing_cannot_win (void)
{
  g_autoptr (SmPack) shipped = sm_test_pack (SM_DEFAULT_PACK);
  g_autoptr (SmGame) halcyon = sm_game_create (NULL, sm_state_new (shipped, 1), NULL);
  g_autoptr (SmGame) game =
      sm_test_game ("<mission id='m'><scene id='a' text='A'><option text='Out' to='won'/>"
                    "<option text='Hold the door' to='won'><damage amount='99'/></option></scene>"
                    "<scene id='won' text='W' ending='won'/></mission>",
                    "hero add Ada scout; mission m; hero set Ada health 0; option 1");

  sm_assert_state (game, "result=lost wiped_out=true");
  sm_assert_said (game, "Every hero is down.");
  sm_test_play (game, "replay; option 2");
  sm_assert_state (game, "result=won heroes.0.health=0");

  sm_test_play (halcyon, "hero add Ada scout; mission halcyon helm; hero set Ada health 0");
  sm_assert_state (halcyon, "result=lost scene=adrift");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/missions/start-restores", test_start_restores);
  g_test_add_func ("/table/missions/branches", test_branches);
  g_test_add_func ("/table/missions/criticals-fall-back", test_criticals_fall_back);
  g_test_add_func ("/table/missions/scene-effects", test_scene_effects);
  g_test_add_func ("/table/missions/replay-keeps-the-campaign", test_replay_keeps_the_campaign);
  g_test_add_func ("/table/missions/nobody-standing-cannot-win", test_nobody_standing_cannot_win);
  return g_test_run ();
}
