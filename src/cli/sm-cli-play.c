#include "sm-terminal.h"

#include "sm-library.h"
#include "sm-line.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

static void
run_line (SmTerminal *terminal, const char *line, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = sm_line_split (line, length, &error);

  if (words == NULL)
    sm_terminal_refuse (terminal, error);
  else if (words[0] != NULL)
    sm_terminal_run (terminal, (const char *const *) words);
}

/* Runs each line of a script's or a paste's text. A lone CR ends one too. */
static void
run_lines (SmTerminal *terminal, char *text, gsize length)
{
  for (gsize start = 0, end = 0; start < length && !terminal->finished; start = ++end)
    {
      gboolean is_crlf;

      while (end < length && text[end] != '\r' && text[end] != '\n')
        end++;
      is_crlf = text[end] == '\r' && text[end + 1] == '\n';
      text[end] = '\0';
      run_line (terminal, text + start, end - start);
      end += is_crlf;
      terminal->line += terminal->line > 0;
    }
}

static void
run_script (SmTerminal *terminal)
{
  g_autofree char *line = NULL;
  gsize capacity = 0;
  gssize length;

  terminal->line = 1;
  while (!terminal->finished && (length = getline (&line, &capacity, stdin)) >= 0)
    run_lines (terminal, line, (gsize) length);
}

/* Readline asks again and again, with a rising @round, until it is given NULL. */
static char *
complete_verb (const char *word, int round)
{
  static guint position;
  const SmVerbHelp *verb;
  gsize start = (gsize) rl_point - strlen (word);

  if (round == 0)
    position = 0;
  while ((verb = sm_session_nth_verb (position++)) != NULL)
    if (g_ascii_strncasecmp (verb->name, rl_line_buffer, (gsize) rl_point) == 0)
      return g_strndup (verb->name + start, strcspn (verb->name + start, " "));
  return NULL;
}

static void
run_prompt (SmTerminal *terminal)
{
  terminal->at_prompt = TRUE;
  sm_library_remember (sm_session_get_game (terminal->session));
  sm_terminal_run (terminal, SM_STRV ("show"));
  g_print (
      "\n%s\n",
      sm_session_get_state (terminal->session)->heroes->len == 0
          ? _("Begin with “list professions” and “hero add NAME PROFESSION”. Type “help” for all commands.")
          : _("Type “help” for the list."));

  sm_terminal_offer_moves (terminal);

  rl_completion_entry_function = complete_verb;
  while (!terminal->finished)
    {
      g_autofree char *line = readline ("shipmate> ");

      if (line == NULL)
        break;
      if (*line != '\0')
        add_history (line);
      run_lines (terminal, line, strlen (line));
    }
}

static gboolean
run (const SmArgs *args, GError **error)
{
  g_autoptr (SmSession) session = NULL;
  SmTerminal terminal = { NULL };

  if (!sm_args_format (args, SM_FORMAT_JSON, &terminal.format, error) ||
      (terminal.session = session = sm_args_session (args, error)) == NULL)
    return FALSE;

  if (terminal.format == SM_FORMAT_TEXT && isatty (STDIN_FILENO))
    run_prompt (&terminal);
  else
    run_script (&terminal);
  return TRUE;
}

const SmSubcommand sm_cli_play = {
  .name = "play",
  .operands = N_("GAME"),
  .most_files = 1,
  .summary = N_("Open or create a saved game and play it, one command a line"),
  .options = "pack seed hide-odds format",
  .examples =
      "  shipmate-cli play evening.shipmate\n"
      "  echo 'hero add Ada scout' | shipmate-cli play test.shipmate --seed 7 --format json\n",
  .run = run,
};
