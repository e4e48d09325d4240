#include "sm-dialog.h"
#include "sm-file-chooser.h"
#include "sm-lab.h"
#include "sm-print.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  SmLab *lab;
  GtkWidget *pieces, *professions, *letter, *sticker;
} Form;

static gboolean
is_active (GtkWidget *check)
{
  return gtk_check_button_get_active (GTK_CHECK_BUTTON (check));
}

static gboolean
print (const Form *form, const char *path, GError **error)
{
  SmPaperSize size = is_active (form->letter) ? SM_PAPER_LETTER : SM_PAPER_A4;
  SmLab *lab = form->lab;

  if (is_active (form->pieces))
    return sm_print_variant (sm_lab_pack (lab), sm_lab_variant (lab), size,
                             gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (form->sticker)),
                             path, NULL, error);
  if (is_active (form->professions))
    return sm_print_professions (sm_lab_pack (lab), sm_lab_variant (lab), size, path, NULL, error);
  return sm_print_boards (sm_session_get_state (lab->session), size, path, NULL, error);
}

static void
on_chosen (gpointer dialog, const char *path)
{
  SmSession *session = sm_dialog_get_session (dialog);
  g_autofree char *done = g_strdup_printf (_("“%s” is ready. Print it at its actual size."), path);
  g_autoptr (GError) error = NULL;

  if (print (g_object_get_data (dialog, "form"), path, &error))
    gtk_window_destroy (dialog);
  sm_session_notify (session, error != NULL ? error->message : done);
}

static void
on_save (SmDialog *dialog)
{
  const Form *form = g_object_get_data (G_OBJECT (dialog), "form");
  g_autofree char *name = g_strconcat (
      is_active (form->pieces) ? sm_lab_variant (form->lab)->entry.name : _("Hero boards"), ".pdf",
      NULL);

  sm_choose_file (dialog, _("Save the PDF…"), ".pdf", NULL, name, on_chosen);
}

/* A radio button, which starts out active if it begins a new @group. */
static GtkWidget *
add_radio (SmDialog *dialog, const char *text, GtkWidget *group)
{
  GtkWidget *check = sm_dialog_add (dialog, sm_check_new (text, NULL, NULL));

  g_object_set (check, "group", group, "active", group == NULL, NULL);
  return check;
}

void
sm_show_printing (GtkWindow *parent, SmLab *lab)
{
  SmDialog *dialog = sm_dialog_new (parent, lab->session, _("Print and play"));
  Form *form = sm_dialog_keep (dialog, g_new (Form, 1));
  g_autofree char *pieces =
      g_strdup_printf (_("The cards or dice of: %s"), sm_lab_variant (lab)->entry.name);
  const char *sticker = _("Size of a die's stickers, in millimetres");

  form->lab = lab;
  g_object_set_data (G_OBJECT (dialog), "form", form);
  form->pieces = add_radio (dialog, pieces, NULL);
  form->professions = add_radio (dialog, _("A board for each profession"), form->pieces);
  add_radio (dialog, _("The boards of this game's heroes"), form->pieces);

  sm_dialog_add_heading (dialog, _("Paper"));
  form->letter = add_radio (dialog, "Letter", add_radio (dialog, "A4", NULL));
  gtk_check_button_set_active (GTK_CHECK_BUTTON (form->letter),
                               g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER));
  form->sticker = sm_dialog_add_row (
      dialog, sticker,
      sm_spin_new (sticker, SM_LEAST_STICKER, SM_MOST_STICKER, SM_DEFAULT_STICKER));
  sm_dialog_add (dialog, sm_dialog_button_new (_("Save the PDF…"), G_CALLBACK (on_save), dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}
