#include "sm-cli.h"

#include <stdio.h>
#include <unistd.h>

enum
{
  BAR_WIDTH = 40
};

void
sm_print_line (char *text)
{
  g_print ("%s\n", text);
  g_free (text);
}

void
sm_print_sheet (const SmSheet *sheet, SmFormat format)
{
  g_autofree char *text = sm_sheet_format (sheet, format);

  g_print ("%s", text);
}

void
sm_print_progress (double fraction)
{
  g_autofree char *bar = g_strnfill ((gsize) (fraction * BAR_WIDTH), '#');

  if (!isatty (STDERR_FILENO))
    return;

  if (fraction < 1)
    (void) fprintf (stderr, "\r[%-*s] %2d%%", BAR_WIDTH, bar, (int) (fraction * 100));
  else
    (void) fputs ("\r\033[K", stderr);
}
