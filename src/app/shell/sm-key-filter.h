/* Sees each key before any window, dialog or menu does. It drops the repeats of a held key, unless
 * they move, zoom or type, and makes shortcuts work on layouts that lack their letter or digit. */
#pragma once

#include <gtk/gtk.h>

/* Once, for the whole program. */
void sm_key_filter_install (GdkDisplay *display);

/* The lower-case ASCII character that the key of @event types on another of the user's layouts, or
 * else on the US one; it is also the keyval. 0 if the layout in use needs no such help. */
guint sm_key_layout_find_latin (GdkEvent *event);
