#include "sm-pieces.h"

#include "sm-text.h"

#include <glib/gi18n.h>

void
sm_pieces_print (const GPtrArray *pieces)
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
