/* One of the lab's views: a column that shows the draft, and "tools" that the page puts beside its
 * tabs. A subclass's template may use the lab's widgets and those of sm-form.h. */
#pragma once

#include "sm-lab.h"

#define SM_TYPE_LAB_VIEW (sm_lab_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (SmLabView, sm_lab_view, SM, LAB_VIEW, GtkBox)

struct _SmLabViewClass
{
  GtkBoxClass parent_class;

  void (*update) (SmLabView *self, SmLab *lab);
};

/* @lab must outlive the view's place in the window. */
SmLabView *sm_lab_view_new (GType type, SmLab *lab);
SmLab *sm_lab_view_get_lab (gpointer self);
GtkWidget *sm_lab_view_get_tools (SmLabView *self);
void sm_lab_view_update (SmLabView *self);

/* Tells a screen reader, and hides what is out of date if the wait is long enough to be seen. */
void sm_widget_set_counting (gpointer widget, gboolean is_counting);
