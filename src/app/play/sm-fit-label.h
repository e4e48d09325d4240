/* Text that its parent sizes to fill a space. What is too long even then is cut short. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_FIT_LABEL (sm_fit_label_get_type ())
G_DECLARE_FINAL_TYPE (SmFitLabel, sm_fit_label, SM, FIT_LABEL, GtkWidget)

/* It hides itself while the text is NULL or empty. The first @lead bytes are bold. */
void sm_fit_label_set_text (SmFitLabel *self, const char *text, guint lead);

/* For capitals, which need no room between their lines. */
void sm_fit_label_set_tight (SmFitLabel *self, gboolean is_tight);
const char *sm_fit_label_get_text (SmFitLabel *self);

/* The size of the letters is in pixels. */
void sm_fit_label_fit (
    SmFitLabel *self, int width, int height, double smallest, double largest, gboolean is_centred);
GtkRequisition sm_fit_label_measure_at (SmFitLabel *self, double size, int width);
double sm_fit_label_get_size (SmFitLabel *self);
