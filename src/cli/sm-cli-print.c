#include "sm-cli.h"

#include "sm-game.h"
#include "sm-print.h"

#include <glib/gi18n.h>

static gboolean
print (const SmArgs *args, SmPaperStyle style, SmProblems *warnings, GError **error)
{
  g_auto (SmSubject) subject = { NULL };

  if (args->game != NULL)
    {
      g_autoptr (SmGame) game = sm_game_open (args->game, error);

      return game != NULL &&
             sm_print_heroes (sm_game_state (game), style, args->output, warnings, error);
    }

  return sm_args_subject (args, &subject, error) &&
         sm_print_pack (subject.pack, subject.variant,
                        args->all      ? SM_PRINT_ALL
                        : args->boards ? SM_PRINT_BOARDS
                        : args->maps   ? SM_PRINT_MAPS
                                       : SM_PRINT_PIECES,
                        style, args->output, warnings, error);
}

static gboolean
run (const SmArgs *args, GError **error)
{
  int paper;
  int sticker = SM_DEFAULT_STICKER;
  g_autoptr (SmProblems) warnings = sm_problems_new ();
  g_autofree char *lines = NULL;

  if (args->game != NULL && args->variant != NULL)
    g_printerr ("%s\n", _("A game's boards are printed under its own pack and variant."));
  if (args->all && (args->boards || args->game != NULL))
    return sm_fail (error, SM_ERROR_USAGE, _("Give either %s or %s."), "--all",
                    args->boards ? "--boards" : "--game");
  if (args->maps && (args->all || args->boards || args->game != NULL))
    return sm_fail (error, SM_ERROR_USAGE, _("Give either %s or %s."), "--maps",
                    args->all      ? "--all"
                    : args->boards ? "--boards"
                                   : "--game");
  if (!sm_args_keyword (args->paper, "--paper", sm_paper_ids, &paper, error) ||
      !sm_args_require (args->output, "--output", error) ||
      !sm_args_number (args->sticker, "--sticker", SM_LEAST_STICKER, SM_MOST_STICKER, &sticker,
                       error) ||
      !print (args, (SmPaperStyle){ (SmPaperSize) paper, sticker, args->large, args->backs },
              warnings, error))
    return FALSE;

  lines = sm_problems_to_string (warnings, SM_SEVERITY_WARNING);
  if (*lines != '\0')
    g_printerr ("%s\n", lines);
  sm_print_line (g_strdup_printf (_("“%s” is ready. Print it at its actual size."), args->output));
  return TRUE;
}

const SmSubcommand sm_cli_print = {
  .name = "print",
  .summary = N_(
      "Make a PDF of a variant's cards or dice, of hero boards, of maps, or of the whole prototype"),
  .options = "pack variant output paper sticker boards maps game all large backs",
  .examples =
      "  shipmate-cli print --variant ticks --output ticks.pdf\n"
      "  shipmate-cli print --variant go-first --sticker 20 --paper letter --output dice.pdf\n"
      "  shipmate-cli print --variant tracks --boards --output boards.pdf\n"
      "  shipmate-cli print --all --large --backs --output prototype.pdf\n",
  .run = run,
};
