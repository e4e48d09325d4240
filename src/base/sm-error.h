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

/* Sets the error and returns FALSE, so that a guard takes one statement. */
gboolean sm_fail (GError **error, SmError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* The same with SM_ERROR_REFUSED. With no @error to set, it does not even translate its arguments,
 * as the computer player meets millions of refusals. */
#define sm_refuse(error, ...)                                                                      \
  sm_deny (sm_error_is_wanted (error) && sm_fail (error, SM_ERROR_REFUSED, __VA_ARGS__))

/* As functions, these two keep compilers from warning that &error is never NULL, and show the
 * analyser that a refusal is always FALSE. */
static inline gboolean
sm_error_is_wanted (GError **error)
{
  return error != NULL;
}

static inline gboolean
sm_deny (gboolean unused)
{
  return FALSE;
}
