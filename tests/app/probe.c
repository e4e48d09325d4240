/* Linked into a program, reports on its standard output when a key arrives and when a frame has
 * reached the X server, as "key MICROSECONDS" and "frame MICROSECONDS". */
#include <gtk/gtk.h>

static gboolean is_down;
static gboolean has_drawn;

static void
report (const char *what)
{
  g_print ("%s %" G_GINT64_FORMAT "\n", what, g_get_monotonic_time ());
}

static gboolean
on_event (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GdkEventType type = gdk_event_get_event_type (g_value_peek_pointer (&values[1]));

  if (type == GDK_KEY_PRESS && !is_down)
    report ("key");
  if (type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE)
    is_down = type == GDK_KEY_PRESS;
  return TRUE;
}

static gboolean
on_render (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  has_drawn = TRUE;
  return TRUE;
}

static gboolean
on_painted (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  if (has_drawn)
    {
      gdk_display_sync (gdk_display_get_default ());
      report ("frame");
    }
  has_drawn = FALSE;
  return TRUE;
}

static void
watch (GType type, const char *signal, GSignalEmissionHook hook)
{
  g_type_class_ref (type);
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, NULL, NULL);
}

__attribute__ ((constructor)) static void
install (void)
{
  watch (GDK_TYPE_SURFACE, "event", on_event);
  watch (GDK_TYPE_SURFACE, "render", on_render);
  watch (GDK_TYPE_FRAME_CLOCK, "after-paint", on_painted);
}
