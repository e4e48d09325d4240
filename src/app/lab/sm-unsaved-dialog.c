#include "sm-unsaved-dialog.h"

#include "sm-form.h"

struct _SmUnsavedDialog
{
  SmDialog parent_instance;
  SmLab *lab;
};

G_DEFINE_FINAL_TYPE (SmUnsavedDialog, sm_unsaved_dialog, SM_TYPE_DIALOG)

static void
quit (SmUnsavedDialog *self)
{
  gtk_window_destroy (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

static void
on_save (SmUnsavedDialog *self)
{
  if (sm_lab_save (self->lab))
    quit (self);
}

static void
sm_unsaved_dialog_class_init (SmUnsavedDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-unsaved-dialog.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, quit);
}

static void
sm_unsaved_dialog_init (SmUnsavedDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sm_unsaved_dialog_show (GtkWindow *parent, SmLab *lab)
{
  SmUnsavedDialog *self = sm_dialog_new (SM_TYPE_UNSAVED_DIALOG, parent, lab->session);

  self->lab = lab;
  sm_dialog_present (self);
}
