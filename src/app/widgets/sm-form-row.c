#include "sm-form-row.h"

#include "sm-widgets.h"

typedef struct
{
  GtkWidget *label, *control;
} SmFormRowPrivate;

enum
{
  PROP_TITLE = 1
};

G_DEFINE_TYPE_WITH_PRIVATE (SmFormRow, sm_form_row, SM_TYPE_WRAP)

static void
sm_form_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  sm_form_row_set_title (object, g_value_get_string (value));
}

static void
sm_form_row_class_init (SmFormRowClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = sm_form_row_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, NULL, SM_PARAM_SETTABLE));
}

static void
sm_form_row_init (SmFormRow *self)
{
  SmFormRowPrivate *priv = sm_form_row_get_instance_private (self);

  priv->label = sm_widget_add (self, sm_label_new (NULL, NULL));
}

GtkWidget *
sm_form_row_new (const char *title, GtkWidget *control)
{
  GtkWidget *self = g_object_new (SM_TYPE_FORM_ROW, NULL);

  sm_form_row_add_control (self, control);
  sm_form_row_set_title (self, title);
  return self;
}

void
sm_form_row_set_title (gpointer self, const char *title)
{
  SmFormRowPrivate *priv = sm_form_row_get_instance_private (self);

  g_return_if_fail (SM_IS_FORM_ROW (self));

  sm_label_show (GTK_LABEL (priv->label), title);
  sm_widget_name (priv->control, title);
}

gpointer
sm_form_row_get_control (gpointer self)
{
  SmFormRowPrivate *priv = sm_form_row_get_instance_private (self);

  g_return_val_if_fail (SM_IS_FORM_ROW (self), NULL);

  return priv->control;
}

gpointer
sm_form_row_add_control (gpointer self, GtkWidget *control)
{
  SmFormRowPrivate *priv = sm_form_row_get_instance_private (self);

  g_return_val_if_fail (SM_IS_FORM_ROW (self) && priv->control == NULL, NULL);

  gtk_widget_set_hexpand (priv->label, !gtk_widget_get_hexpand (control));
  return priv->control = sm_widget_add (self, control);
}
