/* Actions, the parts of a round, and re-rolls. */
#include "sm-test.h"

#define PACK(mission_rules, scene_rules)                                                                                            \
  "<ability id='luck' name='Luck' uses='2' per='scene'><reroll/></ability>"                                                         \
  "<ability id='stall' aim='enemy'><act who='other' by='-2'/></ability>"                                                            \
  "<ability id='rush' free='true' uses='1' per='round'><act by='1'/></ability>"                                                     \
  "<profession id='scout' name='Scout' attributes='2 4 2' defences='2 4 2' health='8' items='wrench' abilities='luck stall rush'/>" \
  "<mission id='m' actions='2'>" mission_rules                                                                                      \
  "<scene id='a' text='t'><spawn enemy='drone'/>" scene_rules                                                                       \
  "<check text='Jump' attribute='physique' target='1' once='true' success='b' failure='lost'/></scene>"                             \
  "<scene id='b' text='t'><option text='o' to='a'/></scene><scene id='lost' text='t' ending='lost'/></mission>"
#define START SM_TEST_PARTY "; mission m"

static void
test_actions (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      PACK ("", ""), START "; resolver table; rest Ada; check Ada vision 1; choose 3");

  sm_assert_refused (game, "again", "Ada has no action left");
  sm_assert_refused (game, "use Ada wrench A", "no hero “A”");
  sm_assert_moves (game, "Ada", "ability Ada rush; round");
  sm_test_play (
      game, "use Ada wrench; pass Ada wrench Bo; defend Ada A; choose 3; defend Ada A; choose 3");
  sm_assert_state (game, "heroes.0.actions=0 enemies.0.actions=0");
  sm_test_play (game, "ability Ada rush; ability Ada stall A; hero add Cy engineer; round");
  sm_assert_state (
      game,
      "round=2 heroes.0.actions=2 heroes.1.actions=2 heroes.2.actions=2 enemies.0.actions=-1 heroes.0.abilities.rush=1");
  sm_test_play (game, "hero set Ada health 0");
  sm_assert_refused (game, "ability Ada rush", "Ada is down");
  sm_assert_refused (game, "hero set Bo actions 100", "99");
  sm_test_play (game, "option 1");
  sm_assert_state (game, "open.seat=1");
  sm_test_play (game, "choose 3; leave; rest Ada");
  sm_assert_state (game, "heroes.0.actions=null");
  sm_assert_refused (game, "hero set Ada actions 1", "no number called");
}

static void
test_paused_round (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      PACK (
          "<counter id='clock'/><on event='round'><count counter='clock' by='1'/><spawn enemy='drone'/></on>",
          ""),
      START "; resolver table; enemy set A actions 2; round; choose failure");

  sm_assert_state (game, "round=1 counters.clock=0 heroes.0.actions=0 open.label=A");
  sm_test_play (game, "choose failure");
  sm_assert_state (
      game, "round=2 counters.clock=1 heroes.0.health=6 enemies.0.actions=1 enemies.1.actions=1");
  sm_assert_said (game, "1 hurt");
  sm_test_play (game, "undo");
  sm_assert_state (game, "round=1 heroes.0.health=8 enemies.0.actions=2 open=null");
  sm_test_play (game, "redo");
  sm_assert_state (game, "round=2");
}

static void
test_when_comes_before_the_loss (void)
{
  g_autoptr (SmGame) game =
      sm_test_game (PACK ("<when if='standing = 0'><heal who='party' amount='1'/></when>", ""),
                    START "; hero set Ada health 0; hero set Bo health 0");

  sm_assert_state (game, "result=null heroes.1.health=1");
  sm_test_play (game, "hero set Ada health 0; hero set Bo health 0");
  sm_assert_state (game, "result=lost scene=a enemies=[]");
  sm_assert_said (game, "Every hero is down.");
  sm_assert_refused (game, "option 1", "The mission is over.");
  sm_assert_refused (game, "continue", "No mission follows");
}

#define FAIL "roll 1 1 / 11"

static void
test_reroll (void)
{
  g_autoptr (SmGame) game =
      sm_test_game (PACK ("", ""), START "; resolver dice; option 1 Ada +1; " FAIL);

  sm_assert_state (game, "result=lost enemies=[]");
  sm_test_play (game, "ability Ada luck");
  sm_assert_state (
      game,
      "result=null scene=a enemies.0.label=A open.bonus=1 heroes.0.actions=1 heroes.0.abilities.luck=1");
  sm_test_play (game, "roll 12 1 / 2");

  /* The new scene has restored the uses, but only those from before the check count. */
  sm_assert_state (game, "scene=b heroes.0.abilities.luck=2");
  sm_test_play (game, "ability Ada luck; roll 12 1 / 2");
  sm_assert_refused (game, "ability Ada luck", "very next step");
  sm_test_play (game, "undo; undo");
  sm_assert_state (game, "scene=b retry.steps=4");
}

static void
test_reroll_limits (void)
{
  static const char *const spoilers[] = {
    "check Ada vision 1; condition Ada add weakened",
    "check Bo vision 1",
    "rest Ada",
    "round",
    "variant tokens; check Ada vision 5; choose",
    "resolver table; check Ada vision 1; choose 2",
    "variant d20; enemies enemy-acts; defend Ada A",
    "enemies auto-hit; defend Ada A",
  };

  for (guint i = 0; i < G_N_ELEMENTS (spoilers); i++)
    {
      g_autoptr (SmGame) game = sm_test_game (PACK ("", ""), START);

      g_test_message ("%s", spoilers[i]);
      sm_test_play (game, spoilers[i]);
      sm_assert_refused (game, "ability Ada luck", "very next step");
    }
}

static void
test_reroll_keeps_the_deck (void)
{
  g_autoptr (SmGame) game =
      sm_test_game (PACK ("", ""), START "; variant ticks; defend Ada A; ability Ada luck");

  sm_assert_state (game, "decks.ticks.discard=8 enemies.0.actions=0 heroes.0.actions=2");
}

static void
test_adopting (void)
{
  g_autoptr (SmGame) game =
      sm_test_game (PACK ("<counter id='gone'/><counter id='air' start='9'/>",
                          "<option text='Look' once='true'><boost amount='1'/></option>"),
                    START "; option 1; ability Ada rush; counter air 7");

  sm_test_adopt (
      game,
      PACK (
          "<counter id='air' max='5'/><counter id='new' start='2'/>",
          "<option text='First'><boost amount='1'/></option><option text='Look' once='true'><boost amount='1'/></option>"));
  sm_assert_state (
      game, "counters={air:5,new:2} heroes.0.actions=3 heroes.0.boost=1 heroes.0.abilities.rush=0");
  sm_assert_refused (game, "option 2", "once a mission");
  sm_test_adopt (game, "<mission id='m' actions='1'><scene id='z' text='t'/></mission>");
  sm_assert_state (game,
                   "mission=null counters={} done=[] heroes.0.abilities={} heroes.0.actions=null");
}

static void
test_ending_stops_the_round (void)
{
  g_autoptr (SmGame) game =
      sm_test_game (PACK ("<on event='round' if='heroes > 0'><go to='lost'/></on>", ""),
                    "mission m; round; round");

  sm_assert_state (game, "round=3 enemies.0.actions=1");
  sm_test_play (game, SM_TEST_PARTY "; round");
  sm_assert_state (game, "round=3 result=lost");
}

static void
test_reroll_with_an_if (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<ability id='luck' uses='1'><reroll if='has(pistol)'/></ability><item id='clover'><learn ability='luck'/></item>",
      SM_TEST_PARTY "; give Bo clover; use Bo clover; check Bo vision 1");

  sm_assert_refused (game, "ability Bo luck", "only be used if Pistol is carried");
  sm_test_play (game, "give Bo pistol; check Bo vision 1; ability Bo luck");
}

#define ONCE(text) "<option text='" text "' once='true'><boost amount='1'/></option>"

static void
test_adopting_other_options (void)
{
  g_autoptr (SmGame) game =
      sm_test_game (PACK ("", ONCE ("Alpha") ONCE ("Beta")), START "; option 1");

  sm_test_adopt (game, PACK ("", ONCE ("Alpha, reworded") ONCE ("Beta")));
  sm_assert_refused (game, "option 1", "once a mission");
  sm_test_adopt (game, PACK ("", ONCE ("Beta") ONCE ("Alpha, reworded and moved")));
  sm_assert_refused (game, "option 2", "once a mission");
  sm_test_adopt (
      game,
      PACK ("", "<option text='Gamma' once='true'><heal amount='1'/></option>" ONCE ("Beta")));
  sm_test_play (game, "option 1; option 2");
}

static void
test_condition_names_itself (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<condition id='Itch'><on event='round' if='round > 1'><damage amount='1'/></on></condition>",
      SM_TEST_PARTY "; condition Ada add itch; round");

  sm_assert_event (game, "lines=[]");
  sm_test_play (game, "round");
  sm_assert_said (game, "Itch takes effect. Ada loses 1 health");
}

static SmGame *
open_fault (const char *name, const char *script)
{
  g_autofree char *path = g_strdup_printf ("tests/faults/%s.xml", name);
  g_autoptr (SmPack) pack = sm_test_pack (sm_test_source (path));
  SmGame *game = sm_game_create (NULL, sm_state_new (pack, 1), NULL);

  sm_test_play (game, script);
  return game;
}

static void
test_renewal_knows_no_seat (void)
{
  g_autoptr (SmGame) game = open_fault (
      "aura", "hero add A scout; hero add B scout; hero add C scout; condition B add glowing");
  g_autoptr (SmGame) staged = sm_test_game (
      "<die id='less' faces='-1'/>"
      "<condition id='sick' stages='3' change='less'><on event='round'><damage amount='stage'/></on></condition>"
      "<condition id='reek'><on event='round'><inflict who='party' condition='sick' stages='2'/></on></condition>",
      "hero add A scout; hero add B scout; hero add C scout; condition B add reek");

  for (int round = 0; round < 4; round++)
    {
      sm_test_play (game, "round");
      sm_assert_state (game,
                       "heroes.0.stages.dazed=1 heroes.1.stages.dazed=1 heroes.2.stages.dazed=1");
    }
  /* Stage 2, then 2 − 1 + 2, with 2 and 3 damage in the second round and the third. */
  sm_test_play (staged, "round; round; round");
  sm_assert_state (staged, "heroes.0.health=3 heroes.1.health=3 heroes.2.health=3 "
                           "heroes.0.stages.sick=3 heroes.1.stages.sick=3 heroes.2.stages.sick=3");
}

static void
test_spent_when_is_known_by_its_effects (void)
{
  static const char *const edits[][4] = {
    { "<!-- <when", "<when", "</when> -->", "</when>" },
    { "<!-- <when", "<when", "</when> -->\n    <when if=\"round >= 2\"",
      "</when><when if='round > 1'" },
    { "<!-- <when", "<when", "</when> -->\n    <when if=\"round >= 2\"><spawn",
      "</when><when if='round >= 2'><spawn count='2'" },
  };
  g_autofree char *text = sm_test_read_text (sm_test_source ("tests/faults/vault.xml"));

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (SmGame) game = open_fault ("vault", "hero add A scout; mission vault; round");
      g_autoptr (GString) edited = g_string_new (text);
      g_autofree char *adopt = NULL;

      g_assert_cmpuint (g_string_replace (edited, edits[i][0], edits[i][1], 0), ==, 1);
      g_assert_cmpuint (g_string_replace (edited, edits[i][2], edits[i][3], 0), ==, 1);
      adopt = g_strdup_printf ("adopt '%s'", sm_test_write ("vault.xml", edited->str));
      sm_test_play (game, adopt);
      sm_assert_said (game, "Dust falls.");
      sm_assert_state (game, "enemies.0.kind=warden enemies.1=absent");
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/turns/actions", test_actions);
  g_test_add_func ("/table/turns/paused-round", test_paused_round);
  g_test_add_func ("/table/turns/when-comes-before-the-loss", test_when_comes_before_the_loss);
  g_test_add_func ("/table/turns/reroll", test_reroll);
  g_test_add_func ("/table/turns/reroll-limits", test_reroll_limits);
  g_test_add_func ("/table/turns/reroll-keeps-the-deck", test_reroll_keeps_the_deck);
  g_test_add_func ("/table/turns/adopting", test_adopting);
  g_test_add_func ("/table/turns/ending-stops-the-round", test_ending_stops_the_round);
  g_test_add_func ("/table/turns/reroll-with-an-if", test_reroll_with_an_if);
  g_test_add_func ("/table/turns/adopting-other-options", test_adopting_other_options);
  g_test_add_func ("/table/turns/condition-names-itself", test_condition_names_itself);
  g_test_add_func ("/table/turns/renewal-knows-no-seat", test_renewal_knows_no_seat);
  g_test_add_func ("/table/turns/spent-when-is-known-by-its-effects",
                   test_spent_when_is_known_by_its_effects);
  return g_test_run ();
}
