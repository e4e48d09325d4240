/* Asks for a file to open or to write. */
#pragma once

#include <gtk/gtk.h>

typedef void (*SmFileFunc) (gpointer data, const char *path);

/* Calls @chosen with the file picked, if @owner, a widget, is still there. With a @name to
 * suggest, it asks where to save. @folder may be NULL. */
void sm_choose_file (gpointer owner,
                     const char *title,
                     const char *suffix,
                     const char *folder,
                     const char *name,
                     SmFileFunc chosen,
                     gpointer data);
