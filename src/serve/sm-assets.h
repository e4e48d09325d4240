/* The page itself: its files, which are inside the program, its colours and its words. */
#pragma once

#include <glib.h>

/* The text for a route such as "" or "main.js", and its media type, or NULL. */
char *sm_asset_load (const char *route, const char **type);
