/* A column of things to read that Tab stops at as a whole. GtkBox and AdwBin only pass the focus
 * on. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_PASSAGE (sm_passage_get_type ())
G_DECLARE_DERIVABLE_TYPE (SmPassage, sm_passage, SM, PASSAGE, GtkWidget)

struct _SmPassageClass
{
  GtkWidgetClass parent_class;
};
