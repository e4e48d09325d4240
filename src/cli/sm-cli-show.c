#include "sm-play.h"

#include "sm-answer.h"

#include <glib/gi18n.h>

static gboolean
run (const SmArgs *args, GError **error)
{
  g_autoptr (SmGame) game = NULL;
  SmFormat format;

  if (!sm_args_format (args, SM_FORMAT_JSON, &format, error) ||
      (game = sm_game_open (args->files[0], error)) == NULL)
    return FALSE;

  if (format == SM_FORMAT_TEXT)
    {
      sm_reply_text (&(SmPlay){ game, format, .show_odds = TRUE }, sm_describe_game (game));
      return TRUE;
    }
  sm_print_line (sm_answer_state (game, SM_FOR_THE_TABLE));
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
