/* A window in a process of its own, which probe.c reports on. */
#pragma once

#include "sm-test.h"

typedef struct
{
  GSubprocess *process;
  GDataInputStream *reports;
  gint64 launch; /* microseconds from the start to the first frame */
} SmChild;

/* Starts the program called @name in the build folder of the window's tests, waits for its first
 * frame and gives it the keyboard. Its settings are the key file in the configuration folder. */
SmChild sm_child_start (const char *name, const char *argument);
/* The time of the next report of that kind, or 0 if the program has ended. */
gint64 sm_child_await (SmChild *self, const char *kind);
/* Kills it, if it still runs. */
void sm_child_clear (SmChild *self);

/* Starts xdotool, with arguments that have spaces between them. */
GSubprocess *sm_xdotool_start (const char *format, ...) G_GNUC_PRINTF (1, 2);
void sm_xdotool_finish (GSubprocess *xdotool);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmChild, sm_child_clear)
