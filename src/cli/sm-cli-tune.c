#include "sm-cli.h"

#include "sm-file.h"
#include "sm-json.h"
#include "sm-tuning.h"

#include <glib/gi18n.h>

static gboolean
read_wishes (const SmArgs *args, const SmSubject *subject, GArray *wishes, GError **error)
{
  const SmPack *pack = subject->pack;
  const SmVariant *model =
      args->like != NULL ? sm_pack_find (pack, SM_KIND_VARIANT, args->like, error) : NULL;

  if (args->like != NULL)
    return model != NULL &&
           sm_wishes_add_like (wishes, pack, subject->variant, model, args->criticals, error);
  for (guint i = 0; args->want != NULL && args->want[i] != NULL; i++)
    if (!sm_wishes_parse (wishes, args->want[i], error))
      return FALSE;
  return TRUE;
}

static void
print_result (SmTuning *tuning, SmFormat format)
{
  SmTuningResult result = sm_tuning_get_result (tuning);
  g_autofree char *description = sm_tuning_describe (tuning);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  sm_json_add_double (builder, "error_before", result.error_before);
  sm_json_add_double (builder, "error_after", result.error_after);
  sm_json_add_flag (builder, "proved_best", result.is_proved_best);
  sm_json_add_int (builder, "better_size", result.better_size > 0 ? result.better_size : SM_UNSET);
  sm_json_add_string (builder, "reason", description);
  json_builder_end_object (builder);
  sm_cli_put_line (format == SM_FORMAT_JSON ? sm_json_to_text (builder)
                                            : g_steal_pointer (&description));
}

static gboolean
run (const SmArgs *args, GError **error)
{
  g_autoptr (GArray) wishes = g_array_new (FALSE, FALSE, sizeof (SmWish));
  g_auto (SmSubject) subject = { NULL };
  g_autoptr (SmDraft) draft = NULL;
  g_autoptr (SmTuning) tuning = NULL;
  SmFormat format;
  int size = 0;

  if ((args->like == NULL) == (args->want == NULL))
    return sm_fail (error, SM_ERROR_USAGE, _("Give either %s or %s."), "--like", "--want");
  if (args->criticals && args->want != NULL)
    return sm_fail (error, SM_ERROR_USAGE, _("Give either %s or %s."), "--like --criticals",
                    "--want 3v2=0.65/0.2");
  if (!sm_args_require (args->output, "--output", error) ||
      !sm_args_format (args, SM_FORMAT_JSON, &format, error) ||
      !sm_args_number (args->size, "--size", 1, SM_MAX_CARDS, &size, error) ||
      !sm_args_subject (args, &subject, error) || !read_wishes (args, &subject, wishes, error) ||
      !sm_file_check_output (args->output, error))
    return FALSE;

  draft = sm_draft_new_as_written (subject.pack);
  tuning = sm_tuning_new (
      draft, sm_pack_lookup (sm_draft_pack (draft), SM_KIND_VARIANT, subject.variant->entry.id),
      wishes, size, error);
  if (tuning == NULL)
    return FALSE;

  sm_tuning_run (tuning, NULL, sm_cli_put_progress);
  if (!sm_tuning_apply (tuning, draft, error) ||
      !sm_args_save_pack (args, subject.pack, sm_draft_text (draft), error))
    return FALSE;

  print_result (tuning, format);
  return TRUE;
}

const SmSubcommand sm_cli_tune = {
  .name = "tune",
  .summary = N_("Find the faces or cards that come closest to the chances you want"),
  .options = "pack variant like criticals want size output force format",
  .examples =
      "  shipmate-cli tune --variant ticks --like go-first --output tuned.xml\n"
      "  shipmate-cli tune --variant ticks --want 3v2=0.65/0.2 --size 40 --output tuned.xml\n",
  .run = run,
};
