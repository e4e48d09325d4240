/* export and import, which share their options. */

#include "sm-cli.h"

#include "sm-file.h"
#include "sm-import.h"
#include "sm-pack-output.h"
#include "sm-source.h"

#include <glib/gi18n.h>

static gboolean
find_place (const SmArgs *args, const SmPack *pack, SmPlace *place, GError **error)
{
  const SmEntry *deck =
      args->deck != NULL ? sm_pack_find (pack, SM_KIND_DECK, args->deck, error) : NULL;
  int table = 0;

  if (args->deck != NULL ? deck == NULL
                         : !sm_args_keyword (args->table, "--table", sm_table_ids, &table, error))
    return FALSE;
  *place = (SmPlace){ deck != NULL ? SM_KIND_DECK : sm_table_kinds[table],
                      .index = deck != NULL ? deck->index : 0 };
  return TRUE;
}

/* The pack's own file, and the @place in it that the options name. */
static SmSource *
open_subject (const SmArgs *args, SmSubject *subject, SmPlace *place, GError **error)
{
  if ((args->table == NULL) == (args->deck == NULL))
    sm_fail (error, SM_ERROR_USAGE, _("Give either %s or %s."), "--table", "--deck");
  else if (sm_args_require (args->output, "--output", error) &&
           sm_args_subject (args, subject, error) && find_place (args, subject->pack, place, error))
    return sm_source_open (subject->pack->origin, NULL, error);
  return NULL;
}

static gboolean
run_export (const SmArgs *args, GError **error)
{
  g_auto (SmSubject) subject = { NULL };
  SmPlace place;
  g_autoptr (SmSource) source = open_subject (args, &subject, &place, error);
  g_autoptr (SmEdit) edit =
      source != NULL ? sm_edit_new (source->bytes, source->origin, error) : NULL;
  g_autofree char *csv = edit != NULL ? sm_edit_export (edit, place) : NULL;

  if (csv == NULL || !sm_output_write (args->output, csv, strlen (csv), error))
    return FALSE;
  sm_cli_put_line (g_strdup_printf (_("The sheet is saved in “%s”."), args->output));
  return TRUE;
}

static gboolean
run_import (const SmArgs *args, GError **error)
{
  g_auto (SmSubject) subject = { NULL };
  SmPlace place;
  g_autoptr (SmSource) source = open_subject (args, &subject, &place, error);
  g_autoptr (GBytes) sheet = source != NULL ? sm_import_read_file (args->files[0], error) : NULL;
  g_autoptr (SmImport) import = NULL;
  g_autofree char *warnings = NULL;

  if (sheet == NULL)
    return FALSE;
  if (sm_file_is_same (args->files[0], args->output))
    return sm_refuse (
        error,
        _("The sheet is read from “%s”, so that file was not replaced. Choose another name."),
        args->output);
  import = sm_import_new (
      source->bytes, source->origin, place,
      &(SmSheetSource){ sheet, args->files[0], args->encoding, (const char *const *) args->column },
      error);
  if (import == NULL)
    return FALSE;
  warnings = sm_problems_to_string (import->problems, SM_SEVERITY_WARNING);
  if (*warnings != '\0')
    g_printerr ("%s\n", warnings);
  if (!sm_problems_report (import->problems, error) ||
      !sm_args_save_pack (args, subject.pack, import->text, error))
    return FALSE;
  g_print ("%s\n", *import->changes != '\0' ? import->changes : _("The sheet changes nothing."));
  sm_cli_put_line (g_strdup_printf (_("The pack is saved in “%s”."), args->output));
  return TRUE;
}

const SmSubcommand sm_cli_export = {
  .name = "export",
  .summary = N_("Write a pack's professions, enemies or items, or a deck, as a spreadsheet"),
  .options = "pack table deck output",
  .examples = "  shipmate-cli export --table enemies --output enemies.csv\n"
              "  shipmate-cli export --deck ticks --output ticks.csv\n",
  .run = run_export,
};

const SmSubcommand sm_cli_import = {
  .name = "import",
  .operands = N_("FILE"),
  .most_files = 1,
  .summary = N_("Write the pack with the rows of a spreadsheet"),
  .options = "pack table deck column encoding output force",
  .examples =
      "  shipmate-cli import enemies.csv --pack mine.xml --table enemies --output mine.xml\n"
      "  shipmate-cli import old.csv --table enemies --column HP=health --encoding Windows-1252 --output mine.xml\n",
  .run = run_import,
};
