/* Loading Pango and libsoup would take longer than most commands do. So shipmate-cli links neither,
 * and becomes its helper for the two commands that need them. */

#include "sm-cli.h"
#include "sm-install.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

static gboolean
hand_over (const SmArgs *args, GError **error)
{
  g_autofree char *helper = sm_install_find_helper ();
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) argv = NULL;
  const char *cause;

  g_strv_builder_add (builder, "shipmate-cli");
  g_strv_builder_addv (builder, (const char **) args->typed);
  argv = g_strv_builder_end (builder);
  execv (helper, argv);
  cause = g_strerror (errno);
  return sm_fail (error, SM_ERROR_FILE, _("Cannot start “%s”: %s. Install Shipmate again."),
                  helper, cause);
}

gboolean
sm_cli_run_print (const SmArgs *args, GError **error)
{
  return hand_over (args, error);
}

gboolean
sm_cli_run_serve (const SmArgs *args, GError **error)
{
  return hand_over (args, error);
}
