/* What effects, events and conditions do. The table resolves, so that no test depends on a seed. */
#include "sm-runner.h"
#include "sm-test.h"

#define START SM_TEST_PARTY "; resolver table; enemies auto-hit"
#define ENEMY(id, rules)                                                                           \
  "<enemy id='" id "' defences='2 2 2' health='4' attack='2' against='will' damage='1'>" rules     \
  "</enemy>"

static void
test_each_effect (void)
{
  static const struct
  {
    const char *effects, *claims, *said;
  } cases[] = {
    { "<damage amount='full / 2'/>", "heroes.0.health=4 heroes.0.taken=4", "Ada loses 4 health" },
    { "<damage who='party' amount='99'/><heal who='other' amount='2'/>",
      "heroes.0.health=0 heroes.1.health=2", "Bo regains 2" },
    { "<damage amount='-3'/><say text='Quiet.'/>", "heroes.0.health=8", "Quiet." },
    { "<damage who='enemies' amount='9'/>", "enemies=[] heroes.0.dealt=5", "Drone A is defeated." },
    { "<inflict condition='ill' stages='9'/>", "heroes.0.stages={ill:3}",
      "Ada: Ill, stage 3 of 3" },
    { "<inflict who='party' condition='ill'/><inflict condition='weakened'/><cure/>",
      "heroes.0.conditions=[] heroes.1.conditions=[ill]", "Ada is no longer Weakened" },
    { "<give who='party' item='wrench'/><give who='enemies' item='wrench'/><take who='other' item='wrench'/>",
      "heroes.0.items=[pistol,wrench] heroes.1.items=[wrench]", "Bo gives up: Wrench." },
    { "<learn who='other' ability='trick'/>",
      "heroes.1.abilities={trick:2} heroes.1.learnt=[trick]", "Bo learns: Trick." },
    { "<boost amount='2'/><boost amount='-3'/>", "heroes.0.boost=-1",
      "Ada has −1 on the next check." },
    { "<count counter='heat' by='99'/><count counter='heat' by='-1'/>", "counters.heat=4",
      "Heat: down 1, now 4." },
    { "<spawn enemy='drone' count='heroes' health='enemies(drone) + 6'/>",
      "enemies.1.health=7 enemies.2.max_health=7 enemies.3=absent", "Drone B, C appear." },
    { "<spawn enemy='drone' count='999'/>", "enemies.25.label=Z", "No more enemies fit" },
    { "<dismiss if='has(pistol) = 1 and stage(ill) = 0'/>", "enemies=[] heroes.0.dealt=0",
      "leaves play" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *entries = g_strdup_printf (
          "<counter id='heat' name='Heat' max='5'/><condition id='ill' name='Ill' stages='3'/>"
          "<ability id='trick' name='Trick' uses='2'><boost amount='1'/></ability>"
          "<item id='thing' aim='hero' consumable='true'>%s</item>",
          cases[i].effects);
      g_autoptr (SmGame) game =
          sm_test_game (entries, START "; enemy add drone; give Ada thing; use Ada thing Bo");

      g_test_message ("%s", cases[i].effects);
      sm_assert_state (game, cases[i].claims);
      sm_assert_said (game, cases[i].said);
    }
}

static void
test_pools_and_decks (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<item id='tea'><refill amount='2'/></item><item id='lens'><look count='2'/></item>"
      "<item id='hook'><return/></item>",
      SM_TEST_PARTY "; give Ada tea; give Ada lens; give Ada hook; use Ada lens; use Ada hook");

  sm_test_play (game, "variant tokens; hero set Ada tokens 3; use Ada tea");
  sm_assert_state (game, "heroes.0.tokens=5 decks.ticks.known=0");
  sm_test_play (
      game,
      "variant tracks; hero set Ada tracks.vision 0; hero set Ada tracks.physique 5; use Ada tea");
  sm_assert_state (game,
                   "heroes/0/pools/tracks/tracks.vision=2 heroes/0/pools/tracks/tracks.physique=6");
  sm_test_play (game, "variant ticks; check Ada vision 1; use Ada hook");
  sm_assert_state (game, "decks.ticks.discard=3 decks.ticks.known=1");
  sm_test_play (game, "use Ada lens");
  sm_assert_state (game, "decks.ticks.known=2");
}

/* Each event writes a digit, so the counter shows their order. */
#define DIGIT(n) "<count counter='trace' by='9 * trace + " #n "'/>"

static void
test_order_in_an_attack (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<counter id='trace'/>"
      "<deck id='choices'><choice-card results='success success success'>" DIGIT (1) "</choice-card></deck>" ENEMY (
          "imp",
          "<on event='hurt'>" DIGIT (2) "</on><on event='defeated'>" DIGIT (
              4) "<give who='other' item='wrench'/></on>") "<item id='gun' attribute='vision' against='reflex' damage='2'><on event='success'>" DIGIT (3) "</on></item>",
      SM_TEST_PARTY "; variant choice; give Ada gun; enemy add imp; attack Ada A gun; choose");

  sm_assert_state (game, "counters.trace=123");
  sm_test_play (game, "counter trace 0; resolver table; attack Ada A gun; choose critical-success");
  sm_assert_state (game, "counters.trace=43 heroes.0.items=[pistol,gun,wrench] heroes.0.dealt=4");
  sm_test_play (game, "counter trace 0; enemy add imp; enemy set A health 1; enemy set A health 0");
  sm_assert_state (game, "counters.trace=0 enemies=[]");
}

static void
test_card_defeats_the_opponent (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<deck id='choices'><choice-card results='failure failure failure'><damage who='other' amount='9'/></choice-card></deck>",
      SM_TEST_PARTY
      "; variant choice; enemy add drone; enemy add drone; attack Ada A; choose; defend Bo B; choose");

  sm_assert_state (game, "enemies=[] heroes.1.health=9");
}

static void
test_conditions (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<die id='up' faces='1'/><die id='down' faces='-1'/>"
      "<condition id='dim' attribute='vision' modifier='-1' stages='2' change='down'/>"
      "<condition id='rot' stages='3' change='up'><on event='round'><damage amount='stage'/>"
      "<inflict condition='dim' if='stage = 2'/></on></condition>",
      START
      "; condition Ada add rot; enemy add drone; enemy condition A add dim; enemy condition A add dim");

  sm_assert_refused (game, "enemy condition A add dim", "last stage");
  sm_test_play (game, "attack Ada A");
  sm_assert_said (game, "Ada: 4 against Drone A's 1");
  sm_test_play (game, "undo; round");
  sm_assert_state (game, "heroes.0.health=7 heroes.0.stages={rot:2} enemies.0.stages={dim:1}");
  sm_test_play (game, "round");
  sm_assert_state (game, "heroes.0.health=5 heroes.0.stages={rot:3,dim:1} enemies.0.stages={}");
  sm_test_play (game, "round");
  sm_assert_state (game, "heroes.0.health=2 heroes.0.stages={rot:3}");
  sm_test_play (game, "condition Ada remove rot");
  sm_assert_state (game, "heroes.0.conditions=[]");
}

static void
test_scenes (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<mission id='m'><counter id='visits'/><counter id='firsts'/><counter id='alarms'/>"
      "<when if='visits >= 1'><count counter='alarms' by='10'/></when>"
      "<scene id='hall' text='Hall.'><when if='1'><count counter='visits' by='1'/></when>"
      "<option text='Vault' to='vault'/><option text='Stay' if='has(wrench)'><heal amount='1'/></option>"
      "<option text='Slip' to='vault'><go to='out'/><damage amount='5'/></option></scene>"
      "<scene id='vault' text='Vault.' once='true' health='-1'><count counter='firsts' by='1'/>"
      "<option text='Back' to='hall'/></scene>"
      "<scene id='out' text='A corridor.'><go to='end'/></scene><scene id='end' text='End.'/></mission>",
      START "; mission m; option 1 Bo; option 1; option 1 Bo; option 1");

  sm_assert_state (game, "counters={visits:3,firsts:1,alarms:10} heroes.1.health=8");
  sm_assert_refused (game, "option 2 Ada", "not possible now");
  sm_test_play (game, "option 2");
  sm_assert_state (game, "counters.visits=3 heroes.1.health=9");
  sm_test_play (game, "option 3");
  sm_assert_state (game, "scene=end result=null heroes.0.health=8");
  sm_assert_said (game, "A corridor.");
}

static void
test_loop_is_refused (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<mission id='m'><scene id='a' text='t'><option text='o' to='ping'/></scene>"
      "<scene id='ping' text='t'><go to='pong'/></scene>"
      "<scene id='pong' text='t'><when if='1'><go to='ping'/></when></scene></mission>"
      "<mission id='n' actions='1'><scene id='a' text='t'><spawn enemy='imp'/></scene></mission>" ENEMY (
          "imp", "<on event='hit'><act by='1'/></on>"),
      START "; mission m");

  sm_assert_refused (game, "option 1", "<scene id=\"ping\">");
  sm_assert_refused (game, "option 1", "<scene id=\"pong\"> <when>");
  sm_test_play (game, "mission n");
  sm_assert_refused (game, "round", "<enemy id=\"imp\"> <on>");
}

static void
test_long_step_is_summed_up (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<item id='bomb'><damage who='enemies' amount='5'/><damage who='party' amount='2'/></item>",
      START "; give Ada bomb; enemy add drone; enemy add drone; use Ada bomb");
  g_autofree char *gist = sm_event_format_gist (sm_game_event (game));

  g_assert_cmpstr (
      gist, ==,
      "In all: the party loses 4 health, the enemies lose 10 health, 2 enemies are defeated.");
}

static void
test_every_effect_has_its_runner (void)
{
  guint i;

  for (i = 0; sm_effect_shapes[i] != NULL; i++)
    g_assert_cmpstr (sm_runner_element (i), ==, sm_effect_shapes[i]->element);
  g_assert_null (sm_runner_element (i));
}

static void
test_runs_are_one_line (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<mission id='m'><scene id='a' text='A'><spawn enemy='drone' count='3'/><give who='party' item='pistol'/><give item='wrench'/><give item='wrench'/></scene></mission>",
      SM_TEST_PARTY "; mission m");

  sm_assert_said (
      game,
      "Drone A, B, C appear. Every hero finds: Pistol. Ada finds: Wrench. Ada finds: Wrench.");
  sm_assert_event (game, "tallies.arrived=3");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/effects/each-effect", test_each_effect);
  g_test_add_func ("/table/effects/pools-and-decks", test_pools_and_decks);
  g_test_add_func ("/table/effects/order-in-an-attack", test_order_in_an_attack);
  g_test_add_func ("/table/effects/card-defeats-the-opponent", test_card_defeats_the_opponent);
  g_test_add_func ("/table/effects/conditions", test_conditions);
  g_test_add_func ("/table/effects/scenes", test_scenes);
  g_test_add_func ("/table/effects/loop-is-refused", test_loop_is_refused);
  g_test_add_func ("/table/effects/long-step-is-summed-up", test_long_step_is_summed_up);
  g_test_add_func ("/table/effects/every-effect-has-its-runner", test_every_effect_has_its_runner);
  g_test_add_func ("/table/effects/runs-are-one-line", test_runs_are_one_line);
  return g_test_run ();
}
