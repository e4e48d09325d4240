#include "sm-key-filter.h"

#include <X11/extensions/XInput2.h>
#include <gdk/x11/gdkx.h>

#ifdef GDK_WINDOWING_X11
#endif

#define COMMAND_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

/* There is one keyboard, whichever window has it. */
static struct
{
  guint held;               /* the keycode of the key that is down, or 0 */
  gboolean is_barred;       /* whether that key's repeats are dropped */
  GtkEventController *trap; /* weak; set while a key is to be kept from its widget */
  int xinput;               /* the opcode of that X extension */
} filter;

static gboolean
may_repeat (GdkEvent *event, GtkWidget *focus)
{
  GdkModifierType modifiers = gdk_event_get_modifier_state (event) & COMMAND_MODIFIERS;
  guint latin = sm_key_layout_find_latin (event);
  guint keyval = gdk_key_event_get_keyval (event);
  gunichar character = latin != 0 ? latin : gdk_keyval_to_unicode (keyval);

  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab ||
      (keyval >= GDK_KEY_Home && keyval <= GDK_KEY_End) ||
      (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_End))
    return TRUE;
  if (modifiers == GDK_CONTROL_MASK &&
      (character == '+' || character == '=' || character == '-' || keyval == GDK_KEY_minus))
    return TRUE;
  return GTK_IS_EDITABLE (focus) &&
         (keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete ||
          (modifiers == 0 && !g_unichar_iscntrl (character)));
}

static gboolean
is_triggered (GtkShortcutTrigger *trigger, guint keyval, GdkModifierType modifiers)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    {
      GtkAlternativeTrigger *both = GTK_ALTERNATIVE_TRIGGER (trigger);

      return is_triggered (gtk_alternative_trigger_get_first (both), keyval, modifiers) ||
             is_triggered (gtk_alternative_trigger_get_second (both), keyval, modifiers);
    }
  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == keyval &&
         gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == modifiers;
}

/* Runs the shortcut of @widget that the key would trigger on a Latin layout. */
static gboolean
run_shortcut (GtkWidget *widget, GdkEvent *event)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  GdkModifierType modifiers =
      gdk_event_get_modifier_state (event) & (COMMAND_MODIFIERS | GDK_SHIFT_MASK);
  guint latin = sm_key_layout_find_latin (event);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) list = g_list_model_get_item (controllers, i);
      guint count =
          GTK_IS_SHORTCUT_CONTROLLER (list) ? g_list_model_get_n_items (G_LIST_MODEL (list)) : 0;

      for (guint j = 0; j < count; j++)
        {
          g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (G_LIST_MODEL (list), j);

          if (is_triggered (gtk_shortcut_get_trigger (shortcut), latin, modifiers) &&
              gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                            GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                            gtk_shortcut_get_arguments (shortcut)))
            return TRUE;
        }
    }
  return FALSE;
}

/* In GTK's own order: the window's accelerators, and then outwards from the focus. */
static gboolean
on_foreign_shortcut (GtkEventController *controller, GdkEvent *event)
{
  g_autoptr (GtkWidget) outermost = g_object_ref (gtk_event_controller_get_widget (controller));

  if (run_shortcut (outermost, event))
    return GDK_EVENT_STOP;
  for (GtkWidget *widget = gtk_root_get_focus (gtk_widget_get_root (outermost));
       widget != NULL && gtk_widget_is_ancestor (widget, outermost);
       widget = gtk_widget_get_parent (widget))
    if (run_shortcut (widget, event))
      return GDK_EVENT_STOP;
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_barred_repeat (GtkEventController *controller, GdkEvent *event)
{
  return GDK_EVENT_STOP;
}

/* An emission hook cannot stop an event. But the controller that was added last to the widget where
 * the event starts is the first to get it, and can. */
static void
set_trap (GtkWidget *outermost, GCallback handler)
{
  g_set_weak_pointer (&filter.trap, gtk_event_controller_legacy_new ());
  gtk_event_controller_set_propagation_phase (filter.trap, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (filter.trap, GTK_LIMIT_NONE);
  g_signal_connect (filter.trap, "event", handler, NULL);
  gtk_widget_add_controller (outermost, filter.trap);
}

static void
remove_trap (void)
{
  GtkEventController *trap = filter.trap;

  g_clear_weak_pointer (&filter.trap);
  if (trap != NULL && gtk_event_controller_get_widget (trap) != NULL)
    gtk_widget_remove_controller (gtk_event_controller_get_widget (trap), trap);
}

/* The keys go to the modal dialog in front of @window, if there is one. */
static GtkWindow *
find_front (GtkWindow *window)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (windows, i);

      if (gtk_window_get_transient_for (other) == window && gtk_window_get_modal (other) &&
          gtk_widget_get_visible (GTK_WIDGET (other)))
        return find_front (other);
    }
  return window;
}

static void
filter_press (GdkEvent *event, GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  /* While a menu is open, its window never sees the keys. */
  GtkWidget *outermost = focus != NULL && gtk_widget_get_mapped (focus)
                             ? GTK_WIDGET (gtk_widget_get_native (focus))
                             : GTK_WIDGET (window);
  gboolean is_repeat = gdk_key_event_get_keycode (event) == filter.held;

  filter.held = gdk_key_event_get_keycode (event);
  filter.is_barred = (is_repeat && filter.is_barred) || !may_repeat (event, focus);

  if (is_repeat && filter.is_barred)
    set_trap (outermost, G_CALLBACK (on_barred_repeat));
  else if ((gdk_event_get_modifier_state (event) & COMMAND_MODIFIERS) != 0 &&
           sm_key_layout_find_latin (event) != 0)
    set_trap (outermost, G_CALLBACK (on_foreign_shortcut));
}

static gboolean
on_surface_event (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GtkNative *native = gtk_native_get_for_surface (g_value_get_object (&values[0]));
  GtkRoot *root = native != NULL ? gtk_widget_get_root (GTK_WIDGET (native)) : NULL;
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);

  remove_trap ();
  if (type == GDK_KEY_PRESS && GTK_IS_WINDOW (root) && !gdk_key_event_is_modifier (event))
    filter_press (event, find_front (GTK_WINDOW (root)));
  /* Outside X11 a key stops repeating when the focus moves, and its release may go elsewhere. */
  else if (type == GDK_FOCUS_CHANGE ||
           (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == filter.held))
    filter.held = 0;
  return TRUE;
}

#ifdef GDK_WINDOWING_X11
/* X11 goes on repeating into the next window. It marks the repeats, but GDK drops the mark. */
static gboolean
on_xevent (GdkDisplay *display, const XEvent *event)
{
  const XGenericEventCookie *cookie = &event->xcookie;

  if (event->type == GenericEvent && cookie->extension == filter.xinput &&
      cookie->evtype == XI_KeyPress && cookie->data != NULL)
    {
      const XIDeviceEvent *key = cookie->data;

      filter.held = (key->flags & XIKeyRepeat) != 0 ? (guint) key->detail : 0;
    }
  return GDK_EVENT_PROPAGATE;
}
#endif

void
sm_key_filter_install (GdkDisplay *display)
{
  g_autoptr (GTypeClass) surface_class = g_type_class_ref (GDK_TYPE_SURFACE);

  g_signal_add_emission_hook (g_signal_lookup ("event", G_TYPE_FROM_CLASS (surface_class)), 0,
                              on_surface_event, NULL, NULL);
#ifdef GDK_WINDOWING_X11
  if (GDK_IS_X11_DISPLAY (display) &&
      XQueryExtension (gdk_x11_display_get_xdisplay (display), "XInputExtension", &filter.xinput,
                       &(int){ 0 }, &(int){ 0 }))
    g_signal_connect (display, "xevent", G_CALLBACK (on_xevent), NULL);
#endif
}

/* The rows of the US layout, by the keycodes that X11 and Wayland share. */
static const struct
{
  guint first;
  const char *characters;
} us_rows[] = {
  { 10, "1234567890-=" },
  { 24, "qwertyuiop[]" },
  { 38, "asdfghjkl;'" },
  { 52, "zxcvbnm,./" },
};

static guint
find_us_character (guint keycode, gboolean only_digit_row)
{
  for (guint i = 0; i < (only_digit_row ? 1 : G_N_ELEMENTS (us_rows)); i++)
    if (keycode >= us_rows[i].first && keycode - us_rows[i].first < strlen (us_rows[i].characters))
      return (guchar) us_rows[i].characters[keycode - us_rows[i].first];
  return 0;
}

/* Whether @layout has a key that types @keyval with no modifier. */
static gboolean
has_plain_key (GdkDisplay *display, int layout, guint keyval)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int count = 0;

  gdk_display_map_keyval (display, keyval, &keys, &count);
  for (int i = 0; i < count; i++)
    if (keys[i].group == layout && keys[i].level == 0)
      return TRUE;
  return FALSE;
}

static guint
find_on_latin_layout (GdkDisplay *display, guint keycode)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int count = 0;

  gdk_display_map_keycode (display, keycode, &keys, &keyvals, &count);
  for (int i = 0; i < count; i++)
    if (keys[i].level == 0 && keyvals[i] < 128 && has_plain_key (display, keys[i].group, GDK_KEY_a))
      return keyvals[i];
  return find_us_character (keycode, FALSE);
}

guint
sm_key_layout_find_latin (GdkEvent *event)
{
  GdkDisplay *display = gdk_event_get_display (event);
  guint keycode = gdk_key_event_get_keycode (event);
  guint keyval = gdk_key_event_get_keyval (event);
  int layout = (int) gdk_key_event_get_layout (event);
  guint latin = find_us_character (keycode, TRUE);

  if (find_us_character (keycode, FALSE) == 0 || gdk_key_event_get_level (event) > 1)
    return 0;

  if (latin == 0)
    latin =
        has_plain_key (display, layout, GDK_KEY_a) ? 0 : find_on_latin_layout (display, keycode);
  /* Czech has its own = where the US layout has its minus. */
  else if (has_plain_key (display, layout, GDK_KEY_1) || keyval == GDK_KEY_equal)
    return 0;

  /* With Shift, only a letter is still the same key. */
  if ((gdk_event_get_modifier_state (event) & GDK_SHIFT_MASK) != 0 && !g_ascii_isalpha (latin))
    return 0;
  return latin;
}
