/* The settings, and the look that follows them: text size and palette. */
#pragma once

#include <gio/gio.h>

enum
{
  SM_LEAST_ZOOM = 100,
  SM_MOST_ZOOM = 300,
  SM_ZOOM_STEP = 25
};

/* They last as long as the program. */
GSettings *sm_settings_get (void);

/* Styles the default display, and keeps it in step with @settings and with the system. */
void sm_style_install (GSettings *settings);
