#include "sm-install.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
sm_install_find (const char *installed, const char *built)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : g_strdup (BINDIR);
  g_autofree char *build_marker = g_build_filename (folder, "..", "..", "meson-info", NULL);

  if (g_file_test (build_marker, G_FILE_TEST_IS_DIR))
    return g_build_filename (folder, "..", "..", built, NULL);
  return g_build_filename (folder, BINDIR_TO_DATADIR, installed, NULL);
}

void
sm_install_init_locale (void)
{
  g_autofree char *translations = sm_install_find ("locale", "po");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
