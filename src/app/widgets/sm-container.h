/* The base of every widget that lays out children of its own. It lets them go with it, its height
 * follows its width, and to a screen reader it is a group. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_CONTAINER (sm_container_get_type ())
G_DECLARE_DERIVABLE_TYPE (SmContainer, sm_container, SM, CONTAINER, GtkWidget)

struct _SmContainerClass
{
  GtkWidgetClass parent_class;
};

/* A focus method under which Tab goes through a whole child before the next, wherever they lie. GTK
 * would zigzag by height. */
gboolean sm_container_focus_in_order (GtkWidget *widget, GtkDirectionType direction);
