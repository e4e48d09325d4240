/* What people paste and type at a real terminal, and what must never reach it. */
#include "sm-test.h"

#include <pty.h>

/* Types @keys at the prompt, and returns all that the terminal was sent. */
static char *
type_at_prompt (const char *keys)
{
  g_autoptr (GSubprocessLauncher) launcher = sm_test_launcher (G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr (GSubprocess) child = NULL;
  GString *screen = g_string_new (NULL);
  gboolean has_typed = FALSE;
  char buffer[4096];
  gssize length;
  int terminal;
  int program;

  g_assert_no_errno (openpty (&terminal, &program, NULL, NULL, NULL));
  g_subprocess_launcher_take_stdin_fd (launcher, dup (program));
  g_subprocess_launcher_take_stdout_fd (launcher, program);
  g_subprocess_launcher_setenv (launcher, "TERM", "xterm", TRUE);
  g_subprocess_launcher_setenv (launcher, "INPUTRC", "/dev/null", TRUE);
  child =
      g_subprocess_launcher_spawn (launcher, NULL, sm_test_cli_program (), "play", "game", NULL);
  g_subprocess_launcher_close (launcher);

  while ((length = read (terminal, buffer, sizeof buffer)) > 0)
    {
      g_string_append_len (screen, buffer, length);
      if (!has_typed && strstr (screen->str, "shipmate> ") != NULL)
        has_typed = write (terminal, keys, strlen (keys)) > 0;
    }
  g_assert_true (g_subprocess_wait_check (child, NULL, NULL));
  close (terminal);
  return g_string_free (screen, FALSE);
}

static void
test_pasted_lines (void)
{
  g_autofree char *screen =
      type_at_prompt ("\033[200~hero add Ada scout\rhero add Bo doctor\nround\r\033[201~\rquit\r");

  sm_assert_contains (screen, "1 · Ada joins as Scout");
  sm_assert_contains (screen, "2 · Bo joins as Doctor");
  sm_assert_contains (screen, "3 · Round 2 begins");
}

static void
test_line_numbers (void)
{
  static const char *const scripts[] = { "round\n\n# note\nronud\n",
                                         "round\r\n\r\n# note\r\nronud\r\n",
                                         "round\r\r# note\rronud" };

  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_auto (SmTestRun) text = sm_test_cli (scripts[i], "play game");
      g_auto (SmTestRun) json = sm_test_cli (scripts[i], "play game --format json");

      g_assert_true (g_str_has_prefix (text.err, "Line 4: There is no command"));
      sm_assert_json (strchr (json.out, '\n'), "ok=false line=4");
    }
}

static void
test_home_in_paths (void)
{
  g_autofree char *mod = sm_test_mod_xml ("<item id='rope' name='Rope'/>");
  g_auto (SmTestRun) run = { 0 };

  sm_test_write ("home/mod.xml", mod);
  run = sm_test_cli (
      "copy ~/copy\nopen ~/copy\nadopt shipmate\nadopt ~/mod.xml\nnew ~/new ~/mod.xml\n"
      "sequel ~/sequel\nhero add ~/x scout\n",
      "HOME='%s' play game --pack=~/mod.xml", sm_test_scratch ("home"));
  g_assert_cmpstr (run.err, ==, "");
  sm_assert_contains (run.out, "~/x joins");
  g_assert_true (sm_game_exists (sm_test_scratch ("home/copy")));
  g_assert_true (sm_game_exists (sm_test_scratch ("home/new")));
  g_assert_true (sm_game_exists (sm_test_scratch ("home/sequel")));
}

static void
test_note_is_echoed (void)
{
  g_auto (SmTestRun) run =
      sm_test_cli ("rate 3 4 our #1 pick\nrate 3 4 'our #1 pick'\n", "play game");

  sm_assert_contains (run.out, "with the note “our”.");
  sm_assert_contains (run.out, "with the note “our #1 pick”.");
}

static void
assert_plain (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_null (strpbrk (text, "\033\a\b\177"));
  g_assert_null (strstr (text, "\xc2\x9b"));
  g_assert_null (strstr (text, "\xe2\x80\xae"));
}

static void
test_controls_are_spelt_out (void)
{
  static const char *const commands[] = {
    "play game --pack mod.xml", "play game --format json",     "report game",
    "report game --format csv", "report game --format json",   "check mod.xml",
    "check '\033[2J.xml'",      "odds --variant '\033]0;x\a'",
  };
  g_autofree char *mod = sm_test_mod_xml ("<item id='rope' name='R&#x9b;2J&#x202E;&#x7f;'/>");
  g_auto (SmTestRun) report = { 0 };
  g_autoptr (JsonNode) rows = NULL;

  sm_test_write ("mod.xml", mod);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (SmTestRun) run =
          sm_test_cli (i == 0 ? "rate 1 1 'a\033[2J\b\xc2\x9bz'\nlist items\n\033[31m\n"
                              : "list items\n\033[31m\n",
                       "%s", commands[i]);

      assert_plain (run.out);
      assert_plain (run.err);
    }

  report = sm_test_cli (NULL, "report game --format json");
  rows = json_from_string (report.out, NULL);
  g_assert_cmpstr (json_node_get_string (sm_test_member (rows, "0.notes")), ==,
                   "a\033[2J\b\xc2\x9bz");
}

static void
test_moves (void)
{
  g_auto (SmTestRun) setup =
      sm_test_cli ("hero add Ada scout\nhero add 'Bo B' engineer\nenemy add drone\nrest Ada\n",
                   "play game --pack '%s'", SM_TEST_REFERENCE);
  g_auto (SmTestRun) json = sm_test_cli ("moves", "play game --format json");
  g_auto (SmTestRun) text = sm_test_cli ("moves ada\nmoves Cy", "play game");

  sm_assert_json (json.out,
                  "step=4 moves.0.suggested=true moves.0.odds.0=0.0 moves.1.suggested=false "
                  "moves.1.odds=absent moves.3.command=round moves.4=absent");
  sm_assert_contains (json.out, "\"command\":\"attack \\\"Bo B\\\" A wrench\"");
  sm_assert_contains (text.out, "Attack Drone A, 5 left · Pistol, 63%");
  sm_assert_contains (text.err, "no hero “Cy”");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/cli/terminal/pasted-lines", test_pasted_lines);
  g_test_add_func ("/cli/terminal/line-numbers", test_line_numbers);
  g_test_add_func ("/cli/terminal/home-in-paths", test_home_in_paths);
  g_test_add_func ("/cli/terminal/note-is-echoed", test_note_is_echoed);
  g_test_add_func ("/cli/terminal/controls-are-spelt-out", test_controls_are_spelt_out);
  g_test_add_func ("/cli/terminal/moves", test_moves);
  return g_test_run ();
}
