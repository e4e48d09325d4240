#include "sm-play.h"

#include "sm-library.h"
#include "sm-line.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

static void
run_line (SmPlay *play, const char *line, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = sm_line_split (line, length, &error);

  if (words == NULL ||
      (words[0] != NULL && !sm_play_run (play, (const char *const *) words, &error)))
    sm_reply_error (play, error);
}

/* Runs each line of a script's or a paste's text. A lone CR ends one too. */
static void
run_lines (SmPlay *play, char *text, gsize length)
{
  for (gsize start = 0, end = 0; start < length && !play->finished; start = ++end)
    {
      gboolean is_crlf;

      while (end < length && text[end] != '\r' && text[end] != '\n')
        end++;
      is_crlf = text[end] == '\r' && text[end + 1] == '\n';
      text[end] = '\0';
      run_line (play, text + start, end - start);
      end += is_crlf;
      play->line += play->line > 0;
    }
}

static void
run_script (SmPlay *play)
{
  g_autofree char *line = NULL;
  gsize capacity = 0;
  gssize length;

  play->line = 1;
  while (!play->finished && (length = getline (&line, &capacity, stdin)) >= 0)
    run_lines (play, line, (gsize) length);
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
  while ((verb = sm_play_verb (position++)) != NULL)
    if (g_ascii_strncasecmp (verb->name, rl_line_buffer, (gsize) rl_point) == 0)
      return g_strndup (verb->name + start, strcspn (verb->name + start, " "));
  return NULL;
}

static void
run_prompt (SmPlay *play)
{
  play->at_prompt = TRUE;
  sm_library_remember (play->game);
  sm_reply_text (play, sm_describe_game (play->game));
  g_print (
      "\n%s\n",
      sm_game_state (play->game)->heroes->len == 0
          ? _("Begin with “list professions” and “hero add NAME PROFESSION”. Type “help” for all commands.")
          : _("Type “help” for the list."));

  if (sm_state_is_in_turns (sm_game_state (play->game)) &&
      !sm_state_is_waiting (sm_game_state (play->game)))
    sm_reply_moves (play);

  rl_completion_entry_function = complete_verb;
  while (!play->finished)
    {
      g_autofree char *line = readline ("shipmate> ");

      if (line == NULL)
        break;
      if (*line != '\0')
        add_history (line);
      run_lines (play, line, strlen (line));
    }
}

static gboolean
run (const SmArgs *args, GError **error)
{
  SmPlay play = { .show_odds = !args->hide_odds };

  if (!sm_args_format (args, SM_FORMAT_JSON, &play.format, error) ||
      (play.game = sm_args_game (args, error)) == NULL)
    return FALSE;

  if (play.format == SM_FORMAT_TEXT && isatty (STDIN_FILENO))
    run_prompt (&play);
  else
    run_script (&play);
  sm_game_free (play.game);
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
