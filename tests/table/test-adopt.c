#include "sm-action.h"
#include "sm-test.h"

static void
test_says_what_changed (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<item id='old' name='Old'/>", SM_TEST_PARTY
      "; give Ada old; variant ticks; check Ada vision 1; variant choice; again; choose");

  sm_test_adopt (
      game,
      "<item id='new' name='New'/><deck id='ticks' name='Ticks'><tick-card ticks='1' copies='3'/></deck>");
  sm_assert_said (game, "Changed: Ticks. New: New. Gone: Old. Ticks has other cards now");
  sm_assert_state (
      game, "variant=choice heroes.0.items=[pistol] decks.ticks.draw=3 decks.choices.discard=4");
  sm_test_play (game, "undo");
  sm_assert_state (game, "heroes.0.items=[pistol,old] decks.ticks.draw=26");
  sm_test_play (game, "redo; give Ada new");
}

static void
test_corrections_stay (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "", SM_TEST_PARTY
      "; hero set Ada vision 9; hero set Ada health 3; variant tokens; hero set Ada tokens 6; enemy add drone");

  sm_test_adopt (
      game,
      "<profession id='scout' attributes='3 3 3' defences='1 1 1' health='20'/><variants><tokens id='tokens' start='7'/></variants>"
      "<enemy id='drone' defences='1 1 1' health='2' attack='7' against='will' damage='1'/>");
  sm_assert_state (
      game,
      "heroes.0.attributes={physique:3,vision:9,intelligence:3} heroes.0.health=3 heroes.0.max_health=20 "
      "heroes.0.tokens=3 heroes.1.tokens=7 enemies.0.health=2 enemies.0.attack=7");
}

static void
test_nearly_everything_gone (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "", SM_TEST_PARTY
      "; mission shaft; enemy add drone; attack Ada A; enemy set A health 1; adopt lighthouse");

  sm_assert_said (game, "Ada keeps the same numbers and now counts as Marine");
  sm_assert_state (
      game, "variant=d20 scene=null heroes.0.health=8 heroes.0.items=[] enemies.0.name=Drone");
  sm_test_play (game, "enemies attack; attack Ada A +20; undo; undo");
  sm_assert_refused (game, "adopt", "already plays");
  sm_assert_refused (game, "adopt gone.xml", "Cannot read");
}

static void
test_weapon_is_no_longer_one (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", SM_TEST_PARTY "; enemy add drone; use Ada pistol");

  sm_test_adopt (game, "<item id='pistol'/>");
  g_assert_null (sm_hero_ready_weapon (sm_state_hero (sm_game_state (game), 0)));
  sm_test_play (game, "attack Ada A");
  sm_assert_state (game, "last.attribute=vision");
}

static void
adopt_health (SmGame *game, int health)
{
  g_autofree char *entries = g_strdup_printf (
      "<profession id='scout' attributes='2 4 2' defences='2 4 2' health='%d'/>"
      "<enemy id='drone' defences='2 3 1' health='%d' attack='2' against='reflex' damage='1'/>",
      health, health);

  sm_test_adopt (game, entries);
}

static void
test_no_wound_is_healed (void)
{
  for (int low = 1; low <= 4; low++)
    {
      g_autoptr (SmGame) game = sm_test_game (
          "",
          "hero add Ada scout; hero add Bo scout; hero add Cy scout; hero set Ada health 3; hero set Cy health 0;"
          "enemy add drone; enemy set A health 3");

      adopt_health (game, low);
      sm_test_play (game, "undo; redo");
      adopt_health (game, 16);
      sm_assert_state (game,
                       "heroes.0.health=3 heroes.1.health=16 heroes.2.health=0 enemies.0.health=3");
    }
}

static void
test_a_rest_between_packs_heals (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", "hero add Ada scout; hero set Ada health 3");

  adopt_health (game, 2);
  sm_test_play (game, "mission shaft");
  adopt_health (game, 16);
  sm_assert_state (game, "heroes.0.health=16");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/adopt/says-what-changed", test_says_what_changed);
  g_test_add_func ("/table/adopt/corrections-stay", test_corrections_stay);
  g_test_add_func ("/table/adopt/nearly-everything-gone", test_nearly_everything_gone);
  g_test_add_func ("/table/adopt/weapon-is-no-longer-one", test_weapon_is_no_longer_one);
  g_test_add_func ("/table/adopt/no-wound-is-healed", test_no_wound_is_healed);
  g_test_add_func ("/table/adopt/a-rest-between-packs-heals", test_a_rest_between_packs_heals);
  return g_test_run ();
}
