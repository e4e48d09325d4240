/* Finds the program's own data from where the program is, so that any prefix works. */
#pragma once

#include <glib.h>

/* The path of @installed under the data folder or, in a build tree, of @built under its root. */
char *sm_install_find (const char *installed, const char *built);

/* Sets the locale and binds the translations. Call first in main(). */
void sm_install_init_locale (void);
