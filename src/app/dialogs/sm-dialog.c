#include "sm-dialog.h"

#include "sm-widgets.h"

#include <glib/gi18n.h>

enum
{
  WIDTH_EMS = 36,
  HEIGHT_EMS = 42
};

struct _SmDialog
{
  AdwWindow parent_instance;
  GtkBox *column;
  GtkLabel *notice;
  SmSession *session;
  gpointer state;
};

G_DEFINE_FINAL_TYPE (SmDialog, sm_dialog, ADW_TYPE_WINDOW)

static void
on_changed (SmDialog *self)
{
  const char *notice = sm_session_get_notice (self->session);

  sm_label_show (self->notice, notice);

  /* In a dialog that has closed, the label would take the primary selection and never return it. */
  if (notice != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->notice));
}

static void
sm_dialog_finalize (GObject *object)
{
  g_object_unref (SM_DIALOG (object)->session);
  g_free (SM_DIALOG (object)->state);
  G_OBJECT_CLASS (sm_dialog_parent_class)->finalize (object);
}

static void
sm_dialog_class_init (SmDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmDialog, column);
  gtk_widget_class_bind_template_child (widget_class, SmDialog, notice);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
}

static void
sm_dialog_init (SmDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SmDialog *
sm_dialog_new (GtkWindow *parent, SmSession *session, const char *title)
{
  SmDialog *self = g_object_new (SM_TYPE_DIALOG, "transient-for", parent, "title", title, NULL);
  int em = (int) sm_widget_em (GTK_WIDGET (parent));
  int width;
  int height;

  gtk_window_get_default_size (parent, &width, &height);
  width = MAX (width, gtk_widget_get_width (GTK_WIDGET (parent)));
  height = MAX (height, gtk_widget_get_height (GTK_WIDGET (parent)));
  gtk_window_set_default_size (GTK_WINDOW (self), MIN (WIDTH_EMS * em, width - em),
                               MIN (HEIGHT_EMS * em, height - em));

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "win", G_ACTION_GROUP (parent));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "app",
                                  G_ACTION_GROUP (gtk_window_get_application (parent)));

  /* Those actions keep the parent alive, so "destroy-with-parent" would never come. */
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  sm_widget_name (self, title);
  return self;
}

SmSession *
sm_dialog_get_session (SmDialog *self)
{
  return self->session;
}

gpointer
sm_dialog_keep (SmDialog *self, gpointer state)
{
  return self->state = state;
}

GtkWidget *
sm_dialog_add (SmDialog *self, GtkWidget *child)
{
  gtk_box_append (self->column, child);
  return child;
}

GtkWidget *
sm_dialog_add_heading (SmDialog *self, const char *text)
{
  return sm_dialog_add (self, sm_label_new (text, "section"));
}

GtkWidget *
sm_dialog_add_row (SmDialog *self, const char *label, GtkWidget *control)
{
  sm_dialog_add (self, sm_row_new (label, control));
  return control;
}

GtkWidget *
sm_dialog_add_entry (SmDialog *self, const char *label, const char *text)
{
  return sm_dialog_add_row (self, label, sm_entry_new (label, text));
}

GtkWidget *
sm_dialog_button_new (const char *text, GCallback callback, gpointer data)
{
  GtkWidget *button = sm_button_new (text, NULL, NULL);

  g_signal_connect_swapped (button, "clicked", callback, data);
  return button;
}

void
sm_dialog_finish (SmDialog *self, const char *const *words)
{
  g_autoptr (SmDialog) kept = g_object_ref (self);

  if (sm_session_run (kept->session, words))
    gtk_window_destroy (GTK_WINDOW (kept));
}

static void
on_command (GtkWidget *button, SmDialog *self)
{
  g_auto (GStrv) words = g_variant_dup_strv (g_object_get_data (G_OBJECT (button), "words"), NULL);

  sm_dialog_finish (self, (const char *const *) words);
}

GtkWidget *
sm_dialog_command_new (SmDialog *self, const char *text, GVariant *words)
{
  GtkWidget *button = sm_button_new (text, NULL, NULL);

  g_object_set_data_full (G_OBJECT (button), "words", g_variant_ref_sink (words),
                          (GDestroyNotify) g_variant_unref);
  g_signal_connect (button, "clicked", G_CALLBACK (on_command), self);
  return button;
}

void
sm_dialog_show_problem (GtkWindow *parent, SmSession *session, const char *title, const char *text)
{
  SmDialog *self = sm_dialog_new (parent, session, title);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) lines = g_strsplit (valid, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    sm_dialog_add (self, sm_paragraph_new (lines[i]));
  sm_dialog_add (self, sm_button_new (_("Close"), "window.close", NULL));
  gtk_window_present (GTK_WINDOW (self));
  sm_session_announce (session, title);
}
