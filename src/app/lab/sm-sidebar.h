/* Keeps a narrow child in view beside a long one that scrolls. Without room for both, the long one
 * follows it, whole. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_SIDEBAR (sm_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (SmSidebar, sm_sidebar, SM, SIDEBAR, GtkWidget)

GtkWidget *sm_sidebar_new (GtkWidget *side, GtkWidget *content);
