#include "sm-lettering.h"

enum
{
  FIRST_STRONG_ISOLATE = 0x2068,
  POP_ISOLATE = 0x2069,
  REPLACEMENT = 0xFFFD
};

static gboolean
forces_direction (gunichar c)
{
  return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= POP_ISOLATE);
}

/* The blocks that Unicode keeps for such scripts, and the right-to-left mark. */
static gboolean
is_right_to_left (gunichar c)
{
  return (c >= 0x590 && c <= 0x8FF) || c == 0x200F || (c >= 0xFB1D && c <= 0xFEFC) ||
         (c >= 0x10800 && c <= 0x10FFF) || (c >= 0x1E800 && c <= 0x1EFFF);
}

static gboolean
is_noncharacter (gunichar c)
{
  return (c >= 0xFDD0 && c <= 0xFDEF) || (c & 0xFFFE) == 0xFFFE;
}

static void
append_part (GString *out, const char *start, const char *end, SmLegibility *legibility)
{
  gssize position = (gssize) out->len;
  gboolean needs_isolation = FALSE;

  for (const char *p = start; p < end; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (is_noncharacter (c))
        {
          sm_legibility_note_missing (legibility, c);
          c = REPLACEMENT;
        }
      needs_isolation |= is_right_to_left (c);
      if (!forces_direction (c))
        g_string_append_unichar (out, c);
    }
  if (needs_isolation)
    g_string_append_unichar (g_string_insert_unichar (out, position, FIRST_STRONG_ISOLATE),
                             POP_ISOLATE);
}

char *
sm_lettering_prepare (const char *text, SmLegibility *legibility)
{
  GString *out = g_string_new (NULL);

  while (*text != '\0')
    {
      const char *end = text + strcspn (text, "\t\n" SM_APART);

      append_part (out, text, end, legibility);
      if (*end == '\t' || *end == '\n')
        g_string_append_c (out, *end);
      text = end + (*end != '\0');
    }
  return g_string_free (out, FALSE);
}
