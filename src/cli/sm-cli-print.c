#include "sm-cli.h"

#include "sm-game.h"
#include "sm-print.h"

#include <glib/gi18n.h>
#include <math.h>

static gboolean
print (const SmArgs *args, SmPaperStyle style, SmProblems *warnings, GError **error)
{
  const char *path = style.as_images ? args->images : args->output;
  g_auto (SmSubject) subject = { NULL };
  const SmMission *mission = NULL;

  if (args->game != NULL)
    {
      g_autoptr (SmGame) game = sm_game_open (args->game, error);

      return game != NULL && sm_print_heroes (sm_game_state (game), style, path, warnings, error);
    }

  return sm_args_subject (args, &subject, error) &&
         (args->mission == NULL ||
          (mission = sm_pack_find (subject.pack, SM_KIND_MISSION, args->mission, error)) != NULL) &&
         sm_print_pack (subject.pack, subject.variant, mission,
                        args->boards                                      ? SM_PRINT_BOARDS
                        : args->maps                                      ? SM_PRINT_MAPS
                        : args->all || style.as_images || mission != NULL ? SM_PRINT_ALL
                                                                          : SM_PRINT_PIECES,
                        style, path, warnings, error);
}

static gboolean
read_shift (const char *text, SmPaperStyle *style, GError **error)
{
  g_auto (GStrv) numbers = g_strsplit (text != NULL ? text : "0,0", ",", -1);
  double *const shifts[] = { &style->shift_right, &style->shift_down };
  gboolean is_sound = g_strv_length (numbers) == G_N_ELEMENTS (shifts);

  for (guint i = 0; is_sound && i < G_N_ELEMENTS (shifts); i++)
    {
      char *end;

      *shifts[i] = g_ascii_strtod (g_strstrip (numbers[i]), &end);
      is_sound = end > numbers[i] && *end == '\0' && fabs (*shifts[i]) <= SM_MOST_SHIFT;
    }
  return is_sound ||
         sm_fail (
             error, SM_ERROR_USAGE,
             _("%s takes two numbers of millimetres from −%d to %d, such as 1.5,-1, and not “%s”."),
             "--shift-backs", SM_MOST_SHIFT, SM_MOST_SHIFT, text);
}

static gboolean
run (const SmArgs *args, GError **error)
{
  SmPaperStyle style = { .sticker = SM_DEFAULT_STICKER,
                         .is_large = args->large,
                         .has_backs = args->backs || args->shift_backs != NULL,
                         .as_images = args->images != NULL };
  int paper;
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
  if (args->images != NULL && args->output != NULL)
    return sm_fail (error, SM_ERROR_USAGE, _("Give either %s or %s."), "--images", "--output");
  if (!sm_args_keyword (args->paper, "--paper", sm_paper_ids, &paper, error) ||
      !sm_args_require (style.as_images ? args->images : args->output, "--output", error) ||
      !sm_args_number (args->sticker, "--sticker", SM_LEAST_STICKER, SM_MOST_STICKER,
                       &style.sticker, error) ||
      !read_shift (args->shift_backs, &style, error))
    return FALSE;
  style.size = (SmPaperSize) paper;
  if (!print (args, style, warnings, error))
    return FALSE;

  lines = sm_problems_to_string (warnings, SM_SEVERITY_WARNING);
  if (*lines != '\0')
    g_printerr ("%s\n", lines);
  sm_cli_put_line (
      style.as_images
          ? g_strdup_printf (_("The pictures are in “%s”."), args->images)
          : g_strdup_printf (_("“%s” is ready. Print it at its actual size."), args->output));
  return TRUE;
}

const SmSubcommand sm_cli_print = {
  .name = "print",
  .summary = N_(
      "Make a PDF of a variant's cards or dice, of hero boards, of maps, or of the whole prototype"),
  .options =
      "pack variant mission output paper sticker boards maps game all large backs shift-backs images",
  .examples =
      "  shipmate-cli print --variant ticks --output ticks.pdf\n"
      "  shipmate-cli print --variant go-first --sticker 20 --paper letter --output dice.pdf\n"
      "  shipmate-cli print --variant tracks --boards --output boards.pdf\n"
      "  shipmate-cli print --all --large --backs --output prototype.pdf\n"
      "  shipmate-cli print --images pictures\n",
  .run = run,
};
