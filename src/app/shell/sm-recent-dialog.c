#include "sm-recent-dialog.h"

#include "sm-form.h"
#include "sm-library.h"

#include <glib/gi18n.h>

struct _SmRecentDialog
{
  SmDialog parent_instance;
};

G_DEFINE_FINAL_TYPE (SmRecentDialog, sm_recent_dialog, SM_TYPE_DIALOG)

static void
on_open (GtkWidget *self, const char *action, GVariant *path)
{
  g_autoptr (GVariant) kept = g_variant_ref (path);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_destroy (GTK_WINDOW (self));
  g_action_group_activate_action (G_ACTION_GROUP (parent), "open-recent", kept);
}

static void
sm_recent_dialog_fill (SmDialog *self, SmSession *session)
{
  g_auto (GStrv) paths = sm_library_list_recent ();

  gtk_window_set_title (GTK_WINDOW (self), _("Recent games"));
  if (paths[0] == NULL)
    sm_dialog_add (self, sm_paragraph_new (_("No game has been played lately.")));
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *description = sm_library_describe (paths[i]);
      g_autofree char *file = g_filename_display_name (paths[i]);
      GtkWidget *button =
          sm_button_new (description, "recent.open", g_variant_new_bytestring (paths[i]));

      gtk_widget_set_tooltip_text (button, file);
      sm_dialog_add (self, button);
    }
}

static void
sm_recent_dialog_class_init (SmRecentDialogClass *klass)
{
  SM_DIALOG_CLASS (klass)->fill = sm_recent_dialog_fill;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "recent.open", "ay", on_open);
}

static void
sm_recent_dialog_init (SmRecentDialog *self)
{
}
