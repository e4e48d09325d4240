/* The text of a new pack, which can be played as it is. Its id is that of its file at @path. */
#pragma once

#include <glib.h>

/* A file in the user's folder for a pack called @name, whose id no installed pack has. */
char *sm_starter_find_path (const char *name);

GBytes *sm_starter_make_blank (const char *path, const char *name);

/* @origin is the id or the path of another pack. */
GBytes *sm_starter_make_mod (const char *path, const char *name, const char *origin);
GBytes *
sm_starter_make_copy (const char *path, const char *name, const char *origin, GError **error);
