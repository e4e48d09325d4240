/* Small helpers that every view uses. */
#pragma once

#include <gtk/gtk.h>

#define SM_RESOURCE(name) "/io/github/shipmate/Shipmate/" name

/* A command's words as the target of "win.run" or "win.act". */
#define SM_WORDS(...) g_variant_new_strv ((const char *const[]){ __VA_ARGS__, NULL }, -1)

/* The size of the widget's text in pixels. Layouts measure in this, so that they scale. */
double sm_widget_em (GtkWidget *widget);

/* Sets the accessible name. */
void sm_widget_name (gpointer widget, const char *name);
void sm_widget_name_printf (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);
void sm_widget_set_class (gpointer widget, const char *css_class, gboolean present);
void sm_widget_set_action (gpointer actionable, const char *action, GVariant *target);

/* Leaves @parent with @count children, made by @create as needed, and returns the first. Views
 * update their children in place, which keeps the focus and is quicker than rebuilding. */
GtkWidget *sm_widget_sync_children (gpointer parent, guint count, GtkWidget *(*create) (void) );

/* For dispose(). */
void sm_widget_unparent_children (gpointer parent);

/* Labels and buttons whose text wraps. A label hides itself while it is empty. */
GtkWidget *sm_label_new (const char *text, const char *css_class);
void sm_label_show (GtkLabel *label, const char *text);
void sm_label_take (GtkLabel *label, char *text);
GtkWidget *sm_button_new (const char *text, const char *action, GVariant *target);
GtkWidget *sm_button_new_blank (void);
void sm_button_set_text (gpointer button, const char *text);

/* A spin button in which the field and both its buttons have names. */
GtkWidget *sm_spin_new (const char *name, int min, int max, int value);

GtkWidget *sm_menu_button_new (const char *text);

/* Adds an item whose label is shown as it is, underscores included. */
void sm_menu_append (GMenu *menu, const char *label, const char *action, GVariant *target);

/* The get_request_mode() of every widget whose content wraps. */
GtkSizeRequestMode sm_widget_trade_height_for_width (GtkWidget *widget);

/* A colour of the palette in use, such as "sm_accent". */
GdkRGBA sm_widget_colour (GtkWidget *widget, const char *name);

/* Text that Tab stops at, so that a screen reader can be walked through it. */
GtkWidget *sm_paragraph_new (const char *text);

/* A label with @control beside it or, when the text is large, under it. */
GtkWidget *sm_row_new (const char *label, GtkWidget *control);
GtkWidget *sm_entry_new (const char *name, const char *text);
GtkWidget *sm_check_new (const char *text, const char *action, GVariant *target);

/* Gives the button @menu from the next time it opens. That spares building a menu nobody opens,
 * and never destroys the item whose action is still running. */
void sm_menu_button_offer (gpointer button, GMenu *menu);
