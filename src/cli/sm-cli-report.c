#include "sm-cli.h"

#include "sm-report.h"

#include <glib/gi18n.h>

static gboolean
run (const SmArgs *args, GError **error)
{
  g_autoptr (SmReport) report = sm_report_new ();
  g_autofree char *text = NULL;
  SmFormat format;

  if (!sm_args_format (args, SM_FORMAT_CSV, &format, error) ||
      !sm_report_add_files (report, args->files, error))
    return FALSE;

  text = sm_report_format (report, format);
  g_print ("%s", text);
  return TRUE;
}

const SmSubcommand sm_cli_report = {
  .name = "report",
  .operands = N_("GAME…"),
  .most_files = G_MAXUINT,
  .summary = N_("Tell how quick and how lucky each variant was in play"),
  .options = "format",
  .examples = "  shipmate-cli report evening.shipmate\n"
              "  shipmate-cli report *.shipmate --format csv\n",
  .run = run,
};
