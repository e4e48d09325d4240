#include "sm-install.h"

#include "config.h"
#include "sm-text.h"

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

static gboolean
is_plain (const char *locale)
{
  return g_str_equal (locale, "C") || g_str_equal (locale, "POSIX") ||
         g_str_has_prefix (locale, "C.");
}

/* Packs follow GLib's list of the user's languages, installed or not, so gettext must too. */
static void
follow_language_names (void)
{
  const char *const *names = g_get_language_names ();
  g_autoptr (GString) languages = g_string_new (NULL);

  if (is_plain (names[0]))
    return;

  /* English has no catalogue, so gettext would pass over it to the next language. */
  for (guint i = 0; names[i] != NULL && (i == 0 || !g_str_equal (names[i - 1], "en")); i++)
    sm_text_append (languages, ":", names[i]);
  g_setenv ("LANGUAGE", languages->str, TRUE);

  /* gettext ignores LANGUAGE in the C locale. The variable is for GTK, which sets the locale anew.
   */
  if (is_plain (setlocale (LC_MESSAGES, NULL)) && setlocale (LC_MESSAGES, "C.UTF-8") != NULL)
    g_setenv ("LC_MESSAGES", "C.UTF-8", TRUE);
}

void
sm_install_init_locale (void)
{
  g_autofree char *translations = sm_install_find ("locale", "po");

  (void) setlocale (LC_ALL, "");
  follow_language_names ();
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
