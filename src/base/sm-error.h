/* The one error domain. Every message is a whole sentence for the user that names the cause. */
#pragma once

#include <glib.h>

#define SM_ERROR (sm_error_quark ())

typedef enum
{
  SM_ERROR_REFUSED,  /* the rules or a limit forbid the request */
  SM_ERROR_USAGE,    /* the command line is malformed */
  SM_ERROR_PACK,     /* the message has one FILE:LINE: line for each problem */
  SM_ERROR_FILE,     /* a file cannot be read, written or understood */
  SM_ERROR_CONFLICT, /* another program changed the file first */
  SM_ERROR_STRANDED, /* the open game cannot be written, but a copy of it could */
} SmError;

GQuark sm_error_quark (void);

/* Sets SM_ERROR_REFUSED and returns FALSE, so that a guard takes one statement. With no @error
 * to set, it makes no text. */
gboolean sm_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same, with any code. */
gboolean sm_fail (GError **error, SmError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
