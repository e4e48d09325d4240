/* What a key stands for on a layout that has no Latin letters, or digits only with Shift. */
#pragma once

#include <gtk/gtk.h>

/* The lower-case ASCII character that the key of @event types on another of the user's layouts, or
 * else on the US one; it is also the keyval. 0 if the layout in use needs no such help. */
guint sm_key_layout_find_latin (GdkEvent *event);
