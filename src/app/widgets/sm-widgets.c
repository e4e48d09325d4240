#include "sm-widgets.h"

#include "sm-button.h"
#include "sm-fold-button.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

double
sm_widget_em (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = (double) pango_font_description_get_size (font) / PANGO_SCALE;

  return pango_font_description_get_size_is_absolute (font)
             ? size
             : size * pango_cairo_context_get_resolution (context) / 72;
}

int
sm_widget_least_size (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (widget, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static void
name_spin_parts (GtkWidget *spin, const char *name)
{
  for (GtkWidget *part = gtk_widget_get_first_child (spin); part != NULL;
       part = gtk_widget_get_next_sibling (part))
    sm_widget_name_printf (part,
                           !GTK_IS_BUTTON (part)                   ? "%s"
                           : gtk_widget_has_css_class (part, "up") ? _("Raise: %s")
                                                                   : _("Lower: %s"),
                           name);
}

void
sm_widget_name (gpointer widget, const char *name)
{
  /* GTK 4.8 would add the names of related widgets, and newer GTK lets them overrule this one. */
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  if (GTK_IS_SPIN_BUTTON (widget))
    name_spin_parts (widget, name);
  /* The focus goes to the toggle inside a menu button, so that is what a screen reader names. */
  if (GTK_IS_MENU_BUTTON (widget))
    sm_widget_name (gtk_widget_get_first_child (widget), name);
}

void
sm_widget_name_printf (gpointer widget, const char *format, ...)
{
  g_autofree char *name = NULL;
  va_list args;

  va_start (args, format);
  name = g_strdup_vprintf (format, args);
  va_end (args);
  sm_widget_name (widget, name);
}

void
sm_widget_set_class (gpointer widget, const char *css_class, gboolean present)
{
  (present ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, css_class);
}

void
sm_widget_set_action (gpointer actionable, const char *action, GVariant *target)
{
  /* Unbound first, so that the old action never meets a target of another type. */
  if (g_strcmp0 (gtk_actionable_get_action_name (actionable), action) != 0)
    gtk_actionable_set_action_name (actionable, NULL);
  gtk_actionable_set_action_target_value (actionable, target);
  gtk_actionable_set_action_name (actionable, action);
}

/* GTK asks the display where the pointer is for each tooltip that is set, changed or not. */
void
sm_widget_set_tooltip (GtkWidget *widget, const char *text)
{
  if (text != NULL && *text == '\0')
    text = NULL;
  if (g_strcmp0 (text, gtk_widget_get_tooltip_text (widget)) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

GtkWidget *
sm_icon_new (void)
{
  return g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       "visible", FALSE, NULL);
}

void
sm_icon_show (GtkImage *image, const char *icon)
{
  g_autofree char *name = icon != NULL ? g_strdup_printf ("sm-%s-symbolic", icon) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (image), icon != NULL);
  if (name != NULL && g_strcmp0 (name, gtk_image_get_icon_name (image)) != 0)
    gtk_image_set_from_icon_name (image, name);
}

gpointer
sm_widget_add (gpointer parent, gpointer child)
{
  gtk_widget_set_parent (child, parent);
  return child;
}

static void
reveal (GtkWidget *root, GdkFrameClock *clock)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (root));
  graphene_rect_t bounds;

  g_signal_handlers_disconnect_by_func (clock, reveal, root);
  for (GtkWidget *holder = focus; holder != NULL; holder = gtk_widget_get_parent (holder))
    if (GTK_IS_VIEWPORT (holder) &&
        gtk_widget_compute_bounds (focus, gtk_viewport_get_child (GTK_VIEWPORT (holder)), &bounds))
      gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (holder)),
                                 bounds.origin.y - 2 * sm_widget_em (focus),
                                 /* What a fold has opened is as much in view as can be. */
                                 SM_IS_FOLD_BUTTON (focus) ? G_MAXINT
                                                           : bounds.origin.y + bounds.size.height +
                                                                 2 * sm_widget_em (focus));
}

void
sm_widget_reveal_focus (gpointer widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (gtk_widget_get_root (widget)));

  if (clock == NULL)
    return;
  g_signal_connect_object (clock, "after-paint", G_CALLBACK (reveal), gtk_widget_get_root (widget),
                           G_CONNECT_SWAPPED);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

void
sm_widget_focus_first (GtkWidget *widget)
{
  /* Or Tab would go on from a focus that is within it. */
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
  sm_widget_reveal_focus (widget);
}

guint
sm_widget_position (gpointer widget)
{
  guint position = 0;

  while ((widget = gtk_widget_get_prev_sibling (widget)) != NULL)
    position++;
  return position;
}

GtkWidget *
sm_widget_nth_child (GtkWidget *parent, guint position)
{
  GtkWidget *child = gtk_widget_get_first_child (parent);

  while (child != NULL && position-- > 0)
    child = gtk_widget_get_next_sibling (child);
  return child;
}

GtkWidget *
sm_widget_sync_children (gpointer parent, guint count, GtkWidget *(*create) (void) )
{
  guint present = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    present++;
  for (; present > count; present--)
    gtk_widget_unparent (gtk_widget_get_last_child (parent));
  for (; present < count; present++)
    gtk_widget_set_parent (create (), parent);
  return gtk_widget_get_first_child (parent);
}

void
sm_widget_unparent_children (gpointer parent)
{
  sm_widget_sync_children (parent, 0, NULL);
}

GtkWidget *
sm_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", 0.0, NULL);

  sm_label_show (GTK_LABEL (label), text);
  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

void
sm_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
sm_label_take (GtkLabel *label, char *text)
{
  sm_label_show (label, text);
  g_free (text);
}

GtkWidget *
sm_button_new_blank (void)
{
  return g_object_new (SM_TYPE_BUTTON, NULL);
}

void
sm_button_set_text (gpointer button, const char *text)
{
  sm_label_show (GTK_LABEL (gtk_button_get_child (button)), text);
  sm_widget_name (button, text);
}

GtkWidget *
sm_button_new (const char *text, const char *action, GVariant *target)
{
  GtkWidget *button = sm_button_new_blank ();

  sm_button_set_text (button, text);
  if (action != NULL)
    sm_widget_set_action (button, action, target);
  return button;
}

static gboolean
on_wheel (GtkEventControllerScroll *wheel,
          double across,
          double down,
          gboolean (*is_idle) (GtkWidget *))
{
  GtkWidget *widget = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (wheel));
  gboolean is_notch = gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_WHEEL;

  if (is_idle != NULL && !is_idle (widget))
    return GDK_EVENT_PROPAGATE;
  while ((widget = gtk_widget_get_parent (widget)) != NULL)
    {
      GtkAdjustment *page = GTK_IS_VIEWPORT (widget)
                                ? gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (widget))
                                : NULL;

      if (page == NULL || gtk_adjustment_get_upper (page) <= gtk_adjustment_get_page_size (page))
        continue;
      gtk_adjustment_set_value (
          page, gtk_adjustment_get_value (page) +
                    down * (is_notch ? gtk_adjustment_get_step_increment (page) : 1));
      break;
    }
  return GDK_EVENT_STOP;
}

void
sm_widget_pass_wheel_on (gpointer widget, gboolean (*is_idle) (GtkWidget *widget))
{
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  gtk_event_controller_set_propagation_phase (wheel, GTK_PHASE_CAPTURE);
  g_signal_connect (wheel, "scroll", G_CALLBACK (on_wheel), is_idle);
  gtk_widget_add_controller (widget, wheel);
}

GtkWidget *
sm_spin_new (int min, int max)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (min, max, 1);

  gtk_widget_set_valign (spin, GTK_ALIGN_CENTER);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 4);
  sm_widget_pass_wheel_on (spin, NULL);
  return spin;
}

int
sm_spin_read (gpointer spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin);
}

void
sm_menu_append (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) escaped = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (escaped, "_", "__", 0);
  item = g_menu_item_new (escaped->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

GtkSizeRequestMode
sm_widget_trade_height_for_width (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

cairo_t *
sm_widget_append_cairo (GtkWidget *widget, GtkSnapshot *snapshot)
{
  return gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                     (float) gtk_widget_get_height (widget)));
}

void
sm_widget_set_selected (gpointer widget, gboolean selected)
{
  sm_widget_set_class (widget, "selected", selected);
  gtk_accessible_update_state (widget, GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
}

GdkRGBA
sm_widget_colour (GtkWidget *widget, const char *name)
{
  GdkRGBA colour = { 0 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &colour);
  return colour;
}

GtkWidget *
sm_boxed_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (box, "panel");
  gtk_widget_add_css_class (box, "boxed");
  return box;
}

GtkWidget *
sm_entry_new (void)
{
  return g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 8, "max-width-chars", 16,
                       NULL);
}

static void
pop_up_offer (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) != menu)
    gtk_menu_button_set_menu_model (button, menu);
}

void
sm_menu_button_offer (gpointer button, GMenu *menu)
{
  gtk_menu_button_set_create_popup_func (button, pop_up_offer, g_object_ref (menu), g_object_unref);
}
