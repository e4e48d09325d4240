/* One of the lab's views: a column that shows the draft. A subclass's template may use SmPicker,
 * SmVariantCard and the widgets of sm-form.h. */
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
void sm_lab_view_update (SmLabView *self);
