/* A button for templates whose "text" wraps, where a "label" would run off the screen. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_BUTTON (sm_button_get_type ())
G_DECLARE_FINAL_TYPE (SmButton, sm_button, SM, BUTTON, GtkButton)

/* A check button or, in a group, a radio button, whose "text" wraps. */
#define SM_TYPE_CHECK_BUTTON (sm_check_button_get_type ())
G_DECLARE_FINAL_TYPE (SmCheckButton, sm_check_button, SM, CHECK_BUTTON, GtkCheckButton)

GtkWidget *sm_check_button_new (const char *text);
void sm_check_button_set_text (SmCheckButton *self, const char *text);

/* A quieter line under the text. */
void sm_check_button_set_detail (SmCheckButton *self, const char *detail);

/* The children of @group are radio buttons, and the first starts out active. These append one, and
 * find the position of the active one. */
GtkWidget *sm_check_button_add_radio (GtkWidget *group, const char *text);
guint sm_check_button_find_active (GtkWidget *group);
