#include "sm-terminal.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static gboolean
run (const SmArgs *args, GError **error)
{
  g_autoptr (SmSession) session = NULL;
  SmGame *game;
  SmFormat format;

  if (!sm_args_format (args, SM_FORMAT_JSON, &format, error) ||
      (game = sm_game_open (args->files[0], error)) == NULL)
    return FALSE;

  session = sm_session_new (game, FALSE);
  if (format == SM_FORMAT_TEXT)
    sm_terminal_run (&(SmTerminal){ session, .format = format }, SM_STRV ("show"));
  else
    sm_cli_put_line (sm_game_to_json (game, SM_FOR_THE_TABLE));
  return TRUE;
}

const SmSubcommand sm_cli_show = {
  .name = "show",
  .operands = N_("GAME"),
  .most_files = 1,
  .summary = N_("Print the state of a saved game"),
  .options = "format",
  .examples = "  shipmate-cli show evening.shipmate --format json\n",
  .run = run,
};
