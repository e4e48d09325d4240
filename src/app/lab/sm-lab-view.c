#include "sm-lab-view.h"

#include "sm-form.h"
#include "sm-picker.h"
#include "sm-tool-frame.h"
#include "sm-variant-card.h"

typedef struct
{
  SmLab *lab;
} SmLabViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SmLabView, sm_lab_view, GTK_TYPE_BOX)

static void
sm_lab_view_class_init (SmLabViewClass *klass)
{
  sm_form_ensure_types ();
  g_type_ensure (SM_TYPE_PICKER);
  g_type_ensure (SM_TYPE_TOOL_FRAME);
  g_type_ensure (SM_TYPE_VARIANT_CARD);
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

void
sm_lab_view_update (SmLabView *self)
{
  g_return_if_fail (SM_IS_LAB_VIEW (self));

  SM_LAB_VIEW_GET_CLASS (self)->update (self, sm_lab_view_get_lab (self));
}
