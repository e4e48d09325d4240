/* It asks the desktop portal, as "serve" has no GtkApplication, and under Wayland the inhibitor of
 * a hidden window does not count. The request lasts as long as the connection that made it. */

#include "sm-inhibitor.h"

enum
{
  INHIBIT_SUSPEND = 4
};

SmInhibitor *
sm_inhibitor_new (const char *reason)
{
  const char *address = g_getenv ("DBUS_SESSION_BUS_ADDRESS");
  GDBusConnection *bus = address != NULL ? g_dbus_connection_new_for_address_sync (
                                               address,
                                               G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                   G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                               NULL, NULL, NULL)
                                         : NULL;

  if (bus != NULL)
    g_dbus_connection_call (
        bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Inhibit", "Inhibit",
        g_variant_new_parsed ("('', %u, {'reason': <%s>})", INHIBIT_SUSPEND, reason), NULL,
        G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL, NULL);
  return bus;
}

void
sm_inhibitor_free (SmInhibitor *self)
{
  g_dbus_connection_close_sync (self, NULL, NULL);
  g_object_unref (self);
}
