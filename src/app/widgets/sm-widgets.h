/* Small helpers that every view uses. */
#pragma once

#include <gtk/gtk.h>

#define SM_RESOURCE(name) "/io/github/shipmate/Shipmate/" name

/* The flags of a property that is there for templates to set. */
#define SM_PARAM_SETTABLE (G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS)

/* A command's words as the target of "win.run" or "win.act". */
#define SM_WORDS(...) g_variant_new_strv ((const char *const[]){ __VA_ARGS__, NULL }, -1)

/* The size of the widget's text in pixels. Layouts measure in this, so that they scale. */
double sm_widget_em (GtkWidget *widget);

int sm_widget_least_size (GtkWidget *widget, GtkOrientation orientation, int for_size);

/* Sets the accessible name, and those of the parts of a spin button or a menu button. */
void sm_widget_name (gpointer widget, const char *name);
void sm_widget_name_printf (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);
void sm_widget_set_class (gpointer widget, const char *css_class, gboolean present);
void sm_widget_set_action (gpointer actionable, const char *action, GVariant *target);

void sm_widget_set_tooltip (GtkWidget *widget, const char *text);

/* An image that is only ornament. It shows one of ui/icons by its short name, and hides for NULL.
 */
GtkWidget *sm_icon_new (void);
void sm_icon_show (GtkImage *image, const char *icon);

/* Appends @child to a box, an SmWrap or the like, and returns it. */
gpointer sm_widget_add (gpointer parent, gpointer child);

/* Focuses the first thing within @widget that Tab would reach. */
void sm_widget_focus_first (GtkWidget *widget);

/* Scrolls to the focus after the next layout. GTK does so before a new widget has its place. */
void sm_widget_reveal_focus (gpointer widget);

/* Has the wheel scroll the page around @widget, which would swallow it: always, or while @is_idle.
 */
void sm_widget_pass_wheel_on (gpointer widget, gboolean (*is_idle) (GtkWidget *widget));

/* How many siblings come before @widget. */
guint sm_widget_position (gpointer widget);

/* Leaves @parent with @count children, made by @create as needed, and returns the first. Views
 * update their children in place, which keeps the focus and is quicker than rebuilding. */
GtkWidget *sm_widget_sync_children (gpointer parent, guint count, GtkWidget *(*create) (void) );

void sm_widget_unparent_children (gpointer parent);

/* Labels and buttons whose text wraps. A label hides itself while it is empty. */
GtkWidget *sm_label_new (const char *text, const char *css_class);
void sm_label_show (GtkLabel *label, const char *text);
void sm_label_take (GtkLabel *label, char *text);
GtkWidget *sm_button_new (const char *text, const char *action, GVariant *target);
GtkWidget *sm_button_new_blank (void);
void sm_button_set_text (gpointer button, const char *text);

/* Gives @button the label that sm_button_set_text() fills. */

/* A panel whose children are rows, with a line between them. */
GtkWidget *sm_boxed_new (void);

GtkWidget *sm_entry_new (void);
GtkWidget *sm_spin_new (int min, int max);

/* The number in a spin button, even if it has only been typed so far. */
int sm_spin_read (gpointer spin);

/* Adds an item whose label is shown as it is, underscores included. */
void sm_menu_append (GMenu *menu, const char *label, const char *action, GVariant *target);

/* The get_request_mode() of every widget whose content wraps. */
GtkSizeRequestMode sm_widget_trade_height_for_width (GtkWidget *widget);

/* A colour of the palette in use, such as "sm_accent". */
GdkRGBA sm_widget_colour (GtkWidget *widget, const char *name);

/* Gives the button @menu from the next time it opens. That spares building a menu nobody opens,
 * and never destroys the item whose action is still running. */
void sm_menu_button_offer (gpointer button, GMenu *menu);

/* NULL past the last. */
GtkWidget *sm_widget_nth_child (GtkWidget *parent, guint position);

/* Marks it, to the eye and to a screen reader. */
void sm_widget_set_selected (gpointer widget, gboolean selected);

/* A context that draws on the whole of @widget. */
cairo_t *sm_widget_append_cairo (GtkWidget *widget, GtkSnapshot *snapshot);

static inline gboolean
sm_key_is_enter (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}
