#include "sm-dialogs.h"

#include "sm-style.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

static void
add_setting (SmDialog *dialog, const char *name, const char *key, int min, int max, int step)
{
  GtkWidget *spin = sm_dialog_add_row (dialog, name, sm_spin_new (name, min, max, min));

  gtk_spin_button_set_increments (GTK_SPIN_BUTTON (spin), step, step);
  g_settings_bind (sm_session_get_settings (sm_dialog_get_session (dialog)), key, spin, "value",
                   G_SETTINGS_BIND_DEFAULT);
}

void
sm_show_preferences (GtkWindow *parent, SmSession *session)
{
  static const char *const styles[][2] = {
    { "system", N_("Follow the system") },
    { "light", N_("Light") },
    { "dark", N_("Dark") },
    { "high-contrast", N_("High contrast") },
  };
  SmDialog *dialog = sm_dialog_new (parent, session, _("Preferences"));

  sm_dialog_add_heading (dialog, _("Seeing"));
  add_setting (dialog, _("Size in percent"), "zoom", SM_LEAST_ZOOM, SM_MOST_ZOOM, SM_ZOOM_STEP);
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    sm_dialog_add (
        dialog, sm_check_new (_(styles[i][1]), "app.style", g_variant_new_string (styles[i][0])));

  sm_dialog_add_heading (dialog, _("Hearing"));
  sm_dialog_add (dialog, sm_check_new (_("Speak verdicts"), "app.speech", NULL));
  add_setting (dialog, _("Speech rate, from −100 to 100"), "speech-rate", -100, 100, 10);
  sm_dialog_add (dialog, sm_check_new (_("Play a sound for each outcome"), "app.sounds", NULL));

  sm_dialog_add_heading (dialog, _("Suspense"));
  sm_dialog_add (dialog, sm_check_new (_("Hide the odds"), "app.hide-odds", NULL));
  gtk_window_present (GTK_WINDOW (dialog));
}
