#include "sm-line.h"

#include "sm-error.h"
#include "sm-text.h"

#include <glib/gi18n.h>

/* Word processors curl quotes and harden spaces. Inside straight quotes, every character stays. */
static char *
straighten (const char *line)
{
  GString *plain = g_string_new (NULL);
  gboolean has_straight = strchr (line, '"') != NULL;
  gboolean in_curly = FALSE;
  gunichar quote = 0;

  for (const char *p = line; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c == U'\uFEFF')
        continue;
      if (!has_straight && quote != '\'' && (c == U'“' || c == U'”' || c == U'„'))
        c = '"';
      /* A ’ is an apostrophe unless it closes a ‘. */
      if (in_curly ? c == U'’' : c == U'‘' && quote == 0)
        {
          in_curly = !in_curly;
          c = '\'';
        }
      if (c == '\\' && quote != '\'' && (p[1] == '"' || p[1] == '\\'))
        {
          g_string_append_len (plain, p++, 2);
          continue;
        }
      if (c == '"' || c == '\'')
        quote = quote == 0 ? c : quote == c ? 0 : quote;
      g_string_append_unichar (plain, quote == 0 && g_unichar_isspace (c) ? ' ' : c);
    }
  return g_string_free (plain, FALSE);
}

GStrv
sm_line_split (const char *line, gsize length, GError **error)
{
  g_autofree char *plain = NULL;
  GStrv words = NULL;

  if (!g_utf8_validate_len (line, length, NULL))
    {
      sm_refuse (error, _("This line is not UTF-8 text. Save the script as UTF-8."));
      return NULL;
    }

  plain = g_strstrip (straighten (line));
  if (*plain == '\0' || *plain == '#')
    return g_new0 (char *, 1);
  if (!g_shell_parse_argv (plain, NULL, &words, NULL))
    sm_refuse (error, _("A quote is left open. Put a name with an apostrophe in double quotes."));
  return words;
}

static gboolean
needs_quotes (const char *word)
{
  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_isalnum (g_utf8_get_char (p)) && strchr ("-_.=+", *p) == NULL)
      return TRUE;
  return *word == '\0';
}

char *
sm_line_join (const char *const *words)
{
  GString *line = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autoptr (GString) word = g_string_new (words[i]);

      /* Double quotes, as inside them straighten() leaves curly ones alone. */
      g_string_replace (word, "\\", "\\\\", 0);
      g_string_replace (word, "\"", "\\\"", 0);
      sm_text_append_printf (line, " ", needs_quotes (words[i]) ? "\"%s\"" : "%s", word->str);
    }
  return g_string_free (line, FALSE);
}

char *
sm_path_expand (const char *word)
{
  if (word != NULL && word[0] == '~' && (word[1] == '/' || word[1] == '\0'))
    return g_build_filename (g_get_home_dir (), word + 1, NULL);
  return g_strdup (word);
}
