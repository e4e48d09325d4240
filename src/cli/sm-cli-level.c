/* shipmate-cli level: changes each variant's numbers until a mission is as hard under all. */

#include "sm-cli-games.h"
#include "sm-error.h"
#include "sm-file.h"
#include "sm-levelling.h"

#include <glib/gi18n.h>

static gboolean
read_plan (const SmArgs *args, SmPack *pack, SmLevelPlan *plan, GError **error)
{
  return sm_args_plan (args, pack, &plan->plan, error) &&
         sm_args_entries (args->mission, "--mission", pack, SM_KIND_MISSION, SM_MAX_LEVELLED,
                          (gconstpointer *) plan->missions, &plan->n_missions, error) &&
         (args->like == NULL ||
          (plan->like = sm_pack_find (pack, SM_KIND_VARIANT, args->like, error)) != NULL);
}

static gboolean
run (const SmArgs *args, GError **error)
{
  g_autoptr (SmPack) pack = NULL;
  g_autoptr (SmLevelling) levelling = NULL;
  g_autofree char *report = NULL;
  SmLevelPlan plan = { .plays_before = TRUE };
  SmFormat format;

  if ((args->like == NULL) == (args->aim == NULL))
    return sm_fail (error, SM_ERROR_USAGE, _("Give either %s or %s."), "--like", "--aim");
  if (!sm_args_require (args->mission, "--mission", error) ||
      !sm_args_require (args->output, "--output", error) ||
      !sm_args_format (args, SM_FORMAT_JSON, &format, error) ||
      (pack = sm_args_pack (args, error)) == NULL || !read_plan (args, pack, &plan, error) ||
      !sm_file_check_output (args->output, error) ||
      (levelling = sm_levelling_new (&plan, sm_draft_new_as_written (pack), error)) == NULL ||
      !sm_levelling_run (levelling, sm_catch_interrupt (), sm_cli_put_progress, error))
    return FALSE;

  /* What took minutes to find is shown even if it cannot be saved. */
  g_print ("%s", report = sm_levelling_format (levelling, format));
  if (!sm_args_save_pack (args, pack, sm_draft_text (sm_levelling_get_draft (levelling)), error))
    return FALSE;
  if (format == SM_FORMAT_TEXT)
    {
      g_print ("\n");
      sm_cli_put_line (g_strdup_printf (_("The pack is saved in “%s”."), args->output));
    }
  return TRUE;
}

const SmSubcommand sm_cli_level = {
  .name = "level",
  .summary = N_("Change each variant's faces, cards and numbers until all are equally hard"),
  .options =
      "pack mission like aim output force party heroes variant games seed threads enemies format",
  .examples =
      "  shipmate-cli level --mission kittiwake --like go-first --output level.xml\n"
      "  shipmate-cli level --mission kittiwake,breakers-yard --aim 70 --variant ticks --output level.xml\n",
  .run = run,
};
