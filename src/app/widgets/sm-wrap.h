/* Lays its children out in rows that wrap.
 *
 * With a "cell" width, in ems, the children share equal columns at least that wide. Without one,
 * each takes its natural width, and those that expand share what is left of the row. */
#pragma once

#include "sm-container.h"

#define SM_TYPE_WRAP (sm_wrap_get_type ())
G_DECLARE_DERIVABLE_TYPE (SmWrap, sm_wrap, SM, WRAP, SmContainer)

struct _SmWrapClass
{
  SmContainerClass parent_class;
};

GtkWidget *sm_wrap_new (double cell);
void sm_wrap_set_cell (SmWrap *self, double cell);

/* The height of the row that @child is in, at that @width. */
int sm_wrap_measure_row (SmWrap *self, GtkWidget *child, int width);
