#include "sm-container.h"

#include "sm-widgets.h"

G_DEFINE_ABSTRACT_TYPE (SmContainer, sm_container, GTK_TYPE_WIDGET)

static void
sm_container_dispose (GObject *object)
{
  sm_widget_unparent_children (object);
  G_OBJECT_CLASS (sm_container_parent_class)->dispose (object);
}

static void
sm_container_class_init (SmContainerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sm_container_dispose;
  GTK_WIDGET_CLASS (klass)->get_request_mode = sm_widget_trade_height_for_width;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sm_container_init (SmContainer *self)
{
}

gboolean
sm_container_focus_in_order (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (sm_container_parent_class)->focus (widget, direction);

  if (child == NULL)
    child = (forward ? gtk_widget_get_first_child : gtk_widget_get_last_child) (widget);
  while (child != NULL &&
         !(gtk_widget_get_mapped (child) && gtk_widget_child_focus (child, direction)))
    child = (forward ? gtk_widget_get_next_sibling : gtk_widget_get_prev_sibling) (child);
  return child != NULL;
}
