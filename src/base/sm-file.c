#include "sm-file.h"

#include "sm-error.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

gboolean
sm_file_write (const char *path, gconstpointer data, gsize length, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  GStatBuf status = { .st_mode = S_IFREG | 0666 };

  if (g_stat (path, &status) == 0 && !S_ISREG (status.st_mode))
    return sm_fail (error, SM_ERROR_FILE, _("“%s” is a folder or a device. Name a file."), path);
  return g_file_set_contents_full (target != NULL ? target : path, data, (gssize) length,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   (int) (status.st_mode & 0777), error);
}
