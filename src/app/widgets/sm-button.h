/* A button for templates whose "text" wraps, where a "label" would run off the screen. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_BUTTON (sm_button_get_type ())
G_DECLARE_FINAL_TYPE (SmButton, sm_button, SM, BUTTON, GtkButton)
