/* A typed line and its words, quoted as in a shell. */
#pragma once

#include <glib.h>

/* A blank line or a comment gives no words. */
GStrv sm_line_split (const char *line, gsize length, GError **error);

/* The line that splits into @words, with no more quotes than it needs. */
char *sm_line_join (const char *const *words);

/* The path with a leading ~ spelt out, where no shell has done it. NULL stays NULL. */
char *sm_path_expand (const char *word);
