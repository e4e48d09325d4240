#include "sm-sheet-actions.h"

#include "sm-file-chooser.h"
#include "sm-import-dialog.h"
#include "sm-import.h"
#include "sm-pack-output.h"
#include "sm-window.h"

#include <glib/gi18n.h>

gboolean
sm_place_is_sheet (SmPlace place)
{
  for (guint i = 0; sm_table_ids[i] != NULL; i++)
    if (place.kind == sm_table_kinds[i])
      return place.index == SM_WHOLE_LIST;
  return place.kind == SM_KIND_DECK && place.index != SM_WHOLE_LIST && place.depth == 0;
}

static void
export_to (gpointer data, const char *path)
{
  SmLab *lab = data;
  g_autofree char *csv =
      sm_place_is_sheet (lab->place) ? sm_edit_export (sm_lab_edit (lab), lab->place) : NULL;
  g_autofree char *done = g_strdup_printf (_("The sheet is saved in “%s”."), path);
  g_autoptr (GError) error = NULL;

  if (csv != NULL)
    sm_editor_notify (lab->editor,
                      sm_output_write (path, csv, strlen (csv), &error) ? done : error->message);
}

static void
on_export (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;
  g_autofree char *title = NULL;
  g_autofree char *name = NULL;

  sm_lab_flush (lab);
  title = sm_lab_describe_place (lab, lab->place);
  name = g_strconcat (title, ".csv", NULL);
  sm_choose_file (lab->window, _("Export a spreadsheet"), ".csv", NULL, name, export_to, lab);
}

static void
preview (SmLab *lab, GBytes *sheet, const char *label)
{
  sm_lab_flush (lab);
  if (sm_place_is_sheet (lab->place))
    sm_import_dialog_show (lab, sheet, label);
}

static void
import_from (gpointer data, const char *path)
{
  SmLab *lab = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) sheet = sm_import_read_file (path, &error);
  g_autofree char *label = g_filename_display_basename (path);

  if (sheet != NULL)
    preview (lab, sheet, label);
  else
    sm_editor_notify (lab->editor, error->message);
}

static void
on_import (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;

  sm_choose_file (lab->window, _("Import a spreadsheet"), ".csv", NULL, NULL, import_from, lab);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SmWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) sheet = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (window)))
    return;
  if (sheet != NULL)
    preview (sm_window_get_lab (window), sheet, _("Copied cells"));
  else
    sm_session_notify (sm_window_get_session (window),
                       _("Copy some cells with their headings first."));
}

static void
on_paste (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;

  if (sm_place_is_sheet (lab->place))
    gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (lab->window)), NULL,
                                   on_pasted, g_object_ref (lab->window));
}

void
sm_sheet_actions_add (GActionMap *map, SmLab *lab)
{
  static const GActionEntry entries[] = { { "export", on_export },
                                          { "import", on_import },
                                          { "paste", on_paste } };

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), lab);
}
