#include "sm-error.h"

GQuark
sm_error_quark (void)
{
  return g_quark_from_static_string ("sm-error-quark");
}

gboolean
sm_fail (GError **error, SmError code, const char *format, ...)
{
  va_list args;

  if (error == NULL)
    return FALSE;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (SM_ERROR, (int) code, format, args));
  va_end (args);
  return FALSE;
}
