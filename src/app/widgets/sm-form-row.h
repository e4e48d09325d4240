/* A "title" with a control beside it or, when the text is large, under it. The title is also the
 * control's accessible name. */
#pragma once

#include "sm-wrap.h"

#define SM_TYPE_FORM_ROW (sm_form_row_get_type ())
G_DECLARE_DERIVABLE_TYPE (SmFormRow, sm_form_row, SM, FORM_ROW, SmWrap)

struct _SmFormRowClass
{
  SmWrapClass parent_class;
};

GtkWidget *sm_form_row_new (const char *title, GtkWidget *control);
void sm_form_row_set_title (gpointer self, const char *title);
gpointer sm_form_row_get_control (gpointer self);

/* For the init() of a subclass. Returns @control. */
gpointer sm_form_row_add_control (gpointer self, GtkWidget *control);
