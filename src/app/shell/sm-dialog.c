#include "sm-dialog.h"

#include "sm-form.h"

#include <glib/gi18n.h>

enum
{
  ROOM_FOR_SHADOW = 128, /* in pixels */
  WIDTH_EMS = 38
};

typedef struct
{
  GtkWidget *header;
  GtkBox *column;
  GtkLabel *notice;
  SmSession *session;
} SmDialogPrivate;

static GtkBuildableIface *parent_buildable;

static void buildable_iface_init (GtkBuildableIface *iface);

G_DEFINE_TYPE_WITH_CODE (SmDialog,
                         sm_dialog,
                         ADW_TYPE_WINDOW,
                         G_ADD_PRIVATE (SmDialog)
                             G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_iface_init))

static void
sm_dialog_add_child (GtkBuildable *self, GtkBuilder *builder, GObject *child, const char *type)
{
  if (GTK_IS_WIDGET (child) && type == NULL)
    sm_dialog_add (self, GTK_WIDGET (child));
  else
    parent_buildable->add_child (self, builder, child, type);
}

static void
buildable_iface_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = sm_dialog_add_child;
}

static void
update (SmDialog *self)
{
  if (SM_DIALOG_GET_CLASS (self)->update != NULL)
    SM_DIALOG_GET_CLASS (self)->update (self, sm_dialog_get_session (self));
  sm_widget_name (self, gtk_window_get_title (GTK_WINDOW (self)));
}

static void
on_changed (SmDialog *self)
{
  SmDialogPrivate *priv = sm_dialog_get_instance_private (self);
  const char *notice = sm_session_get_notice (priv->session);

  update (self);
  sm_label_show (priv->notice, notice);

  /* In a dialog that has closed, the label would take the primary selection and never return it. */
  if (notice != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (priv->notice));
}

static void
on_finish (GtkWidget *self, const char *action, GVariant *value)
{
  g_auto (GStrv) words = g_variant_dup_strv (value, NULL);

  sm_dialog_finish (self, (const char *const *) words);
}

static void
on_lead (GtkWidget *self, const char *action, GVariant *value)
{
  g_autoptr (GVariant) intent = g_variant_ref (value);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_destroy (GTK_WINDOW (self));
  g_action_group_activate_action (G_ACTION_GROUP (parent), "intent", intent);
}

static void
sm_dialog_finalize (GObject *object)
{
  g_object_unref (sm_dialog_get_session (object));
  G_OBJECT_CLASS (sm_dialog_parent_class)->finalize (object);
}

static void
sm_dialog_class_init (SmDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_dialog_finalize;
  sm_form_ensure_types ();
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-dialog.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, SmDialog, column);
  gtk_widget_class_bind_template_child_private (widget_class, SmDialog, notice);
  gtk_widget_class_bind_template_child_private (widget_class, SmDialog, header);
  gtk_widget_class_install_action (widget_class, "dialog.finish", "as", on_finish);
  gtk_widget_class_install_action (widget_class, "dialog.lead", "(su)", on_lead);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
}

static void
sm_dialog_init (SmDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

gpointer
sm_dialog_new (GType type, GtkWindow *parent, SmSession *session)
{
  SmDialog *self = g_object_new (type, "transient-for", parent, NULL);
  SmDialogPrivate *priv = sm_dialog_get_instance_private (self);

  priv->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  /* It may ask something for another dialog. */
  while (SM_IS_DIALOG (parent))
    parent = gtk_window_get_transient_for (parent);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "win", G_ACTION_GROUP (parent));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "app",
                                  G_ACTION_GROUP (gtk_window_get_application (parent)));

  /* Those actions keep the parent alive, so "destroy-with-parent" would never come. */
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
sm_dialog_present (gpointer self)
{
  g_return_if_fail (SM_IS_DIALOG (self));

  if (SM_DIALOG_GET_CLASS (self)->fill != NULL)
    SM_DIALOG_GET_CLASS (self)->fill (self, sm_dialog_get_session (self));
  update (self);
  sm_dialog_fit (self);
  gtk_window_present (self);
}

void
sm_dialog_fit (gpointer self)
{
  SmDialogPrivate *priv = sm_dialog_get_instance_private (self);
  GtkWindow *parent = gtk_window_get_transient_for (self);
  int em = (int) sm_widget_em (GTK_WIDGET (parent));
  int width;
  int height;
  int content;

  gtk_window_get_default_size (parent, &width, &height);
  width = MAX (width, gtk_widget_get_width (GTK_WIDGET (parent))) - em;
  height = MAX (height, gtk_widget_get_height (GTK_WIDGET (parent))) - em;
  /* The screen has no more room than a maximised window, and Weston counts a dialog's shadow. */
  if (gtk_window_is_maximized (parent))
    {
      width = gtk_widget_get_width (GTK_WIDGET (parent)) - ROOM_FOR_SHADOW;
      height = gtk_widget_get_height (GTK_WIDGET (parent)) - ROOM_FOR_SHADOW;
    }
  width = MIN (WIDTH_EMS * em, width);
  /* A little narrower, and a little higher, for the frame that a window may get. */
  content = sm_widget_least_size (
                GTK_WIDGET (priv->column), GTK_ORIENTATION_VERTICAL,
                MAX (width - em, sm_widget_least_size (GTK_WIDGET (priv->column),
                                                       GTK_ORIENTATION_HORIZONTAL, -1))) +
            sm_widget_least_size (priv->header, GTK_ORIENTATION_VERTICAL, -1) + em;
  gtk_window_set_default_size (self, width, MIN (content, height));
}

void
sm_dialog_show (GType type, GtkWindow *parent, SmSession *session)
{
  g_return_if_fail (g_type_is_a (type, SM_TYPE_DIALOG));

  sm_dialog_present (sm_dialog_new (type, parent, session));
}

SmSession *
sm_dialog_get_session (gpointer self)
{
  SmDialogPrivate *priv = sm_dialog_get_instance_private (self);

  g_return_val_if_fail (SM_IS_DIALOG (self), NULL);

  return priv->session;
}

void
sm_dialog_add (gpointer self, GtkWidget *child)
{
  SmDialogPrivate *priv = sm_dialog_get_instance_private (self);

  g_return_if_fail (SM_IS_DIALOG (self));

  gtk_box_append (priv->column, child);
}

void
sm_dialog_finish (gpointer self, const char *const *words)
{
  g_autoptr (GtkWindow) kept = g_object_ref (self);

  if (sm_session_run (sm_dialog_get_session (kept), words))
    gtk_window_destroy (kept);
}

void
sm_dialog_show_text (GtkWindow *parent, SmSession *session, const char *title, const char *text)
{
  SmDialog *self = sm_dialog_new (SM_TYPE_DIALOG, parent, session);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) lines = g_strsplit (valid, "\n", -1);

  gtk_window_set_title (GTK_WINDOW (self), title);
  for (guint i = 0; lines[i] != NULL; i++)
    sm_dialog_add (self, sm_paragraph_new (lines[i]));
  sm_dialog_add (self, sm_button_new (_("Close"), "window.close", NULL));
  sm_dialog_present (self);
  sm_session_announce (session, title);
}
