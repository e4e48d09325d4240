/* Centred text that its parent sizes to fill a space. What is too long even then is cut short. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_FIT_LABEL (sm_fit_label_get_type ())
G_DECLARE_FINAL_TYPE (SmFitLabel, sm_fit_label, SM, FIT_LABEL, GtkWidget)

/* It hides itself while the text is NULL or empty. */
void sm_fit_label_set_text (SmFitLabel *self, const char *text);
const char *sm_fit_label_get_text (SmFitLabel *self);

/* The size of the letters is in pixels. */
void sm_fit_label_fit (SmFitLabel *self, int width, int height, double smallest, double largest);
double sm_fit_label_get_size (SmFitLabel *self);
