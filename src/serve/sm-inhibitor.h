/* Keeps the computer from suspending, as a host that nobody touches looks idle to the desktop. */
#pragma once

#include <gio/gio.h>

typedef GDBusConnection SmInhibitor;

/* NULL where there is no desktop session. It holds until it is freed. */
SmInhibitor *sm_inhibitor_new (const char *reason);
void sm_inhibitor_free (SmInhibitor *self);
