#include "sm-preferences-dialog.h"

#include "sm-form.h"
#include "sm-style.h"

struct _SmPreferencesDialog
{
  SmDialog parent_instance;
  SmSpinRow *zoom, *speech_rate;
};

G_DEFINE_FINAL_TYPE (SmPreferencesDialog, sm_preferences_dialog, SM_TYPE_DIALOG)

static void
bind_setting (GSettings *settings, const char *key, SmSpinRow *row, int min, int max, int step)
{
  GtkSpinButton *spin = sm_form_row_get_control (row);

  gtk_spin_button_set_range (spin, min, max);
  gtk_spin_button_set_increments (spin, step, step);
  g_settings_bind (settings, key, spin, "value", G_SETTINGS_BIND_DEFAULT);
}

static void
sm_preferences_dialog_fill (SmDialog *dialog, SmSession *session)
{
  SmPreferencesDialog *self = SM_PREFERENCES_DIALOG (dialog);
  GSettings *settings = sm_settings_get ();

  bind_setting (settings, "zoom", self->zoom, SM_LEAST_ZOOM, SM_MOST_ZOOM, SM_ZOOM_STEP);
  bind_setting (settings, "speech-rate", self->speech_rate, -100, 100, 10);
}

static void
sm_preferences_dialog_class_init (SmPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_DIALOG_CLASS (klass)->fill = sm_preferences_dialog_fill;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SM_RESOURCE ("sm-preferences-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmPreferencesDialog, zoom);
  gtk_widget_class_bind_template_child (widget_class, SmPreferencesDialog, speech_rate);
}

static void
sm_preferences_dialog_init (SmPreferencesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
