#include "sm-screen-reader.h"

enum
{
  PATIENCE_MS = 500
};

static GVariant *
ask (GDBusConnection *bus, const char *name, const char *path, const char *method, const char *type)
{
  return bus != NULL
             ? g_dbus_connection_call_sync (bus, name, path, name, method, NULL,
                                            G_VARIANT_TYPE (type), G_DBUS_CALL_FLAGS_NO_AUTO_START,
                                            PATIENCE_MS, NULL, NULL)
             : NULL;
}

static GDBusConnection *
connect_to_accessibility_bus (void)
{
  g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) reply = ask (session, "org.a11y.Bus", "/org/a11y/bus", "GetAddress", "(s)");
  const char *address;

  if (reply == NULL)
    return NULL;

  g_variant_get (reply, "(&s)", &address);
  return g_dbus_connection_new_for_address_sync (address,
                                                 G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                     G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                 NULL, NULL, NULL);
}

/* A magnifier follows the focus too, but only a screen reader asks to hear of documents. */
gboolean
sm_screen_reader_is_listening (GDBusConnection **bus)
{
  g_autoptr (GVariant) reply = NULL;
  g_autoptr (GVariantIter) listeners = NULL;
  const char *event;

  if (*bus == NULL)
    *bus = connect_to_accessibility_bus ();
  reply = ask (*bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "GetRegisteredEvents",
               "(a(ss))");
  if (reply == NULL)
    return FALSE;

  g_variant_get (reply, "(a(ss))", &listeners);
  while (g_variant_iter_next (listeners, "(&s&s)", NULL, &event))
    if (g_ascii_strncasecmp (event, "document:", strlen ("document:")) == 0)
      return TRUE;
  return FALSE;
}
