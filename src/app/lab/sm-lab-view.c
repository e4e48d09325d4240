#include "sm-lab-view.h"

#include "sm-chart-panel.h"
#include "sm-form.h"
#include "sm-picker.h"
#include "sm-run-bar.h"
#include "sm-table-view.h"

typedef struct
{
  SmLab *lab;
  GtkWidget *tools;
} SmLabViewPrivate;

enum
{
  PROP_TOOLS = 1
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SmLabView, sm_lab_view, GTK_TYPE_BOX)

static void
sm_lab_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  SmLabViewPrivate *priv = sm_lab_view_get_instance_private (SM_LAB_VIEW (object));

  g_set_object (&priv->tools, g_value_get_object (value));
}

static void
sm_lab_view_dispose (GObject *object)
{
  SmLabViewPrivate *priv = sm_lab_view_get_instance_private (SM_LAB_VIEW (object));

  g_clear_object (&priv->tools);
  G_OBJECT_CLASS (sm_lab_view_parent_class)->dispose (object);
}

static void
sm_lab_view_class_init (SmLabViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = sm_lab_view_set_property;
  object_class->dispose = sm_lab_view_dispose;
  g_object_class_install_property (
      object_class, PROP_TOOLS,
      g_param_spec_object ("tools", NULL, NULL, GTK_TYPE_WIDGET, SM_PARAM_SETTABLE));

  sm_form_ensure_types ();
  g_type_ensure (SM_TYPE_CHART_PANEL);
  g_type_ensure (SM_TYPE_PICKER);
  g_type_ensure (SM_TYPE_RUN_BAR);
  g_type_ensure (SM_TYPE_TABLE_VIEW);
}

static void
sm_lab_view_init (SmLabView *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "stack");
}

SmLabView *
sm_lab_view_new (GType type, SmLab *lab)
{
  SmLabView *self = g_object_new (type, NULL);
  SmLabViewPrivate *priv = sm_lab_view_get_instance_private (self);

  priv->lab = lab;
  return self;
}

SmLab *
sm_lab_view_get_lab (gpointer self)
{
  SmLabViewPrivate *priv = sm_lab_view_get_instance_private (self);

  g_return_val_if_fail (SM_IS_LAB_VIEW (self), NULL);

  return priv->lab;
}

GtkWidget *
sm_lab_view_get_tools (SmLabView *self)
{
  return ((SmLabViewPrivate *) sm_lab_view_get_instance_private (self))->tools;
}

void
sm_widget_set_counting (gpointer widget, gboolean is_counting)
{
  sm_widget_set_class (widget, "counting", is_counting);
  gtk_accessible_update_state (widget, GTK_ACCESSIBLE_STATE_BUSY, is_counting, -1);
}

void
sm_lab_view_update (SmLabView *self)
{
  g_return_if_fail (SM_IS_LAB_VIEW (self));

  SM_LAB_VIEW_GET_CLASS (self)->update (self, sm_lab_view_get_lab (self));
}
