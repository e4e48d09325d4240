/* Finds out whether a screen reader is running. */
#pragma once

#include <gio/gio.h>

/* Whether a screen reader is following the focus. It waits for D-Bus, so it is not for the main
 * thread. *@bus starts as NULL and keeps the connection between calls. */
gboolean sm_screen_reader_is_listening (GDBusConnection **bus);
