/* Centred text that grows to fill the room it is given, and is never smaller than its CSS size. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_FIT_LABEL (sm_fit_label_get_type ())
G_DECLARE_FINAL_TYPE (SmFitLabel, sm_fit_label, SM, FIT_LABEL, GtkWidget)

/* Hides the label if @text is NULL or empty. @largest is a multiple of the CSS size. */
void sm_fit_label_set_text (SmFitLabel *self, const char *text, double largest);
const char *sm_fit_label_get_text (SmFitLabel *self);
