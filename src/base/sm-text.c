#include "sm-text.h"

#include "sm-error.h"

#include <glib/gi18n.h>

enum
{
  LONGEST_COMPARED = 40,
  MOST_LISTED = 24,
  MOST_COMPARED = 500
};

char *
sm_text_trim (const char *text)
{
  const char *end = text + strlen (text);

  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  while (end > text && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_strndup (text, (gsize) (end - text));
}

gboolean
sm_unichar_is_control (gunichar c)
{
  /* U+2028 to U+202E are the line breaks, embeddings and overrides; U+2066 on are the isolates. */
  return g_unichar_iscntrl (c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

gboolean
sm_unichar_is_minus (gunichar c)
{
  return c == U'−' || g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION;
}

gboolean
sm_text_is_blank (const char *text)
{
  /* Letters and a symbol by their type, but without ink: Hangul's fillers and the empty Braille
   * cell. */
  static const char inkless[] = "\u115F\u1160\u3164\uFFA0\u2800";

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isgraph (c) && !g_unichar_iszerowidth (c) &&
          g_utf8_strchr (inkless, -1, c) == NULL)
        return FALSE;
    }
  return TRUE;
}

char *
sm_text_fold (const char *text)
{
  static const char *const curled[][2] = {
    { "’", "'" }, { "‘", "'" }, { "“", "\"" }, { "”", "\"" }, { "„", "\"" }
  };
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *trimmed = sm_text_trim (valid);
  g_autoptr (GString) folded = NULL;

  if (g_str_is_ascii (trimmed))
    return g_ascii_strdown (trimmed, -1);
  folded = g_string_new (NULL);
  sm_text_take (folded, "", g_utf8_casefold (trimmed, -1));
  for (guint i = 0; i < G_N_ELEMENTS (curled); i++)
    g_string_replace (folded, curled[i][0], curled[i][1], 0);
  return g_utf8_normalize (folded->str, -1, G_NORMALIZE_ALL_COMPOSE);
}

gboolean
sm_text_equal (const char *a, const char *b)
{
  g_autofree char *folded_a = sm_text_fold (a);
  g_autofree char *folded_b = sm_text_fold (b);

  return g_str_equal (folded_a, folded_b);
}

int
sm_text_rank (const char *text, const char *typed)
{
  g_autofree char *whole = sm_text_fold (text);
  g_autofree char *part = sm_text_fold (typed);

  return (strstr (whole, part) != NULL) + g_str_has_prefix (whole, part) +
         g_str_equal (whole, part);
}

int
sm_text_find (const char *word, const char *const *words)
{
  g_autofree char *wanted = sm_text_fold (word);

  for (int i = 0; words[i] != NULL; i++)
    {
      g_autofree char *folded = sm_text_fold (words[i]);

      if (g_str_equal (wanted, folded))
        return i;
    }
  return -1;
}

const char *const sm_flag_words[] = { "false", "true", "no", "yes", "0", "1", NULL };

gboolean
sm_text_is_true (const char *text)
{
  return sm_text_find (text, sm_flag_words) % 2 == 1;
}

GStrv
sm_text_split (const char *text)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  const char *start = text;

  for (const char *p = text;; p = g_utf8_next_char (p))
    {
      if (*p != '\0' && *p != ',' && *p != ';' && !g_unichar_isspace (g_utf8_get_char (p)))
        continue;
      if (p > start)
        {
          g_autofree char *word = g_strndup (start, (gsize) (p - start));

          g_strv_builder_add (words, word);
        }
      if (*p == '\0')
        return g_strv_builder_end (words);
      start = g_utf8_next_char (p);
    }
}

gboolean
sm_text_to_int (const char *text, int *value)
{
  g_autofree char *trimmed = sm_text_trim (text);
  gunichar first = g_utf8_get_char (trimmed);
  gboolean negative = sm_unichar_is_minus (first);
  const char *digits = negative || first == '+' ? g_utf8_next_char (trimmed) : trimmed;
  guint64 size;

  if (!g_ascii_string_to_unsigned (digits, 10, 0, G_MAXINT, &size, NULL))
    return FALSE;
  *value = negative ? -(int) size : (int) size;
  return TRUE;
}

gboolean
sm_text_to_int_in (const char *text, const char *what, int min, int max, int *value, GError **error)
{
  int read;

  if (!sm_text_to_int (text, &read) || read < min || read > max)
    return sm_refuse (error, _("%s must be a whole number from %d to %d, not “%s”."), what, min,
                      max, text);
  *value = read;
  return TRUE;
}

/* Insertions, deletions, changes and swaps of neighbours that turn @a into @b. */
static guint
edit_distance (const char *a, const char *b)
{
  guint n = (guint) MIN (strlen (a), LONGEST_COMPARED);
  guint m = (guint) MIN (strlen (b), LONGEST_COMPARED);
  guint cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];

  for (guint i = 0; i <= n; i++)
    for (guint j = 0; j <= m; j++)
      {
        guint best = i + j;

        if (i > 0 && j > 0)
          {
            best = MIN (cost[i - 1][j], cost[i][j - 1]) + 1;
            best = MIN (best, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
          }
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          best = MIN (best, cost[i - 2][j - 2] + 1);
        cost[i][j] = best;
      }
  return cost[n][m];
}

char *
sm_text_suggest (const char *word, const char *const *known)
{
  g_autofree char *typed = sm_text_fold (word);
  g_autoptr (GString) list = g_string_new (NULL);
  guint tolerance = (guint) MIN (strlen (typed), 9) / 3;
  guint least = tolerance + 1;
  const char *nearest = NULL;

  if (known[0] == NULL)
    return g_strdup (_("There are none to choose from."));

  for (guint i = 0; known[i] != NULL && i < MOST_COMPARED; i++)
    {
      g_autofree char *candidate = sm_text_fold (known[i]);
      guint distance = edit_distance (typed, candidate);

      if (tolerance > 0 && g_str_has_prefix (candidate, typed))
        distance = MIN (distance, 1);
      if (distance < least)
        {
          least = distance;
          nearest = known[i];
        }
      if (i <= MOST_LISTED)
        sm_text_append (list, ", ", i < MOST_LISTED ? known[i] : "…");
    }

  if (nearest != NULL)
    return g_strdup_printf (_("Did you mean “%s”?"), nearest);
  return g_strdup_printf (_("Use one of: %s."), list->str);
}

void
sm_text_append (GString *list, const char *separator, const char *item)
{
  if (list->len > 0)
    g_string_append (list, separator);
  g_string_append (list, item);
}

void
sm_text_take (GString *list, const char *separator, char *item)
{
  sm_text_append (list, separator, item);
  g_free (item);
}

void
sm_text_append_printf (GString *list, const char *separator, const char *format, ...)
{
  va_list args;

  if (list->len > 0)
    g_string_append (list, separator);
  va_start (args, format);
  g_string_append_vprintf (list, format, args);
  va_end (args);
}

char *
sm_text_shorten (const char *name)
{
  enum
  {
    LONGEST = 20,
    KEPT_AT_END = 2
  };
  glong length = g_utf8_strlen (name, -1);
  g_autofree char *start = NULL;

  if (length <= LONGEST)
    return g_strdup (name);

  start = g_utf8_substring (name, 0, LONGEST - KEPT_AT_END - 3);
  return g_strconcat (start, "…", g_utf8_offset_to_pointer (name, length - KEPT_AT_END), NULL);
}

char *
sm_text_to_sentence (const char *words)
{
  GString *sentence = g_string_new (NULL);

  if (*words != '\0')
    {
      gunichar last = g_utf8_get_char (g_utf8_prev_char (words + strlen (words)));

      g_string_append_unichar (sentence, g_unichar_totitle (g_utf8_get_char (words)));
      g_string_append (sentence, g_utf8_next_char (words));
      if (g_utf8_strchr (".!?…:”“", -1, last) == NULL)
        g_string_append_c (sentence, '.');
    }
  return g_string_free (sentence, FALSE);
}
