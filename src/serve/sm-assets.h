/* The page itself: its files, which are inside the program, its colours and its words. */
#pragma once

#include <glib.h>

/* The text for a route such as "" or "main.js", and its media type, or NULL. */
char *sm_asset_load (const char *route, const char **type);

#define SM_HTML "text/html; charset=utf-8"

/* The page for an address that leads nowhere. */
char *sm_asset_load_not_found (void);
