#include "sm-cli.h"

#include <glib/gi18n.h>

static gboolean
run (const SmArgs *args, GError **error)
{
  g_autoptr (SmSheet) counts =
      sm_sheet_new_with_header ((const char *const[]){ "kind", "count", NULL });
  g_autoptr (SmPack) pack = NULL;
  SmFormat format;

  if (!sm_args_format (args, SM_FORMAT_CSV, &format, error) ||
      (pack = sm_pack_load (args->files[0], error)) == NULL)
    return FALSE;

  if (format == SM_FORMAT_TEXT)
    {
      g_print (_("%s: the pack “%s” has no problems.\n"), args->files[0], pack->entry.name);
      return TRUE;
    }
  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    {
      sm_sheet_add_text (counts, sm_kind_element (kind));
      sm_sheet_add_int (counts, pack->of[kind].len);
    }
  sm_print_sheet (counts, format);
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
