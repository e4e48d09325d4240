/* Sees each key before any window, dialog or menu does. It drops the repeats of a held key, unless
 * they move, zoom or type, and makes shortcuts work on layouts that lack their letter or digit. */
#pragma once

#include <gtk/gtk.h>

/* Once, for the whole program. */
void sm_key_filter_install (GdkDisplay *display);
