#include "sm-cli.h"

#include "sm-review.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static gboolean
run (const SmArgs *args, GError **error)
{
  g_autoptr (SmSheet) counts = sm_sheet_new_with_header (SM_STRV ("kind", "count"));
  g_autoptr (SmPack) pack = NULL;
  g_autoptr (SmProblems) problems = NULL;
  g_autofree char *warnings = NULL;
  SmFormat format;
  guint n_warnings;

  if (!sm_args_format (args, SM_FORMAT_CSV, &format, error) ||
      (pack = sm_pack_load (args->files[0], error)) == NULL)
    return FALSE;

  problems = sm_pack_review (pack);
  n_warnings = sm_problems_count (problems, SM_SEVERITY_WARNING);
  warnings = sm_problems_to_string (problems, SM_SEVERITY_WARNING);
  if (n_warnings > 0)
    g_printerr ("%s\n", warnings);

  if (format == SM_FORMAT_TEXT)
    {
      if (n_warnings == 0)
        g_print (_("%s: the pack “%s” has no problems.\n"), args->files[0], pack->entry.name);
      else
        g_print (ngettext ("%s: the pack “%s” can be played, but has %u warning.\n",
                           "%s: the pack “%s” can be played, but has %u warnings.\n", n_warnings),
                 args->files[0], pack->entry.name, n_warnings);
      return TRUE;
    }
  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    {
      sm_sheet_add_text (counts, sm_kind_element (kind));
      sm_sheet_add_int (counts, pack->of[kind].len);
    }
  sm_cli_put_sheet (counts, format);
  return TRUE;
}

const SmSubcommand sm_cli_check = {
  .name = "check",
  .operands = N_("FILE"),
  .most_files = 1,
  .summary = N_("List every problem in a pack, with its line and a remedy"),
  .options = "format",
  .examples = "  shipmate-cli check my-pack.xml\n",
  .run = run,
};
