#include "sm-lab-actions.h"

#include "sm-entries.h"
#include "sm-improvised.h"
#include "sm-pack-files.h"
#include "sm-print-dialog.h"
#include "sm-tune-dialog.h"

#include <glib/gi18n.h>

static gboolean
is_called (GSimpleAction *action, const char *name)
{
  return g_str_equal (g_action_get_name (G_ACTION (action)), name);
}

static void
on_pick (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;
  guint pick;
  guint position;

  g_variant_get (value, "(uu)", &pick, &position);
  lab->picks[pick] = position;
  sm_editor_show (lab->editor, NULL);
}

static void
on_travel (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;
  int by = is_called (action, "undo") ? -1 : 1;
  g_autofree char *title = NULL;
  g_autofree char *text = NULL;
  gboolean had_base = *sm_draft_base (sm_lab_draft (lab)) != '\0';
  g_autoptr (GBytes) before = NULL;
  const SmPlace *place;

  sm_lab_flush (lab);
  if (!sm_draft_can_travel (sm_lab_draft (lab), by))
    {
      sm_editor_notify (lab->editor,
                        by < 0 ? _("There is no edit to undo.") : _("There is no edit to redo."));
      return;
    }
  before = g_bytes_ref (sm_draft_text (sm_lab_draft (lab)));
  place = sm_draft_travel (sm_lab_draft (lab), by);
  if (place != NULL)
    {
      lab->field = sm_draft_find_change (sm_lab_draft (lab), before, *place);
      lab->has_moved = lab->field != NULL;
      title = sm_place_equal (place, &lab->place) ? NULL : sm_lab_describe_place (lab, *place);
      lab->place = *place;
    }
  text =
      lab->field == NULL && title == NULL
          ? g_strdup (by < 0 ? _("Undone.") : _("Redone."))
          : g_strdup_printf (by < 0 ? _("Undone: an edit in %s.") : _("Redone: an edit in %s."),
                             title != NULL ? title : _(lab->field->label));
  if (had_base && *sm_draft_base (sm_lab_draft (lab)) == '\0')
    sm_editor_notify (lab->editor,
                      _("Undone: the change that another program made. It is still in the file."));
  else
    sm_editor_show (lab->editor, text);
}

static void
on_save (GSimpleAction *action, GVariant *value, gpointer lab)
{
  sm_lab_save (lab, NULL);
}

static void
on_use (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;

  if (sm_lab_require_sound (lab) && sm_session_adopt (lab->session, sm_lab_pack (lab)))
    sm_lab_show_page (lab, "play");
}

static void
on_keep_improvised (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;
  const SmPack *pack = sm_session_get_state (lab->session)->pack;
  g_autoptr (GPtrArray) entries = sm_pack_list_improvised (pack);
  SmEdit *edit = sm_lab_edit (lab);
  xmlNode *copy = NULL;

  for (guint i = 0; i < entries->len; i++)
    if (sm_edit_find (edit, entries->pdata[i]) == NULL)
      {
        copy = sm_edit_add_xml (edit, sm_edit_root (edit),
                                sm_pack_entry_xml (pack, entries->pdata[i]));
        sm_element_set (copy, "improvised", "");
        sm_edit_index (edit);
      }
  if (copy != NULL)
    {
      sm_lab_go (lab, sm_edit_place (edit, copy), NULL);
      sm_lab_record (lab, NULL);
    }
  sm_editor_notify (
      lab->editor, copy != NULL ? _("What was typed in is now in this pack. Save it to keep that.")
                                : _("Nothing has been typed in that this pack lacks."));
}

static void
on_edit (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;
  const xmlNode *variant = sm_edit_find (sm_lab_edit (lab), &sm_lab_variant (lab)->entry);

  sm_lab_show_page (lab, "design");
  if (variant != NULL)
    sm_lab_go (lab, sm_edit_place (sm_lab_edit (lab), variant), NULL);
}

static void
on_dialog (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;

  if (sm_lab_require_sound (lab))
    (is_called (action, "tune") ? sm_tune_dialog_show : sm_print_dialog_show) (lab);
}

static void
on_file (GSimpleAction *action, GVariant *value, gpointer lab)
{
  (is_called (action, "new") ? sm_lab_start_pack : sm_lab_open_pack) (lab);
}

void
sm_lab_actions_install (SmLab *lab)
{
  static const GActionEntry entries[] = {
    { "pick", on_pick, "(uu)" },
    { "undo", on_travel },
    { "redo", on_travel },
    { "save", on_save },
    { "use", on_use },
    { "edit", on_edit },
    { "tune", on_dialog },
    { "print", on_dialog },
    { "new", on_file },
    { "open", on_file },
    { "keep-improvised", on_keep_improvised },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), lab);
  gtk_widget_insert_action_group (GTK_WIDGET (lab->window), "lab", G_ACTION_GROUP (group));
}
