#include "sm-test.h"

#define PUZZLES "balance --pack '%s' --seed 1 "
#define RUN(arguments)                                                                             \
  sm_test_cli (NULL, PUZZLES arguments, sm_test_source ("tests/lab/puzzles.xml"))

static void
test_rows (void)
{
  g_auto (SmTestRun) json =
      RUN ("--mission route --party scout --games 2000 --variant flat --format json");
  g_auto (SmTestRun) csv =
      RUN ("--mission heal --party novice --games 10 --player careless --format csv");
  double won = sm_test_number (json.out, "0.won");

  sm_assert_json (
      json.out,
      "0.mission=route 0.variant=flat 0.games=2000 0.unfinished=0 0.pieces=1 0.decisions=0 0.foregone=0 0.minutes=null 0.scenes.0.arrived=2000 0.professions.scout.games=2000 1=absent");
  g_assert_cmpfloat (won + sm_test_number (json.out, "0.lost"), ==, 2000);
  g_assert_cmpfloat (sm_test_number (json.out, "0.scenes.0.lost") +
                         sm_test_number (json.out, "0.scenes.1.lost"),
                     ==, 2000 - won);
  /* One check, and a second in the four games of five that pass it. */
  g_assert_cmpfloat_with_epsilon (sm_test_number (json.out, "0.checks"), 1.8, 0.04);
  /* Near 64%, the interval reaches 1.96 × √(0.64 × 0.36 / 2000) to each side. */
  g_assert_cmpfloat_with_epsilon (sm_test_number (json.out, "0.won_high") -
                                      sm_test_number (json.out, "0.won_low"),
                                  0.042, 0.001);
  sm_assert_contains (json.out, "\"unused\":[\"fork option 1\"]");

  g_assert_true (
      g_str_has_prefix (csv.out, "mission,variant,games,won,lost,unfinished,rounds,steps,checks,"));
  sm_assert_contains (csv.out, "\nheal,go-first,10,");
  sm_assert_contains (csv.out, "\nheal,flat,10,");
}

static void
test_threads_change_nothing (void)
{
  g_auto (SmTestRun) one = sm_test_cli (
      NULL,
      "balance --mission kittiwake --heroes 1 --variant ticks --games 250 --seed 5 --threads 1 --format json");
  g_auto (SmTestRun) three = sm_test_cli (
      NULL,
      "balance --mission kittiwake --heroes 1 --variant ticks --games 250 --seed 5 --threads 3 --format json");

  g_assert_cmpstr (one.out, ==, three.out);
  sm_assert_json (one.out, "0.games=250 0.unfinished=0");
}

static void
test_words (void)
{
  g_auto (SmTestRun) run =
      RUN ("--mission race --heroes 1 --games 100 --player careless --variant d20,tokens");

  /* One face of a d20 is not under 5%. Tokens leave nothing to chance. */
  sm_assert_contains (run.out, "Use d20.\nA check has one die or card to read, and 0% of");
  sm_assert_contains (run.out, "Tokens\n  Won: ");
  sm_assert_contains (run.out, "and 100% are foregone");
  g_assert_true (g_regex_match_simple ("Where games are lost .*\nbench +100 ", run.out, 0, 0));
  sm_assert_contains (run.out, "\n4 heroes ");
  g_assert_null (strstr (run.out, "minutes"));
}

static void
test_no_recommendation (void)
{
  g_auto (SmTestRun) unfair = RUN ("--mission hero --party scout --variant tokens,d20 --games 300");
  g_auto (SmTestRun) few = RUN ("--mission hero --party scout --variant tokens,d20 --games 3");
  g_auto (SmTestRun) walkover = RUN ("--mission hero --party scout --variant tokens --games 50");

  sm_assert_contains (unfair.out, "No variant can be recommended yet");
  g_assert_null (strstr (unfair.out, "Go First"));
  sm_assert_contains (few.out, "Use d20.");
  sm_assert_contains (walkover.out, "always won within about two rounds");
}

/* The brute is not in that mission. */
static void
test_noise_is_no_difference (void)
{
  g_auto (SmTestRun) run =
      RUN ("--mission route --party scout --variant flat --vary=brute.health=1-5");

  sm_assert_contains (run.out, "makes no difference that these games can tell");
}

static void
test_cause (void)
{
  g_auto (SmTestRun) run =
      RUN ("--mission weapon --party novice --games 20 --variant symbols --player careless");
  g_autofree char *mod = sm_test_mod_xml (
      "<mission id='m' actions='1'><scene id='a' text='t'><spawn enemy='drone'/></scene></mission><enemy id='drone' name='Drone' defences='2 3 1' health='5' attack='3' against='reflex' damage='1'/>");
  g_auto (SmTestRun) hard = sm_test_cli (
      NULL,
      "balance --pack '%s' --mission m --party engineer --variant symbols --games 5 --player careless",
      sm_test_write ("mod.xml", mod));

  sm_assert_contains (run.out, "Won: ");
  g_assert_null (strstr (run.out, "can never dodge"));
  sm_assert_contains (hard.out, "The Engineer can never dodge the Drone.");
}

static void
test_unfinished (void)
{
  g_auto (SmTestRun) run = RUN ("--mission endless --party scout --variant flat --games 3");
  g_auto (SmTestRun) neither = RUN (
      "--mission shaft --party scout --variant flat --games 3 --player careless --format json");

  sm_assert_contains (run.out, "3 games are unfinished. Play sticks in the scene “");
  sm_assert_json (neither.out, "0.unfinished=3 0.won=0 0.lost=0");
}

/* With one try at 35%, and with two or three as test-player.c works out. */
static void
test_vary (void)
{
  g_auto (SmTestRun) run = RUN (
      "--mission race --party scout --variant flat --games 2000 --vary=Clock.start=1-3 --format json");
  g_auto (SmTestRun) aimed =
      RUN ("--mission race --party scout --variant flat --vary=clock.start --aim 57");

  sm_assert_json (run.out, "0.value=1 1.value=2 2.value=3 3=absent");
  g_assert_cmpfloat_with_epsilon (sm_test_number (run.out, "0.won"), 2000 * 0.35, 80);
  g_assert_cmpfloat_with_epsilon (sm_test_number (run.out, "1.won"), 2000 * (1 - 0.65 * 0.65), 80);
  g_assert_cmpfloat_with_epsilon (sm_test_number (run.out, "1.won_fitted"), 1 - 0.65 * 0.65, 0.04);
  sm_assert_contains (aimed.out, "Nearest to 57%: clock, ");
  sm_assert_contains (aimed.out, " at 2, which by the curve wins");
}

static void
test_keep (void)
{
  g_auto (SmTestRun) run = RUN (
      "--mission reroll --party gambler,gambler --variant flat --games 1 --keep kept --format json");
  g_auto (SmTestRun) shown = sm_test_cli (NULL, "show kept --format json");
  g_auto (SmTestRun) report = sm_test_cli (NULL, "report kept --format json");
  g_auto (SmTestRun) again = RUN ("--mission reroll --games 1 --keep kept");

  sm_assert_json (shown.out, sm_test_number (run.out, "0.won") == 1 ? "result=won" : "result=lost");
  g_assert_cmpfloat (sm_test_number (shown.out, "step"), ==,
                     sm_test_number (run.out, "0.steps") + 1);
  g_assert_cmpfloat (sm_test_number (report.out, "0.checks"), ==,
                     sm_test_number (run.out, "0.checks"));
  sm_assert_json (report.out, "0.seconds_to_verdict=null");
  g_assert_cmpint (again.status, ==, 1);
  sm_assert_contains (again.err, "exists already");
}

/* Thirty checks, a minute apart. */
static void
test_minutes (void)
{
  g_autoptr (SmGame) game = sm_test_saved_game (SM_TEST_PARTY "; variant d20");
  g_auto (SmTestRun) run = { 0 };

  for (gint64 minute = 1; minute <= 30; minute++)
    g_assert_true (
        sm_game_run (game,
                     &(SmCommand){ (const char *[]){ "check", "Ada", "vision", "2", NULL },
                                   .time = minute * G_TIME_SPAN_MINUTE },
                     NULL));
  run = sm_test_cli (
      NULL,
      PUZZLES
      "--mission hero --party scout --games 5 --player careless --report '%s' --format json",
      sm_test_source ("tests/lab/puzzles.xml"), sm_game_path (game));
  sm_assert_json (run.out, "7.variant=d20 7.minutes=1 0.minutes=null");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *arguments;
    int status;
    const char *part;
  } cases[] = {
    { "", 2, "--mission is missing" },
    { "--mission kitiwake", 1, "“kittiwake”" },
    { "--mission kittiwake --party scout,docter", 1, "“doctor”" },
    { "--mission kittiwake --party scout,\xf3", 1, "“\uFFFD”" },
    { "--mission kittiwake --party scout --heroes 2", 2, "either" },
    { "--mission kittiwake --heroes 13", 1, "12" },
    { "--mission kittiwake --player carefull", 2, "“careful”" },
    { "--mission kittiwake --games 2000000", 1, "10000000" },
    { "--mission kittiwake --vary=wardn.health=1-3", 1, "“warden”" },
    { "--mission kittiwake --vary=warden.helth=1-3", 1, "“health”" },
    { "--mission kittiwake --vary=warden.health", 2, "LOW-HIGH" },
    { "--mission kittiwake --vary=warden.health=0-3", 1, "from 1 to 999" },
    { "--mission kittiwake --vary=warden.health=9-3", 2, "rising range" },
    { "--mission kittiwake --vary=warden.health=1-500", 1, "100 values" },
    { "--mission kittiwake --vary=oda_aboard.start=1-2", 1, "With oda_aboard.start at 2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (SmTestRun) run = sm_test_cli (NULL, "balance %s", cases[i].arguments);

      sm_assert_contains (run.err, cases[i].part);
      g_assert_cmpint (run.status, ==, cases[i].status);
    }
}

static void
test_ideas (void)
{
  g_auto (SmTestRun) run = sm_test_cli (
      NULL,
      "balance --pack ideas --mission kittiwake --player careless --games 10 --seed 1 --format json");

  sm_assert_json (run.out, "9.variant=overload 16.variant=low-orbit");
  for (int row = 9; row <= 16; row++)
    {
      g_autofree char *claims = g_strdup_printf ("%d.games=10 %d.unfinished=0", row, row);

      sm_assert_json (run.out, claims);
    }
}

/* One round of a hit for 5 is survived with 6 health, and not with 5. */
static void
test_vary_namesakes (void)
{
  g_autofree char *xml = sm_test_mod_xml (
      "<enemy id='scout' defences='99 99 99' health='5' attack='0' against='will' damage='5'/>"
      "<mission id='m' actions='1'><scene id='a' text='A'><spawn enemy='scout'/><on event='round'><go to='b'/></on></scene>"
      "<scene id='b' text='B' ending='won'/></mission>");
  const char *command =
      "balance --pack mod.xml --mission m --party scout --variant d20 --enemies auto-hit --player careless --games 10 --format json --vary";
  g_auto (SmTestRun) unclear = { 0 };
  g_auto (SmTestRun) hero = { 0 };
  g_auto (SmTestRun) enemy = { 0 };

  sm_test_write ("mod.xml", xml);
  unclear = sm_test_cli (NULL, "%s scout.health=5-6", command);
  hero = sm_test_cli (NULL, "%s profession.scout.health=5-6", command);
  enemy = sm_test_cli (NULL, "%s enemy.scout.health=5-6", command);
  sm_assert_contains (unclear.err, "Write profession.scout.health or enemy.scout.health.");
  sm_assert_json (hero.out, "0.won=0 1.won=10");
  sm_assert_json (enemy.out, "0.won=10 1.won=10");
}

/* Every game passes 300 scenes, and then circles in the last until it is given up. */
static void
test_long_route (void)
{
  g_autoptr (GString) mission = g_string_new ("<mission id='m'>");
  g_autofree char *xml = NULL;
  g_auto (SmTestRun) run = { 0 };

  for (int i = 0; i < 300; i++)
    g_string_append_printf (mission, "<scene id='s%d' text='A'><go to='s%d'/></scene>", i, i + 1);
  xml = sm_test_mod_xml (
      g_string_append (
          mission, "<scene id='s300' text='A'><option text='Again' to='s300'/></scene></mission>")
          ->str);
  sm_test_write ("mod.xml", xml);
  run = sm_test_cli (
      NULL,
      "balance --pack mod.xml --mission m --variant d20 --player careless --games 3 --format json");
  sm_assert_json (run.out, "0.unfinished=3 0.scenes.300.arrived=3");
}

/* The charts' own contents are in tests/lab/test-advice.c. */
static void
test_pictures (void)
{
  g_auto (SmTestRun) aims = RUN ("--mission race --games 20 --variant d20,flat --picture aims.PNG");
  g_auto (SmTestRun) values =
      RUN ("--mission race --games 20 --variant flat --vary=clock.start=1-3 --picture values.svg");
  g_auto (SmTestRun) maps = sm_test_cli (NULL, "compare --format json --picture maps.svg");
  g_auto (SmTestRun) other = RUN ("--mission race --picture aims.jpg");
  g_auto (SmTestRun) nowhere = sm_test_cli (NULL, "compare --picture missing/maps.png");
  g_autofree char *png = NULL;
  g_autofree char *svg = sm_test_read_text (sm_test_scratch ("values.svg"));
  g_autofree char *sheet = sm_test_read_text (sm_test_scratch ("maps.svg"));

  g_assert_true (g_file_get_contents (sm_test_scratch ("aims.PNG"), &png, NULL, NULL));
  g_assert_true (g_str_has_prefix (png, "\x89PNG"));
  sm_assert_contains (svg, "</svg>");
  sm_assert_contains (sheet, "</svg>");
  sm_assert_json (maps.out, "0.variant=go-first");
  sm_assert_contains (other.err, ".png or .svg, and “aims.jpg” does not");
  g_assert_cmpstr (other.out, ==, "");
  sm_assert_contains (nowhere.err, "missing");
  g_assert_cmpint (nowhere.status, ==, 1);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/cli/balance/rows", test_rows);
  g_test_add_func ("/cli/balance/threads-change-nothing", test_threads_change_nothing);
  g_test_add_func ("/cli/balance/words", test_words);
  g_test_add_func ("/cli/balance/no-recommendation", test_no_recommendation);
  g_test_add_func ("/cli/balance/noise-is-no-difference", test_noise_is_no_difference);
  g_test_add_func ("/cli/balance/cause", test_cause);
  g_test_add_func ("/cli/balance/unfinished", test_unfinished);
  g_test_add_func ("/cli/balance/vary", test_vary);
  g_test_add_func ("/cli/balance/pictures", test_pictures);
  g_test_add_func ("/cli/balance/keep", test_keep);
  g_test_add_func ("/cli/balance/minutes", test_minutes);
  g_test_add_func ("/cli/balance/refusals", test_refusals);
  g_test_add_func ("/cli/balance/ideas", test_ideas);
  g_test_add_func ("/cli/balance/vary-namesakes", test_vary_namesakes);
  g_test_add_func ("/cli/balance/long-route", test_long_route);
  return g_test_run ();
}
