/* Follows the keyboard focus through every window, and puts what it finds there into words. It goes
 * by accessible names and roles alone, so a new widget needs nothing of its own to be heard. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_FOCUS_READER (sm_focus_reader_get_type ())
G_DECLARE_FINAL_TYPE (SmFocusReader, sm_focus_reader, SM, FOCUS_READER, GObject)

/* It emits "stirred" whenever there may be something new to read. */
SmFocusReader *sm_focus_reader_new (void);

/* What has changed since the last call: a window's title, a control, its state, or the letters that
 * were typed into it. Empty if nothing has. A control whose role is a status is left out unless
 * @with_status. */
char *sm_focus_reader_read (SmFocusReader *self, gboolean with_status);
