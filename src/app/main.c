#include "sm-application.h"
#include "sm-install.h"

#include <signal.h>

int
main (int argc, char **argv)
{
  g_autoptr (SmApplication) application = NULL;

  sm_install_init_locale ();
  g_set_application_name ("Shipmate");

  /* A speech daemon that dies, or a limit on file size, should be errors and not a sudden death. */
  (void) signal (SIGPIPE, SIG_IGN);
  (void) signal (SIGXFSZ, SIG_IGN);

  application = sm_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
