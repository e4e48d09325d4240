#include "sm-click-guard.h"

typedef struct
{
  const SmActionScope *scope;
  gint64 activated; /* when the window last gained or lost the keyboard */
  gint64 step;      /* where the game stood at the first of a series of clicks */
} Guard;

static void
on_active_changed (Guard *guard)
{
  guard->activated = g_get_real_time ();
}

/* Whether a dialog has only just taken a step and closed, leaving this window under the pointer. */
static gboolean
follows_dialog (const Guard *guard, const SmEvent *step)
{
  int limit;

  g_object_get (gtk_settings_get_default (), "gtk-double-click-time", &limit, NULL);
  return (guard->activated >= step->time || !gtk_window_is_active (guard->scope->window)) &&
         ABS (g_get_real_time () - step->time) < limit * G_TIME_SPAN_MILLISECOND;
}

/* Swallows the second click of a double click if the first took a step, whatever is under it now.
 */
static void
on_click (GtkGestureClick *gesture, int n_presses, double x, double y, Guard *guard)
{
  const SmGame *game = sm_session_get_game (guard->scope->session);
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (guard->scope->window), x, y, GTK_PICK_DEFAULT);
  GtkWidget *button = picked != NULL ? gtk_widget_get_ancestor (picked, GTK_TYPE_BUTTON) : NULL;

  if (n_presses == 1)
    guard->step = sm_game_step (game);
  if ((sm_game_step (game) > guard->step || follows_dialog (guard, sm_game_event (game))) &&
      button != NULL && !gtk_widget_has_css_class (button, "repeats") &&
      g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), "win.redo") != 0)
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
free_guard (gpointer guard, GClosure *closure)
{
  g_free (guard);
}

void
sm_click_guard_install (const SmActionScope *scope)
{
  GtkEventController *clicks = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  Guard *guard = g_new0 (Guard, 1);

  guard->scope = scope;
  gtk_event_controller_set_propagation_phase (clicks, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (clicks, GTK_LIMIT_NONE);
  gtk_widget_add_controller (GTK_WIDGET (scope->window), clicks);
  g_signal_connect_data (clicks, "pressed", G_CALLBACK (on_click), guard, free_guard, 0);
  g_signal_connect_swapped (scope->window, "notify::is-active", G_CALLBACK (on_active_changed),
                            guard);
}
