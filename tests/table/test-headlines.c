/* A player who reads only the headline is told nothing false of the whole step. */

#include "sm-test.h"

#define ROUND_RULE(effect)                                                                         \
  "<mission id='m' actions='1'><on event='round'>" effect "</on>"                                  \
  "<scene id='a' text='A'><spawn enemy='drone'/><option text='On' to='b'/></scene>"                \
  "<scene id='b' text='B' ending='lost'/></mission>"
#define DODGED_ROUND "mission m; resolver table; round; choose success"

#define BURNING                                                                                    \
  "<condition id='burning' name='Burning'><on event='round'><damage amount='1'/></on></condition>"

/* Every card is a success, at a price. */
#define CARDS(price)                                                                               \
  "<deck id='choices'><choice-card results='success success success' copies='9'>" price            \
  "</choice-card></deck>"

#define PISTOL(on) "<item id='pistol' attribute='vision' against='reflex' damage='2'>" on "</item>"
#define SHOT "enemy add drone; resolver table; attack Ada A; choose "

/* Ada has 8 health, and a drone 5. */
static const struct
{
  const char *entries, *script, *verdict, *tone;
} cases[] = {
  { ROUND_RULE (""), DODGED_ROUND, "All safe", "success" },
  { ROUND_RULE ("<heal who='party' amount='1'/>"), DODGED_ROUND, "All safe", "success" },
  { ROUND_RULE ("<damage who='party' amount='1'/>"), DODGED_ROUND, "2 hurt", "failure" },
  { ROUND_RULE ("<damage amount='99'/>"), DODGED_ROUND, "Ada is down", "critical-failure" },
  { ROUND_RULE ("<go to='b'/>"), DODGED_ROUND, "Mission lost", "failure" },
  { BURNING ROUND_RULE ("<inflict condition='burning'/>"), DODGED_ROUND, "1 affected", "failure" },
  { BURNING ROUND_RULE (""),
    "mission m; condition Bo add burning; resolver table; round; choose success", "1 hurt",
    "failure" },
  { BURNING, "condition Bo add burning; round", "1 hurt", "failure" },
  { CARDS ("<damage amount='1'/>"), "variant choice; enemy add drone; enemies attack; choose",
    "1 hurt", "failure" },
  { CARDS ("<damage amount='1'/>"), "variant choice; enemy add drone; defend Ada A; choose",
    "Dodged, but hurt: Ada −1, 7 left", "failure" },
  { CARDS ("<damage amount='8'/>"), "variant choice; check Ada vision 1; choose", "Ada is down",
    "failure" },
  { PISTOL ("<on event='failure'><damage who='other' amount='1'/></on>"), SHOT "failure",
    "Miss: Drone A −1, 4 left", "failure" },
  { PISTOL ("<on event='success'><damage who='other' amount='1'/></on>"), SHOT "success",
    "Hit: Drone A −3, 2 left", "success" },
  { PISTOL ("<on event='success'><damage who='other' amount='9'/></on>"), SHOT "success",
    "Enemy down: Drone A −5, out of play", "success" },
  { PISTOL ("<on event='success'><damage amount='9'/></on>"), SHOT "success", "Ada is down",
    "failure" },
  { "<mission id='m'><scene id='a' text='A'><check text='On' attribute='vision' target='1' success='b' failure='a'/></scene>"
    "<scene id='b' text='B' ending='won' health='-9'/></mission>",
    "mission m; resolver table; option 1; choose success", "Mission won", "success" },
};

static void
test_whole_step (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SmGame) game = sm_test_game (cases[i].entries, SM_TEST_PARTY);
      g_autofree char *verdict = NULL;

      g_test_message ("%s", cases[i].script);
      sm_test_play (game, cases[i].script);
      /* A paused turn keeps what it has come to across a reading of the file. */
      sm_test_play (game, "undo; redo");
      verdict = sm_event_format_verdict (sm_game_event (game));
      g_assert_cmpstr (verdict, ==, cases[i].verdict);
      g_assert_cmpstr (sm_outcome_ids[sm_game_event (game)->tone], ==, cases[i].tone);
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/headlines/whole-step", test_whole_step);
  return g_test_run ();
}
