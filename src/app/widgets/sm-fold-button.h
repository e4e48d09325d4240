/* A toggle with a "text" and an arrow. Bind the visibility of what it unfolds to "active". */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_FOLD_BUTTON (sm_fold_button_get_type ())
G_DECLARE_FINAL_TYPE (SmFoldButton, sm_fold_button, SM, FOLD_BUTTON, GtkToggleButton)

void sm_fold_button_set_text (gpointer self, const char *text);
