#include "sm-new-pack-dialog.h"

#include "sm-form.h"
#include "sm-source.h"
#include "sm-starter.h"
#include "sm-text.h"

#include <glib/gi18n.h>

struct _SmNewPackDialog
{
  SmDialog parent_instance;

  SmEntryRow *name;
  GtkCheckButton *blank, *mod;
  GtkWidget *bases;

  SmLab *lab;
  GPtrArray *origins; /* of the bases */
};

G_DEFINE_FINAL_TYPE (SmNewPackDialog, sm_new_pack_dialog, SM_TYPE_DIALOG)

static GBytes *
make_text (SmNewPackDialog *self, const char *path, const char *name, GError **error)
{
  const char *origin = self->origins->pdata[sm_check_button_find_active (self->bases)];

  if (gtk_check_button_get_active (self->blank))
    return sm_starter_make_blank (path, name);
  if (gtk_check_button_get_active (self->mod))
    return sm_starter_make_mod (path, name, origin);
  return sm_starter_make_copy (path, name, origin, error);
}

static void
on_create (SmNewPackDialog *self)
{
  g_autofree char *name = sm_text_trim (sm_entry_row_read (self->name));
  g_autofree char *path = sm_starter_find_path (name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = !sm_text_is_blank (name) ? make_text (self, path, name, &error) : NULL;
  SmLab *lab = self->lab;
  SmDraft *draft = text != NULL ? sm_draft_open (path, text, sm_lab_pack (lab), &error) : NULL;

  if (draft == NULL)
    {
      sm_editor_notify (lab->editor,
                        error != NULL ? error->message : _("A name cannot be empty."));
      return;
    }
  gtk_window_destroy (GTK_WINDOW (self));
  sm_lab_switch_to (lab, draft, NULL);
}

static void
sm_new_pack_dialog_finalize (GObject *object)
{
  g_ptr_array_unref (SM_NEW_PACK_DIALOG (object)->origins);
  G_OBJECT_CLASS (sm_new_pack_dialog_parent_class)->finalize (object);
}

static void
sm_new_pack_dialog_class_init (SmNewPackDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_new_pack_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-new-pack-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmNewPackDialog, name);
  gtk_widget_class_bind_template_child (widget_class, SmNewPackDialog, blank);
  gtk_widget_class_bind_template_child (widget_class, SmNewPackDialog, mod);
  gtk_widget_class_bind_template_child (widget_class, SmNewPackDialog, bases);
  gtk_widget_class_bind_template_callback (widget_class, on_create);
}

static void
sm_new_pack_dialog_init (SmNewPackDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->origins = g_ptr_array_new_with_free_func (g_free);
}

static void
add_base (SmNewPackDialog *self, const char *origin, const char *name)
{
  sm_check_button_add_radio (self->bases, name);
  g_ptr_array_add (self->origins, g_strdup (origin));
}

void
sm_new_pack_dialog_show (SmLab *lab)
{
  SmNewPackDialog *self = sm_dialog_new (SM_TYPE_NEW_PACK_DIALOG, lab->window, lab->session);
  g_auto (GStrv) installed = sm_list_installed_packs ();
  g_auto (GStrv) names = sm_name_installed_packs ();
  g_autofree char *folder = sm_user_pack_folder ();
  const char *open = sm_draft_path (sm_lab_draft (lab));

  self->lab = lab;
  if (!g_str_has_prefix (open, folder) && g_file_test (open, G_FILE_TEST_EXISTS))
    add_base (self, open, sm_lab_pack (lab)->entry.name);
  for (guint i = 0; installed[i] != NULL && names[i] != NULL; i++)
    {
      add_base (self, installed[i], names[i]);
      if (sm_text_equal (installed[i], sm_lab_pack (lab)->entry.id))
        gtk_check_button_set_active (GTK_CHECK_BUTTON (gtk_widget_get_last_child (self->bases)),
                                     TRUE);
    }
  g_signal_connect_data (self->blank, "toggled", G_CALLBACK (sm_dialog_fit), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  sm_dialog_present (self);
}
