#include "sm-file.h"

#include "sm-error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#define SQLITE_MAGIC "SQLite format 3"

enum
{
  APPLICATION_ID_WORD = 17 /* in SQLite's header */
};

static char *
follow_links (const char *path)
{
  char *target = realpath (path, NULL);

  return target != NULL ? target : g_strdup (path);
}

/* The system lets root write anything, but the mode says what its owner wants. */
static gboolean
is_read_only (const char *path, const GStatBuf *status)
{
  return (status->st_mode & S_IWUSR) == 0 || g_access (path, W_OK) != 0;
}

static gboolean
fail_to_write (const char *path, const char *cause, GError **error)
{
  return sm_fail (error, SM_ERROR_FILE, _("Cannot write “%s”: %s. Choose another name or folder."),
                  path, cause);
}

gboolean
sm_file_check_writable (const char *path, GError **error)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  GStatBuf status;

  if (g_stat (target, &status) != 0)
    {
      if (errno != ENOENT || *path == '\0')
        return fail_to_write (path, g_strerror (errno), error);
    }
  else if (!S_ISREG (status.st_mode))
    return sm_fail (error, SM_ERROR_FILE, _("“%s” is a folder or a device. Name a file."), path);
  else if (is_read_only (target, &status))
    return sm_fail (
        error, SM_ERROR_FILE,
        _("“%s” is read-only, so it was not replaced. Make it writable, or choose another name."),
        path);

  if (g_stat (folder, &status) != 0)
    return sm_fail (
        error, SM_ERROR_FILE,
        _("Cannot write “%s”: the folder “%s” does not exist. Create it, or choose another."),
        path, folder);
  if (is_read_only (folder, &status))
    return sm_fail (
        error, SM_ERROR_FILE,
        _("Cannot write “%s”: the folder “%s” is read-only. Make it writable, or choose another."),
        path, folder);
  return TRUE;
}

static gboolean
is_saved_game (const char *path)
{
  guint32 header[APPLICATION_ID_WORD + 1];
  int file = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  gboolean is_game;

  if (file < 0)
    return FALSE;

  is_game = read (file, header, sizeof header) == sizeof header &&
            memcmp (header, SQLITE_MAGIC, sizeof SQLITE_MAGIC) == 0 &&
            GUINT32_FROM_BE (header[APPLICATION_ID_WORD]) == SM_GAME_APPLICATION_ID;
  g_close (file, NULL);
  return is_game;
}

gboolean
sm_file_check_output (const char *path, GError **error)
{
  return sm_file_check_writable (path, error) &&
         (!is_saved_game (path) ||
          sm_fail (error, SM_ERROR_FILE,
                   _("“%s” is a saved game, so it was not replaced. Choose another name."), path));
}

/* A file that is replaced keeps its permissions. */
static int
find_mode (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? (int) (status.st_mode & 0777) : 0666;
}

gboolean
sm_file_write (const char *path, gconstpointer data, gsize length, GError **error)
{
  g_autofree char *target = follow_links (path);
  g_autoptr (GError) failure = NULL;
  const char *colon;

  if (!sm_file_check_output (path, error))
    return FALSE;
  if (g_file_set_contents_full (target, data, (gssize) length,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                find_mode (target), &failure))
    return TRUE;

  if (failure->code == G_FILE_ERROR_NOSPC)
    return sm_fail (
        error, SM_ERROR_FILE,
        _("Cannot write “%s”: the disk is full. Free some space, or choose another disk."), path);

  /* GLib's message names its temporary file, and ends with the cause. */
  colon = g_strrstr (failure->message, ": ");
  return fail_to_write (path, colon != NULL ? colon + 2 : failure->message, error);
}

gboolean
sm_file_write_by (const char *path,
                  gboolean (*fill) (gpointer data, const char *path, GError **error),
                  gpointer data,
                  GError **error)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *draft = g_strconcat (target, ".XXXXXX", NULL);
  g_autofree char *folder = g_path_get_dirname (target);
  gboolean ok;
  int file;

  if (!sm_file_check_output (path, error))
    return FALSE;
  file = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, find_mode (target));
  if (file < 0)
    return fail_to_write (path, g_strerror (errno), error);
  g_close (file, NULL);

  ok = fill (data, draft, error) &&
       (g_rename (draft, target) == 0 || fail_to_write (path, g_strerror (errno), error));
  if (!ok)
    (void) g_unlink (draft);
  else if ((file = g_open (folder, O_RDONLY | O_CLOEXEC, 0)) >= 0)
    {
      (void) g_fsync (file);
      g_close (file, NULL);
    }
  return ok;
}

gboolean
sm_file_is_same (const char *first, const char *second)
{
  GStatBuf one;
  GStatBuf other;

  return g_stat (first, &one) == 0 && g_stat (second, &other) == 0 && one.st_dev == other.st_dev &&
         one.st_ino == other.st_ino;
}
