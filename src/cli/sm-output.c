
#include "sm-cli.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

enum
{
  BAR_WIDTH = 40
};

void
sm_cli_put_line (char *text)
{
  g_print ("%s\n", text);
  g_free (text);
}

void
sm_cli_put_sheet (const SmSheet *sheet, SmFormat format)
{
  g_autofree char *text = sm_sheet_format (sheet, format);

  g_print ("%s", text);
}

void
sm_cli_put_progress (double fraction)
{
  g_autofree char *bar = g_strnfill ((gsize) (fraction * BAR_WIDTH), '#');

  if (!isatty (STDERR_FILENO))
    return;

  if (fraction < 1)
    (void) fprintf (stderr, "\r[%-*s] %2d%%", BAR_WIDTH, bar, (int) (fraction * 100));
  else
    (void) fputs ("\r\033[K", stderr);
}

void
sm_cli_put_pieces (const GPtrArray *pieces)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < pieces->len; i++)
    {
      const SmPiece *piece = pieces->pdata[i];
      g_autoptr (GString) face =
          g_string_new (piece->shape == SM_PIECE_CARD ? piece->spoken : piece->face);

      if (piece->shape != SM_PIECE_CARD && *piece->note != '\0')
        sm_text_append (face, " ", piece->note);
      if (piece->shape != SM_PIECE_CARD && piece->dropped)
        sm_text_append (face, " ", _("dropped"));
      g_string_replace (face, "\n", ", ", 0);
      sm_text_append_printf (line, " ", piece->shape == SM_PIECE_OBSTACLE_DIE ? "(%s)%s" : "[%s]%s",
                             face->len > 0 ? face->str : " ", piece->decisive ? "*" : "");
    }
  if (line->len > 0)
    g_print ("%s\n", line->str);
}
