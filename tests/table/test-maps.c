/* Laying out, walking, range, and what changes a map. */
#include "sm-action.h"
#include "sm-test.h"

/* 1 dock - 2 hall - 3 lab, which see each other; 4 vault, hidden, past a lock from the lab;
 * 5 loft, up a climb from the hall. */
#define DECK(hall, vault, climb)                                                                   \
  "<map id='deck'><section id='dock' name='Dock' sight='v' spaces='1'/>"                           \
  "<section id='hall' name='Hall' sight='v w' spaces='2'>" hall "</section>"                       \
  "<section id='lab' name='Lab' sight='v'/>"                                                       \
  "<section id='vault' name='Vault' sight='v' hidden='true' text='Dust.'>" vault "</section>"      \
  "<section id='loft' name='Loft' sight='w'/>"                                                     \
  "<link from='dock' to='hall'/><link from='hall' to='lab'/>"                                      \
  "<link id='door' from='lab' to='vault' closed='true'/>"                                          \
  "<link id='ladder' from='hall' to='loft' attribute='physique' target='2'>" climb "</link></map>"
#define PACK(entries, map, scene)                                                                  \
  entries                                                                                          \
      "<mission id='m' actions='2'><counter id='c'/>" map                                          \
      "<map id='yard'><section id='gate'/></map>"                                                  \
      "<scene id='a' text='t' map='deck'>" scene "<option text='Stay' to='b'/></scene>"            \
      "<scene id='b' text='t' map='deck'><option text='Out' to='c'/></scene>"                      \
      "<scene id='c' text='t' map='yard'><open link='door'/><option text='Back' to='a'/>"          \
      "<option text='Home' to='end'/></scene><scene id='end' text='t' ending='won'/></mission>"
#define PLAIN DECK ("", "", "")
#define START SM_TEST_PARTY "; resolver table; enemies auto-hit; mission m"

static void
test_laying_out (void)
{
  g_autoptr (SmGame) game = sm_test_game (PACK ("", PLAIN, ""), START);

  sm_assert_state (game, "map.id=deck map.hidden=[4] heroes.0.at=dock heroes.1.at=dock");
  sm_test_play (
      game, "walk Ada hall; link door open; enemy add drone at=vault; option 1; hero add Cy scout");
  sm_assert_state (
      game, "map.hidden=[] map.closed=[] heroes.0.at=hall heroes.2.at=dock enemies.0.at=vault");
  sm_test_play (game, "option 1");
  sm_assert_state (game, "map.id=yard heroes.0.at=gate enemies=[]");
  sm_test_play (game, "option 1");
  sm_assert_state (game, "map.hidden=[4] map.closed=[[3,4]] heroes.0.at=dock");
  sm_test_play (game, "hero place Ada 4; mission m");
  sm_assert_state (game, "map.hidden=[4] heroes.0.at=dock");
  sm_test_play (game, "leave");
  sm_assert_state (game, "map=null heroes.0.at=null");
  sm_assert_refused (game, "walk Ada 2", "No map is in play");
}

static void
test_cost_of_a_walk (void)
{
  g_autoptr (SmGame) game = sm_test_game (PACK ("", PLAIN, ""), START "; walk Ada 2");

  sm_assert_state (game, "heroes.0.walks=0 heroes.0.actions=2");
  sm_test_play (game, "walk Ada Lab");
  sm_assert_state (game, "heroes.0.actions=1");
  sm_test_play (game, "round; enemy add drone at=lab; walk Ada hall");
  sm_assert_state (game, "heroes.0.walks=1 heroes.0.actions=1 heroes.1.walks=1");
  sm_test_play (game, "walk Ada loft; choose success");
  sm_assert_state (game, "heroes.0.at=loft heroes.0.walks=1 heroes.0.actions=0");
  sm_assert_refused (game, "walk Ada hall", "no action left");
  sm_test_play (game, "rest Bo; rest Bo; walk Bo hall");
  sm_assert_state (game, "heroes.1.at=hall");
}

static void
test_refused_walks (void)
{
  g_autoptr (SmGame) game = sm_test_game (PACK ("", PLAIN, ""), START);

  sm_assert_refused (game, "walk Ada dock", "in Dock already");
  sm_assert_refused (game, "walk Ada lab", "No link leads from Dock to Lab");
  sm_test_play (
      game, "hero place Ada lab; hero place Bo hall; hero set Bo health 0; enemy add drone at=2");
  sm_assert_refused (game, "walk Ada hall", "Hall is full");
  sm_assert_refused (game, "walk Ada 4", "is closed");
  sm_assert_refused (game, "walk Bo dock", "Bo is down");
  sm_test_play (game, "hero place Ada hall; enemy place A dock");
  sm_assert_state (game, "heroes.0.at=hall heroes.0.actions=2 enemies.0.at=dock");
}

static void
test_crossing_with_a_check (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      PACK ("",
            DECK ("", "",
                  "<on event='failure'><count counter='c' by='1'/></on>"
                  "<on event='success'><damage amount='4'/></on>"
                  "<on event='critical-success'><close link='ladder'/></on>"),
            ""),
      START
      "; hero place Ada hall; hero set Ada actions 9; walk Ada loft; choose critical-failure");

  sm_assert_state (game, "heroes.0.at=hall counters.c=1");
  sm_test_play (game, "walk Ada loft; choose critical-success");
  sm_assert_state (game, "heroes.0.at=hall map.closed=[[3,4],[2,5]]");
  sm_test_play (game, "link 2-5 open; walk Ada loft; choose success");
  sm_assert_state (game, "heroes.0.at=loft heroes.0.health=4");
  sm_test_play (game, "walk Ada hall; choose success");
  sm_assert_state (game, "heroes.0.at=loft heroes.0.health=0");
}

static void
test_reveal_and_enter (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      PACK (
          "",
          DECK (
              "",
              "<on event='enter'><count counter='c' by='c + 1'/></on>"
              "<on event='reveal'><count counter='c' by='10'/><damage amount='1'/><spawn enemy='drone'/></on>",
              ""),
          ""),
      START "; link door open; hero place Bo lab; walk Bo 4");

  sm_assert_said (game, "Dust.");
  sm_assert_state (game, "counters.c=21 heroes.0.health=8 heroes.1.health=8 enemies.0.at=vault");
  sm_test_play (game, "hero place Ada lab; walk Ada vault");
  sm_assert_state (game, "counters.c=43 enemies.1=absent");
  sm_test_play (game, "mission m; hero place Bo 4");
  sm_assert_state (game, "counters.c=10 enemies.0.at=vault");
}

static void
test_no_reroll_after_a_reveal (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      PACK (
          "<ability id='luck' uses='9'><reroll/></ability>",
          DECK (
              "", "",
              "<on event='success'><reveal section='vault'/></on><on event='failure'><reveal section='vault'/></on>"),
          "<learn who='party' ability='luck'/>"),
      SM_TEST_PARTY "; mission m; hero place Ada hall; walk Ada loft");

  sm_assert_state (game, "map.hidden=[] retry=absent");
  g_assert_false (sm_test_try (game, "ability Ada luck", NULL));
  sm_test_play (game, "hero place Ada hall; walk Ada loft; ability Ada luck");
}

static void
test_range (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      PACK ("<item id='bow' attribute='vision' against='will' damage='1' range='sight'/>"
            "<ability id='hex' aim='enemy' range='any'><damage who='other' amount='1'/></ability>",
            PLAIN,
            "<give item='bow'/><learn ability='hex'/><spawn enemy='drone' at='loft' health='1'/>"
            "<spawn enemy='drone' at='lab'/><option text='Pry' at='lab'><say text='t'/></option>"),
      START);

  sm_assert_moves (
      game, "Ada",
      "option 2 Ada; *attack Ada B bow; walk Ada hall; ability Ada hex A; ability Ada hex B; rest Ada; round");
  sm_assert_refused (game, "attack Ada A bow", "cannot see");
  sm_assert_refused (game, "attack Ada B physique", "same section");
  sm_assert_refused (game, "option 1 Ada", "Lab");
  sm_test_play (game, "pass Ada pistol Bo; walk Ada hall; attack Ada A bow; choose failure");
  sm_assert_refused (game, "pass Bo pistol Ada", "same section");
  sm_test_play (game, "walk Ada lab; option 1 Ada");
}

static void
test_effects_by_section (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      PACK (
          "<item id='bomb' attribute='vision' against='will' damage='9' range='any'>"
          "<on event='success'><damage who='enemies' at='other' amount='2'/></on></item>",
          PLAIN,
          "<give item='bomb'/><spawn enemy='drone' at='hall' count='3'/><spawn enemy='drone' at='lab'/>"
          "<option text='Pull'><place who='party' section='hall'/>"
          "<count counter='c' by='100 * heroes_at(hall) + 10 * enemies_at(hall) + heroes_at(dock)'/>"
          "<damage who='party' at='dock' amount='3'/></option>"),
      START);

  sm_assert_state (game, "enemies.1.at=hall enemies.2.at=lab enemies.3=absent");
  sm_test_play (game, "attack Ada A bomb; choose success");
  sm_assert_state (game, "enemies.0.label=B enemies.0.health=3 enemies.1.health=5");
  sm_test_play (game, "option 1 Ada");
  sm_assert_state (
      game, "heroes.0.at=hall heroes.1.at=dock counters.c=111 heroes.0.health=8 heroes.1.health=6");
}

static void
test_armour (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<item id='vest' armour='1'/><item id='plate' armour='2'/>"
      "<item id='acid' aim='enemy'><damage who='other' amount='1'/></item>"
      "<enemy id='crab' defences='1 1 1' health='9' attack='1' against='will' damage='3' armour='1'>"
      "<on event='hit'><inflict who='other' condition='weakened'/></on></enemy>",
      SM_TEST_PARTY "; resolver table; enemy add crab; attack Bo A; choose success");

  sm_assert_state (game, "enemies.0.health=9");
  sm_test_play (game, "again; choose critical-success; give Bo acid; use Bo acid A");
  sm_assert_state (game, "enemies.0.health=7");
  sm_test_play (game, "give Ada vest; give Ada plate; defend Ada A; choose critical-failure");
  sm_assert_state (game, "heroes.0.health=4");
  sm_test_play (game, "give Bo plate; enemy set A damage 1; defend Bo A; choose failure");
  sm_assert_state (game, "heroes.1.health=9 heroes.1.conditions=[weakened]");
}

#define RAISING(more)                                                                              \
  more                                                                                             \
      "<mission id='m'><scene id='a' text='t' ending='won' next='shaft'>"                          \
      "<raise trait='vision' by='2'/><raise trait='will' by='-5'/><raise trait='handgun' by='1'/>" \
      "<raise who='party' trait='health' by='3'/></scene></mission>"
#define RAISED                                                                                     \
  "heroes.0.attributes.vision=6 heroes.0.defences.will=0 heroes.0.skills.handgun=1 heroes.0.max_health=11 heroes.1.health=12"

static void
test_raise (void)
{
  g_autoptr (SmGame) game = sm_test_game (RAISING (""), SM_TEST_PARTY "; mission m");

  sm_assert_state (game, RAISED);
  sm_test_play (game, "replay");
  sm_assert_state (game, RAISED);
  sm_test_adopt (game, RAISING ("<item id='new'/>"));
  sm_assert_state (game, RAISED);
  sm_test_play (game, "continue; option 1; replay");
  sm_assert_state (game, RAISED);
}

static void
test_targets_under_a_variant (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      PACK (
          "<under mission='m' variant='symbols' targets='-1'/>", PLAIN,
          "<spawn enemy='drone' at='hall'/><check text='t' attribute='vision' target='4' success='b' failure='b'/>"),
      START "; enemies defend; hero place Ada hall; hero set Ada actions 9");
  static const struct
  {
    const char *line;
    int plain, shifted;
  } checks[] = { { "option 1 Ada", 4, 3 },
                 { "walk Ada loft", 2, 1 },
                 { "attack Ada A physique", 2, 1 },
                 { "defend Ada A", 2, 1 },
                 { "check Ada vision 5", 5, 5 } };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (checks); i++)
    {
      sm_test_play (game, i % 2 == 0 ? "variant go-first" : "variant symbols");
      sm_test_play (game, checks[i / 2].line);
      g_assert_cmpint (
          sm_action_to_check (&sm_game_state (game)->open, sm_game_state (game)).target, ==,
          i % 2 == 0 ? checks[i / 2].plain : checks[i / 2].shifted);
      sm_assert_state (game, "enemies.0.attack=2 enemies.0.defences.fortitude=2");
      sm_test_play (game, "undo");
    }
}

static void
test_adoption (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      PACK (
          "<enemy id='imp' defences='1 1 1' health='3' attack='1' against='will' damage='1'><tactic id='old'/></enemy>",
          PLAIN, ""),
      START
      "; hero place Ada loft; hero place Bo 4; enemy add imp at=loft; link door open; link 1-2 close");

  sm_test_adopt (
      game,
      "<enemy id='imp' defences='1 1 1' health='3' attack='1' against='will' damage='1'/>"
      "<mission id='m' actions='2'><map id='deck'><section id='dock'/><section id='new' hidden='true'/>"
      "<section id='vault' hidden='true'/><section id='lab'/><link from='dock' to='new' closed='true'/>"
      "<link from='dock' to='lab'/><link id='door' from='lab' to='vault' closed='true'/></map>"
      "<scene id='a' text='t' map='deck'><option text='t' to='a'/></scene></mission>");
  sm_assert_state (
      game,
      "heroes.0.at=dock heroes.1.at=vault enemies.0.at=dock enemies.0.tactic=null map.hidden=[2] map.closed=[[1,2]]");
  sm_assert_said (game, "Some sections have new numbers.");
  sm_assert_moves_are_accepted (game);
  sm_test_adopt (
      game,
      "<mission id='m' actions='2'><scene id='a' text='t'><option text='t' to='a'/></scene></mission>");
  sm_assert_state (game, "scene=a map=null heroes.0.at=null");
  sm_assert_moves_are_accepted (game);
  sm_test_play (game, "undo; undo");
  sm_assert_state (game, "heroes.0.at=loft enemies.0.tactic=old");
}

static void
test_a_typed_enemy_in_a_section (void)
{
  g_autoptr (SmGame) game =
      sm_test_game (PACK ("", PLAIN, ""), START "; enemy new Rat 3 2 will 1 1 1 1 at=2");

  sm_assert_state (game, "enemies.0.name=Rat enemies.0.at=hall");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/maps/laying-out", test_laying_out);
  g_test_add_func ("/table/maps/cost-of-a-walk", test_cost_of_a_walk);
  g_test_add_func ("/table/maps/refused-walks", test_refused_walks);
  g_test_add_func ("/table/maps/crossing-with-a-check", test_crossing_with_a_check);
  g_test_add_func ("/table/maps/reveal-and-enter", test_reveal_and_enter);
  g_test_add_func ("/table/maps/no-reroll-after-a-reveal", test_no_reroll_after_a_reveal);
  g_test_add_func ("/table/maps/range", test_range);
  g_test_add_func ("/table/maps/effects-by-section", test_effects_by_section);
  g_test_add_func ("/table/maps/armour", test_armour);
  g_test_add_func ("/table/maps/raise", test_raise);
  g_test_add_func ("/table/maps/targets-under-a-variant", test_targets_under_a_variant);
  g_test_add_func ("/table/maps/adoption", test_adoption);
  g_test_add_func ("/maps/a-typed-enemy-in-a-section", test_a_typed_enemy_in_a_section);
  return g_test_run ();
}
