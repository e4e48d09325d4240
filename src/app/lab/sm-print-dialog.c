#include "sm-print-dialog.h"

#include "sm-file-chooser.h"
#include "sm-form.h"
#include "sm-picker.h"
#include "sm-print.h"
#include "sm-text.h"

#include <glib/gi18n.h>

struct _SmPrintDialog
{
  SmDialog parent_instance;
  GtkCheckButton *all, *pieces, *professions, *maps, *letter, *large, *backs;
  SmSpinRow *sticker, *shift_right, *shift_down;
  gboolean as_images;
  SmPicker *picker, *missions;
  SmLab *lab;
  SmPack *pack; /* or NULL, for the lab's */
};

G_DEFINE_FINAL_TYPE (SmPrintDialog, sm_print_dialog, SM_TYPE_DIALOG)

static SmPack *
get_pack (SmPrintDialog *self)
{
  return self->pack != NULL ? self->pack : sm_lab_pack (self->lab);
}

static const SmVariant *
pick_variant (SmPrintDialog *self)
{
  const SmList *variants = &get_pack (self)->variants;

  return variants->at[sm_picker_update (self->picker, self->lab, SM_PICK_PRINTED, _("Variant: %s"),
                                        NULL, variants)];
}

/* NULL for all. */
static const SmMission *
pick_mission (SmPrintDialog *self)
{
  const SmList *missions = &get_pack (self)->missions;
  gboolean has_choice = missions->len > 1;
  guint picked = sm_picker_update (self->missions, self->lab, SM_PICK_EXCERPT, _("Mission: %s"),
                                   has_choice ? SM_STRV (_("All of them")) : NULL,
                                   has_choice ? missions : NULL);

  return has_choice && picked > 0 ? missions->at[picked - 1] : NULL;
}

static gboolean
print (SmPrintDialog *self, const char *path, SmProblems *warnings, GError **error)
{
  SmPaperStyle style = { gtk_check_button_get_active (self->letter) ? SM_PAPER_LETTER : SM_PAPER_A4,
                         sm_spin_row_read (self->sticker),
                         gtk_check_button_get_active (self->large),
                         gtk_check_button_get_active (self->backs),
                         sm_spin_row_read (self->shift_right),
                         sm_spin_row_read (self->shift_down),
                         self->as_images };
  GtkCheckButton *const jobs[] = { [SM_PRINT_PIECES] = self->pieces,
                                   [SM_PRINT_BOARDS] = self->professions,
                                   [SM_PRINT_MAPS] = self->maps,
                                   [SM_PRINT_ALL] = self->all };
  SmLab *lab = self->lab;

  for (SmPrintJob job = 0; job < G_N_ELEMENTS (jobs); job++)
    if (gtk_check_button_get_active (jobs[job]))
      return sm_print_pack (get_pack (self), pick_variant (self), pick_mission (self), job, style,
                            path, warnings, error);
  return sm_print_heroes (sm_session_get_state (lab->session), style, path, warnings, error);
}

static void
on_chosen (gpointer self, const char *path)
{
  SmSession *session = sm_dialog_get_session (self);
  g_autofree char *done = g_strdup_printf (SM_PRINT_DIALOG (self)->as_images
                                               ? _("The pictures are in “%s”.")
                                               : _("“%s” is ready. Print it at its actual size."),
                                           path);
  g_autoptr (SmProblems) warnings = sm_problems_new ();
  GtkWindow *parent = gtk_window_get_transient_for (self);
  g_autofree char *doubts = NULL;
  g_autoptr (GError) error = NULL;

  if (!print (self, path, warnings, &error))
    {
      sm_session_notify (session, error->message);
      return;
    }

  gtk_window_destroy (self);
  sm_session_notify (session, done);
  doubts = sm_problems_to_string (warnings, SM_SEVERITY_WARNING);
  if (*doubts != '\0')
    sm_dialog_show_text (parent, session, _("Some of the print may be hard to read"), doubts);
}

static void
save (SmPrintDialog *self, gboolean as_images)
{
  g_autofree char *name =
      g_strconcat (gtk_check_button_get_active (self->all)      ? get_pack (self)->entry.name
                   : gtk_check_button_get_active (self->pieces) ? pick_variant (self)->entry.name
                   : gtk_check_button_get_active (self->maps)   ? _("Maps")
                                                                : _("Hero boards"),
                   as_images ? "" : ".pdf", NULL);

  self->as_images = as_images;
  sm_choose_file (self, as_images ? _("Name a new folder for the pictures") : _("Save the PDF…"),
                  as_images ? "" : ".pdf", NULL, name, on_chosen, self);
}

static void
on_save (SmPrintDialog *self)
{
  save (self, FALSE);
}

static void
on_save_pictures (SmPrintDialog *self)
{
  save (self, TRUE);
}

static void
sm_print_dialog_update (SmDialog *dialog, SmSession *session)
{
  SmPrintDialog *self = SM_PRINT_DIALOG (dialog);
  g_autofree char *pieces =
      g_strdup_printf (_("The cards or dice of: %s"), pick_variant (self)->entry.name);

  sm_check_button_set_text (SM_CHECK_BUTTON (self->pieces), pieces);
  pick_mission (self);
}

static void
sm_print_dialog_finalize (GObject *object)
{
  g_clear_pointer (&SM_PRINT_DIALOG (object)->pack, sm_pack_unref);
  G_OBJECT_CLASS (sm_print_dialog_parent_class)->finalize (object);
}

static void
sm_print_dialog_class_init (SmPrintDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_print_dialog_finalize;

  SM_DIALOG_CLASS (klass)->update = sm_print_dialog_update;
  g_type_ensure (SM_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-print-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmPrintDialog, pieces);
  gtk_widget_class_bind_template_child (widget_class, SmPrintDialog, professions);
  gtk_widget_class_bind_template_child (widget_class, SmPrintDialog, maps);
  gtk_widget_class_bind_template_child (widget_class, SmPrintDialog, letter);
  gtk_widget_class_bind_template_child (widget_class, SmPrintDialog, sticker);
  gtk_widget_class_bind_template_child (widget_class, SmPrintDialog, all);
  gtk_widget_class_bind_template_child (widget_class, SmPrintDialog, large);
  gtk_widget_class_bind_template_child (widget_class, SmPrintDialog, backs);
  gtk_widget_class_bind_template_child (widget_class, SmPrintDialog, picker);
  gtk_widget_class_bind_template_child (widget_class, SmPrintDialog, missions);
  gtk_widget_class_bind_template_child (widget_class, SmPrintDialog, shift_right);
  gtk_widget_class_bind_template_child (widget_class, SmPrintDialog, shift_down);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_save_pictures);
}

static void
sm_print_dialog_init (SmPrintDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_check_button_set_active (self->letter,
                               g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER));
  sm_spin_row_set (self->sticker, SM_LEAST_STICKER, SM_MOST_STICKER, SM_DEFAULT_STICKER);
  sm_spin_row_set (self->shift_right, -SM_MOST_SHIFT, SM_MOST_SHIFT, 0);
  sm_spin_row_set (self->shift_down, -SM_MOST_SHIFT, SM_MOST_SHIFT, 0);
}

void
sm_print_dialog_show (SmLab *lab)
{
  SmPrintDialog *self = sm_dialog_new (SM_TYPE_PRINT_DIALOG, lab->window, lab->session);

  self->lab = lab;
  lab->picks[SM_PICK_PRINTED] = SM_PACKS_OWN;
  sm_dialog_present (self);
}

void
sm_print_dialog_show_variant (SmLab *lab, SmPack *pack, const SmVariant *variant)
{
  SmPrintDialog *self = sm_dialog_new (SM_TYPE_PRINT_DIALOG, lab->window, lab->session);

  self->lab = lab;
  self->pack = sm_pack_ref (pack);
  lab->picks[SM_PICK_PRINTED] = variant->entry.index;
  gtk_check_button_set_active (self->pieces, TRUE);
  sm_dialog_present (self);
}
