/* The keys that play the game, and the guards that keep one press or click from acting twice. */
#include "sm-window.h"

#include "sm-choice.h"
#include "sm-face-input.h"
#include "sm-input.h"
#include "sm-pad.h"

typedef struct
{
  SmWindow *window;
  guint held;       /* the keycode of a key that has acted and is still down, or 0 */
  gint64 activated; /* when the window last gained or lost the keyboard */
  gint64 step;      /* where the game stood at the first of a series of clicks */
} Keys;

static gboolean
is_enter (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}

static int
find_arrow (guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_Left:
      return -1;
    case GDK_KEY_Right:
      return 1;
    case GDK_KEY_Down:
      return -SM_PAD_PAGE;
    case GDK_KEY_Up:
      return SM_PAD_PAGE;
    default:
      return 0;
    }
}

static const SmAttribute *
find_attribute (const SmPack *pack, gunichar key)
{
  for (guint i = 0; i < pack->attributes.len; i++)
    if (g_utf8_get_char (((const SmAttribute *) pack->attributes.at[i])->key) == key)
      return pack->attributes.at[i];
  return NULL;
}

/* Keys whose effect shows only on the table. */
static gboolean
press_table_key (SmSession *session, gunichar key)
{
  const SmAttribute *attribute = find_attribute (sm_session_get_state (session)->pack, key);

  if (g_unichar_isdigit (key))
    sm_input_target (session, g_unichar_digit_value (key));
  else if (attribute != NULL)
    sm_input_trait (session, &attribute->entry);
  else if (key == 'A' || key == 'D')
    sm_input_arm (session, key == 'A' ? SM_ACTION_ATTACK : SM_ACTION_DEFEND);
  else if (key == 'E')
    sm_session_run (session, SM_COMMAND ("enemies", "attack"));
  else if (key == 'N')
    sm_session_run (session, SM_COMMAND ("round"));
  else if (key == '.')
    sm_session_act (session, SM_COMMAND ("again"));
  else if (key == '/')
    sm_input_next_skill (session);
  else
    return FALSE;
  return TRUE;
}

static gboolean
press_character (SmWindow *window, gunichar key)
{
  SmSession *session = sm_window_get_session (window);
  const SmState *state = sm_session_get_state (session);
  gboolean is_waiting = sm_state_is_waiting (state);

  if (sm_session_get_selection (session)->armed != SM_ACTION_NONE && key >= 'A' && key <= 'Z')
    sm_input_enemy (session, (const char[]){ (char) key, '\0' });
  else if (is_waiting &&
           (sm_state_awaited_roll (state) != NULL ? sm_input_face_key
                                                  : sm_input_choice_key) (session, key))
    return TRUE;
  else if (key == 'R')
    gtk_widget_activate_action (GTK_WIDGET (window), "win.read", "s", "verdict");
  else if (is_waiting)
    return FALSE;
  else if (key == 'H')
    sm_input_next_hero (session);
  else if (key == '+' || key == '=' || key == '-')
    sm_input_bonus (session, key == '-' ? -1 : 1);
  else if (g_unichar_isdigit (key) && g_str_equal (sm_window_get_page (window), "mission"))
    sm_input_option (session, g_unichar_digit_value (key));
  else
    {
      /* The page changes first, so that its herald carries what the key announces. */
      if (g_unichar_isdigit (key) || (key < 128 && strchr ("ADEN./", (int) key) != NULL) ||
          find_attribute (state->pack, key) != NULL)
        sm_window_show_page (window, "table");
      return press_table_key (session, key);
    }
  return TRUE;
}

/* Enter and the arrows belong to the game only on the herald; on a button they keep their meaning.
 */
static gboolean
press (SmWindow *window, guint keyval, gboolean on_herald)
{
  SmSession *session = sm_window_get_session (window);
  const SmState *state = sm_session_get_state (session);
  gboolean awaits_faces = sm_state_awaited_roll (state) != NULL;
  gboolean has_pad =
      g_str_equal (sm_window_get_page (window), "table") || sm_state_is_waiting (state);
  gunichar character = g_unichar_toupper (gdk_keyval_to_unicode (keyval));

  if (keyval == GDK_KEY_Escape)
    {
      if (!sm_input_cancel (session) && sm_window_is_distant (window))
        sm_window_set_distant (window, FALSE);
    }
  else if (awaits_faces && keyval == GDK_KEY_BackSpace)
    sm_input_erase_face (session);
  else if (awaits_faces && on_herald && (is_enter (keyval) || character == ' ' || character == ','))
    sm_input_finish_face (session);
  else if (on_herald && has_pad && is_enter (keyval))
    sm_input_confirm (session);
  else if (on_herald && has_pad && find_arrow (keyval) != 0)
    sm_input_move (session, find_arrow (keyval));
  else
    return g_unichar_isgraph (character) && press_character (window, character);
  return TRUE;
}

static gboolean
on_key_pressed (GtkEventControllerKey *controller,
                guint keyval,
                guint keycode,
                GdkModifierType modifiers,
                Keys *keys)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (keys->window));
  gboolean is_taken = focus != NULL && (GTK_IS_EDITABLE (focus) ||
                                        gtk_widget_get_native (focus) != GTK_NATIVE (keys->window));

  if (keycode == keys->held)
    return GDK_EVENT_STOP;
  if (is_taken || (modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  /* These act through a button or an accelerator, and must not repeat either. */
  if (is_enter (keyval) || keyval == GDK_KEY_space || gdk_keyval_to_lower (keyval) == GDK_KEY_d ||
      gdk_keyval_to_lower (keyval) == GDK_KEY_n || keyval == GDK_KEY_F2)
    keys->held = keycode;

  if ((modifiers & GDK_CONTROL_MASK) != 0 ||
      g_str_equal (sm_window_get_page (keys->window), "lab") ||
      !press (keys->window, keyval, focus == sm_window_get_herald (keys->window)))
    return GDK_EVENT_PROPAGATE;

  if (find_arrow (keyval) == 0)
    keys->held = keycode;
  sm_window_focus_herald (keys->window);
  return GDK_EVENT_STOP;
}

/* Sees every release, which a key controller does not once the focus has moved. */
static gboolean
on_event (GtkEventControllerLegacy *controller, GdkEvent *event, Keys *keys)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == keys->held)
    keys->held = 0;
  return GDK_EVENT_PROPAGATE;
}

static void
on_active_changed (Keys *keys)
{
  keys->held = 0;
  keys->activated = g_get_real_time ();
}

/* Whether a dialog has only just taken a step and closed, leaving this window under the pointer. */
static gboolean
follows_dialog (const Keys *keys, const SmEvent *step)
{
  int limit;

  g_object_get (gtk_settings_get_default (), "gtk-double-click-time", &limit, NULL);
  return (keys->activated >= step->time || !gtk_window_is_active (GTK_WINDOW (keys->window))) &&
         ABS (g_get_real_time () - step->time) < limit * G_TIME_SPAN_MILLISECOND;
}

/* Swallows the second click of a double click if the first took a step, whatever is under it now.
 */
static void
on_click (GtkGestureClick *gesture, int n_presses, double x, double y, Keys *keys)
{
  const SmGame *game = sm_session_get_game (sm_window_get_session (keys->window));
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (keys->window), x, y, GTK_PICK_DEFAULT);
  GtkWidget *button = picked != NULL ? gtk_widget_get_ancestor (picked, GTK_TYPE_BUTTON) : NULL;

  if (n_presses == 1)
    keys->step = sm_game_step (game);
  if ((sm_game_step (game) > keys->step || follows_dialog (keys, sm_game_event (game))) &&
      button != NULL &&
      g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), "win.redo") != 0)
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
}

static gpointer
capture (SmWindow *window, gpointer controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  return controller;
}

void
sm_window_install_keys (SmWindow *self)
{
  Keys *keys = g_new0 (Keys, 1);

  keys->window = self;
  g_object_set_data_full (G_OBJECT (self), "keys", keys, g_free);
  g_signal_connect (capture (self, gtk_event_controller_key_new ()), "key-pressed",
                    G_CALLBACK (on_key_pressed), keys);
  g_signal_connect (capture (self, gtk_event_controller_legacy_new ()), "event",
                    G_CALLBACK (on_event), keys);
  g_signal_connect (capture (self, gtk_gesture_click_new ()), "pressed", G_CALLBACK (on_click),
                    keys);
  g_signal_connect_swapped (self, "notify::is-active", G_CALLBACK (on_active_changed), keys);
}
