/* A list with a number for each attribute or defence: "2 4 2", or "vision=4, physique=2, …". */
#pragma once

#include <glib.h>

gboolean sm_numbers_are_named (const char *text);

/* The numbers in the order of the @ids, as they are written. A name that is left out has "".
 * An unknown or repeated name sets @error. */
GStrv sm_numbers_place (const char *text, const char *const *ids, GError **error);

/* The same, but they end before the first name that is left out. */
GStrv sm_numbers_split (const char *text, const char *const *ids, GError **error);
