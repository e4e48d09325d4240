/* A column of things to read that Tab stops at as a whole. GtkBox and AdwBin only pass the focus
 * on. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_PASSAGE (sm_passage_get_type ())
G_DECLARE_FINAL_TYPE (SmPassage, sm_passage, SM, PASSAGE, GtkWidget)
