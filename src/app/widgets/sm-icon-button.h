/* A button with an "icon" from ui/icons beside its "text", and perhaps the key that presses it. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_ICON_BUTTON (sm_icon_button_get_type ())
G_DECLARE_FINAL_TYPE (SmIconButton, sm_icon_button, SM, ICON_BUTTON, GtkButton)

GtkWidget *sm_icon_button_new (void);

/* Each hides its part for NULL. */
void sm_icon_button_set_text (gpointer self, const char *text);
void sm_icon_button_set_icon (gpointer self, const char *icon);
void sm_icon_button_set_key (gpointer self, const char *key);

/* Leaves only the icon to be seen, where room is short. The accessible name stays. */
void sm_icon_button_set_terse (gpointer self, gboolean terse);
