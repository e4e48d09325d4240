/* The commands that need no game. */
#include "sm-test.h"

static void
test_exit_statuses (void)
{
  static const struct
  {
    const char *args;
    int status;
    const char *part;
  } cases[] = {
    { "--help", 0, "Examples:" },
    { "odds --help", 0, "shipmate-cli odds --variant" },
    { "check lighthouse", 0, "no problems" },
    { "resolve --score 0 --target 1", 0, "Failure" },
    { "odds --variant tokens --score 1 --target 12", 0, "(11)" },
    { "odds --variant d20 --profession spy --attribute vision", 0, "%" },
    { "check bad.xml", 1, "bad.xml:2: " },
    { "check gone.xml", 1, "gone.xml" },
    { "show gone", 1, "gone" },
    { "odds --variant tiks", 1, "Did you mean “ticks”?" },
    { "odds --score 1-100", 1, "0 to 99" },
    { "resolve --score 100 --target 1", 1, "0 to 99" },
    { "resolve --score 1 --target 1 --rolled '2 / 3'", 1, "1 4 6 7 9 12" },
    { "resolve --score 1 --target 1 --rolled 4", 1, "Obstacle die" },
    { "resolve --variant ticks --score 1 --target 1 --rolled 4", 1, "no die" },
    { "resolve --variant tokens --score 3 --target 5 --spend 3", 1, "not on offer" },
    { "resolve --variant d20 --score 3 --target 5 --spend 3", 1, "nothing to spend" },
    { "LANGUAGE=", 2, "Usage" },
    { "ods", 2, "Did you mean “odds”?" },
    { "odds --colour", 2, "--colour" },
    { "odds --score 5-1", 2, "rising" },
    { "odds --format xml", 2, "json" },
    { "check", 2, "FILE" },
    { "resolve --score 1", 2, "--target" },
    { "resolve --score x --target 1", 2, "--score" },
    { "simulate --score 1 --target 1 --trials 0", 2, "--trials" },
    { "play game --seed x", 2, "--seed" },
  };

  sm_test_write ("bad.xml", "<pack format='1' id='a' extends='shipmate'>\n<itm/></pack>");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (SmTestRun) run = sm_test_cli (NULL, "%s", cases[i].args);

      g_test_message ("%s", cases[i].args);
      g_assert_cmpint (run.status, ==, cases[i].status);
      sm_assert_contains (run.status == 0 ? run.out : run.err, cases[i].part);
      g_assert_cmpstr (run.status == 0 ? run.err : run.out, ==, "");
    }
}

static void
test_json_members (void)
{
  static const char *const cases[][2] = {
    { "odds --variant symbols --score 1 --target 2",
      "0.variant=symbols 0.profession=null 0.attribute=null 0.score=1 0.target=2 "
      "0.critical_failure=0 0.failure=1 0.success=0 0.critical_success=0 1=absent" },
    { "odds --variant single --profession SPY --attribute vision --score 1 --target 1",
      "0.profession=spy 0.attribute=vision 1=absent" },
    { "resolve --score 2 --target 1 --rolled '7, 12 / 8'",
      "outcome=success dice.0.face=12 dice.0.decisive=true dice.2.die=obstacle" },
    { "resolve --variant ticks --score 2 --target 5",
      "outcome=failure cards.1.deck=ticks cards.2=absent" },
    { "resolve --variant tracks --score 3 --target 3 --rolled 0", "outcome=success" },
    { "simulate --variant tokens --score 1 --target 9 --trials 70000",
      "trials=70000 counts={critical-failure:0,failure:0,success:70000,critical-success:0}" },
    /* A deck that runs on shows its one tick exactly once in every ten cards. */
    { "simulate --pack one.xml --variant ticks --score 1 --target 1 --trials 1000",
      "counts.success=100 counts.failure=900" },
  };

  sm_test_write (
      "one.xml",
      "<pack format='1' id='a' extends='shipmate'><deck id='ticks'><tick-card ticks='1'/><tick-card ticks='0' copies='9'/></deck></pack>");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (SmTestRun) run = sm_test_cli (NULL, "%s --format json", cases[i][0]);

      sm_assert_json (run.out, cases[i][1]);
    }
}

static void
test_seeds (void)
{
  const char *args = "resolve --variant symbols --score 99 --target 9 --format json";
  g_auto (SmTestRun) first = sm_test_cli (NULL, "%s --seed 7", args);
  g_auto (SmTestRun) second = sm_test_cli (NULL, "%s --seed 7", args);
  g_auto (SmTestRun) unseeded = sm_test_cli (NULL, "resolve --variant ticks --score 30 --target 9");
  g_auto (SmTestRun) unseeded_too =
      sm_test_cli (NULL, "resolve --variant ticks --score 30 --target 9");
  /* PCG32's first number for this seed, 0xa15c02b7, lies in the thirteenth twentieth of its range.
   */
  g_auto (SmTestRun) known =
      sm_test_cli (NULL, "resolve --variant d20 --score 0 --target 0 --seed 42 --format json");

  g_assert_cmpstr (first.out, ==, second.out);
  g_assert_cmpstr (unseeded.out, !=, unseeded_too.out);
  sm_assert_json (known.out, "dice.0.face=13");
}

static void
test_same_in_another_locale (void)
{
  static const char *const commands[] = {
    "odds --format csv",
    "odds --variant single --format json",
    "simulate --score 3 --target 2 --seed 1 --format csv",
    "show game --format json",
    "report game --format csv",
    "compare --profession scout --enemy drone --format json"
  };
  const char *german = "LOCPATH=. LC_ALL=de_DE.UTF-8 LANGUAGE=de";
  g_autoptr (GSubprocess) compiler =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "localedef", "-i", "de_DE", "-f", "UTF-8",
                        sm_test_scratch ("de_DE.UTF-8"), NULL);
  g_auto (SmTestRun) game = { 0 };
  g_auto (SmTestRun) for_people = { 0 };
  g_auto (SmTestRun) sheet = { 0 };
  g_autofree char *cells = NULL;

  g_assert_nonnull (compiler);
  g_assert_true (g_subprocess_wait_check (compiler, NULL, NULL));
  for_people = sm_test_cli (NULL, "%s simulate --variant tokens --score 1 --target 1", german);
  sm_assert_contains (for_people.out, "100,00");
  sm_assert_contains (for_people.out, "Kritischer Erfolg");
  sheet = sm_test_cli (NULL, "%s export --deck ticks --output ticks.csv", german);
  cells = sm_test_read_text (sm_test_scratch ("ticks.csv"));
  g_assert_nonnull (strchr (cells, ';'));
  g_assert_null (strchr (cells, ','));
  game = sm_test_cli ("hero add Zoë scout\nenemy add drone\nattack Zoë A", "%s play game", german);
  g_assert_cmpstr (game.err, ==, "");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (SmTestRun) plain = sm_test_cli (NULL, "LC_ALL=C %s", commands[i]);
      g_auto (SmTestRun) other = sm_test_cli (NULL, "%s %s", german, commands[i]);

      g_assert_cmpint (plain.status, ==, 0);
      g_assert_cmpstr (other.out, ==, plain.out);
    }
}

/* The program and the pack speak one language, even if no such locale is installed. */
static void
test_one_language (void)
{
  static const char *const cases[][2] = {
    { "LC_ALL= LANG=de_ZZ.UTF-8 LANGUAGE=de", "„Deutsch“" },
    { "LC_ALL= LANG=de_ZZ.UTF-8", "„Deutsch“" },
    { "LC_ALL= LANG=C.UTF-8 LANGUAGE=de", "„Deutsch“" },
    { "LC_ALL= LANG= LANGUAGE=de", "„Deutsch“" },
    { "LC_ALL=C LANGUAGE=de", "„Deutsch“" },
    { "LC_ALL=C LANG=de_DE.UTF-8", "the pack “English”" },
    { "LANGUAGE=en_GB:de", "the pack “English”" },
  };

  sm_test_write (
      "mod.xml",
      "<pack format='1' id='a' name='English' extends='shipmate'><name xml:lang='de'>Deutsch</name></pack>");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (SmTestRun) run = sm_test_cli (NULL, "LC_MESSAGES= %s check mod.xml", cases[i][0]);

      sm_assert_contains (run.out, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/cli/commands/exit-statuses", test_exit_statuses);
  g_test_add_func ("/cli/commands/json-members", test_json_members);
  g_test_add_func ("/cli/commands/seeds", test_seeds);
  g_test_add_func ("/cli/commands/same-in-another-locale", test_same_in_another_locale);
  g_test_add_func ("/cli/commands/one-language", test_one_language);
  return g_test_run ();
}
