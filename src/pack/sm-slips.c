#include "sm-slips.h"

#include <glib/gi18n.h>
#include <libxml/chvalid.h>

#define SPACE " \t\r\n"
#define CURLY_QUOTES "“”„‟‘’‚«»″"

enum
{
  LONGEST_QUOTED = 40 /* bytes of the user's text in a message */
};

/* Part of the text. */
typedef struct
{
  const char *start;
  int length;
} Span;

#define QUOTED(span) MIN ((span).length, LONGEST_QUOTED), (span).start

typedef struct
{
  Span name;
  int line;
  gboolean is_blamed; /* so it may end, or fail to, without another message */
} OpenTag;

typedef struct
{
  const char *file;
  SmProblems *problems;
  const char *counted_to; /* the place that @line is the line of */
  int line;
  GArray *open_tags;
  Span left_open; /* the last tag blamed for that, whose end may yet come in the wrong place */
} Scan;

static int
find_line (Scan *self, const char *place)
{
  while (self->counted_to < place)
    self->line += *self->counted_to++ == '\n';
  while (self->counted_to > place)
    self->line -= *--self->counted_to == '\n';
  return self->line;
}

#define BLAME(self, place, ...)                                                                    \
  sm_problems_add ((self)->problems, (self)->file, find_line ((self), (place)), __VA_ARGS__)

static const char *
skip_space (const char *p)
{
  return p + strspn (p, SPACE);
}

static gboolean
starts_with (const char *p, const char *prefix)
{
  return strncmp (p, prefix, strlen (prefix)) == 0;
}

static gboolean
is_curly_quote (const char *p)
{
  return *p != '\0' && g_utf8_strchr (CURLY_QUOTES, -1, g_utf8_get_char (p)) != NULL;
}

/* Empty if no name starts at @start. */
static Span
read_name (const char *start)
{
  const char *p = start;

  while (g_unichar_isalpha (g_utf8_get_char (p)) || *p == '_' ||
         (p > start && (g_ascii_isdigit (*p) || *p == '-' || *p == '.' || *p == ':')))
    p = g_utf8_next_char (p);
  return (Span){ start, (int) (p - start) };
}

static gboolean
is_same (Span first, Span second)
{
  return first.length == second.length &&
         strncmp (first.start, second.start, (gsize) first.length) == 0;
}

static gboolean
starts_attribute (const char *p)
{
  Span name = read_name (p);

  return name.length > 0 && *skip_space (p + name.length) == '=';
}

static gboolean
starts_markup (const char *p)
{
  return *p == '<' && (p[1] == '/' || p[1] == '!' || p[1] == '?' || read_name (p + 1).length > 0);
}

static gboolean
ends_tag (const char *p)
{
  return *p == '>' || ((*p == '/' || *p == '?') && p[1] == '>');
}

/* Where to read on after a slip in a tag: at the next attribute, or where the tag ends. */
static const char *
find_foothold (const char *p)
{
  while (*p != '\0' && !ends_tag (p) && !starts_markup (p) &&
         !(g_ascii_isspace (*p) && starts_attribute (p + 1)))
    p = starts_with (p, " > ") ? p + 2 : g_utf8_next_char (p);
  return p;
}

static void
check_ampersand (Scan *self, const char *p)
{
  static const char *const known[] = { "&amp;", "&lt;", "&gt;", "&quot;", "&apos;" };
  Span name = read_name (p + 1);

  for (guint i = 0; i < G_N_ELEMENTS (known); i++)
    if (starts_with (p, known[i]))
      return;

  if (p[1] == '#')
    {
      char *end;
      guint64 code = g_ascii_strtoull (p + (p[2] == 'x' ? 3 : 2), &end, p[2] == 'x' ? 16 : 10);

      if (*end != ';' || !xmlIsCharQ (code))
        BLAME (
            self, p,
            _("“&#” must start the number of a character, such as &#233;. Mend the number, or write & as &amp;."));
    }
  else if (name.length > 0 && name.start[name.length] == ';')
    BLAME (
        self, p,
        _("XML does not know “&%.*s;”. Type the character itself, or its number: &nbsp; is &#160;."),
        QUOTED (name));
  else
    BLAME (self, p, _("An & cannot stand alone in XML, so write & as &amp;."));
}

/* Checks a value, or the words between tags. */
static void
check_words (Scan *self, const char *p, const char *end)
{
  for (; p < end && !sm_problems_are_full (self->problems); p++)
    if (*p == '&')
      check_ampersand (self, p);
    else if (*p == '<')
      BLAME (
          self, p,
          _("A < can only start a tag. Write &lt; instead or, in a formula, turn the comparison round: b > a."));
    else if (*p > '\0' && !xmlIsChar_ch (*p))
      BLAME (self, p, _("This line holds the invisible control character U+%04X. Delete it."),
             (guint) *p);
}

/* NULL if the next such quote is plainly another value's. */
static const char *
find_closing_quote (const char *opening)
{
  const char *closing = strchr (opening + 1, *opening);

  if (closing == NULL ||
      (closing[-1] == '=' && !g_ascii_isspace (closing[1]) && !ends_tag (closing + 1)))
    return NULL;
  for (const char *p = opening + 1; p < closing; p++)
    if (*p == '>' && (p[-1] == '/' || p[1] == '\r' || p[1] == '\n') &&
        starts_markup (skip_space (p + 1)))
      return NULL;
  return closing;
}

/* Like each scanner below, returns where to read on. */
static const char *
scan_value (Scan *self, Span name, const char *p)
{
  gboolean is_quoted = *p == '"' || *p == '\'';
  const char *closing = is_quoted ? find_closing_quote (p) : NULL;
  const char *end = closing != NULL ? closing + 1 : find_foothold (p);

  if (closing == NULL && (is_curly_quote (p) || is_curly_quote (g_utf8_prev_char (end))))
    BLAME (self, p, _("The value of “%.*s” has curly quotes. Use straight quotes: %.*s=\"…\"."),
           QUOTED (name), QUOTED (name));
  else if (!is_quoted)
    BLAME (self, p, _("The value of “%.*s” is not in quotes. Write %.*s=\"…\"."), QUOTED (name),
           QUOTED (name));
  else if (closing == NULL)
    BLAME (self, p, _("The value of “%.*s” has no closing quote. Add %c at its end."),
           QUOTED (name), *p);
  check_words (self, p, end);
  return end;
}

/* What is no attribute. It may be the rest of a value that a quote of its own cut short. */
static const char *
scan_stray (Scan *self, const char *p)
{
  const char *end = find_foothold (g_utf8_next_char (p));
  Span stray = { p, (int) (end - p) };

  while (g_ascii_isspace (p[stray.length - 1]))
    stray.length--;
  if ((p[-1] == '"' || p[-1] == '\'') && memchr (p, p[-1], (gsize) stray.length) != NULL)
    BLAME (self, p, _("A %c inside a value ends it too early. Write it as %s."), p[-1],
           p[-1] == '"' ? "&quot;" : "&apos;");
  else
    BLAME (
        self, p,
        _("“%.*s” is out of place in a tag. Write each attribute as name=\"value\", with only spaces between them."),
        QUOTED (stray));
  return end;
}

static const char *
scan_attributes (Scan *self, const char *p)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (p = skip_space (p);
       *p != '\0' && !ends_tag (p) && !starts_markup (p) && !sm_problems_are_full (self->problems);
       p = skip_space (p))
    {
      Span name = read_name (p);
      const char *value;

      if (!starts_attribute (p))
        {
          p = scan_stray (self, p);
          continue;
        }
      if (!g_ascii_isspace (p[-1]))
        BLAME (self, p, _("“%.*s” touches the value before it. Put a space between them."),
               QUOTED (name));
      if (!g_hash_table_add (seen, g_strndup (p, (gsize) name.length)))
        BLAME (self, p, _("This tag has “%.*s” twice. Remove one."), QUOTED (name));

      /* In “a= b="1"”, the space belongs to b. */
      p = skip_space (p + name.length) + 1;
      value = skip_space (p);
      p = scan_value (self, name, starts_attribute (value) ? p : value);
    }
  return p;
}

static const char *
scan_start_tag (Scan *self, const char *start)
{
  guint n_errors = sm_problems_count (self->problems, SM_SEVERITY_ERROR);
  OpenTag tag = { read_name (start + 1), find_line (self, start), FALSE };
  const char *p = scan_attributes (self, tag.name.start + tag.name.length);

  /* A slip may have hidden how the tag ends. */
  tag.is_blamed = n_errors < sm_problems_count (self->problems, SM_SEVERITY_ERROR);
  if (!ends_tag (p) && !tag.is_blamed)
    {
      BLAME (self, start, _("The tag <%.*s has no end. Finish it with /> or >."),
             QUOTED (tag.name));
      tag.is_blamed = TRUE;
    }
  if (*p != '/')
    g_array_append_val (self->open_tags, tag);
  return ends_tag (p) ? strchr (p, '>') + 1 : p;
}

static void
blame_left_open (Scan *self, guint depth)
{
  for (guint i = depth; i < self->open_tags->len; i++)
    {
      const OpenTag *tag = &g_array_index (self->open_tags, OpenTag, i);

      if (!tag->is_blamed)
        sm_problems_add (
            self->problems, self->file, tag->line,
            _("<%.*s> is not closed. End the tag with />, or add </%.*s> after what it holds."),
            QUOTED (tag->name), QUOTED (tag->name));
      self->left_open = tag->name;
    }
}

static const char *
scan_end_tag (Scan *self, const char *start)
{
  Span name = read_name (start + 2);
  const char *p = skip_space (name.start + name.length);
  OpenTag *tags = &g_array_index (self->open_tags, OpenTag, 0);
  OpenTag *innermost = &tags[self->open_tags->len - 1];
  guint depth = self->open_tags->len;

  while (depth > 0 && !is_same (tags[depth - 1].name, name))
    depth--;

  if (depth > 0)
    {
      blame_left_open (self, depth);
      g_array_set_size (self->open_tags, depth - 1);
    }
  else if (is_same (name, self->left_open))
    self->left_open = (Span){ "", -1 };
  else
    {
      BLAME (self, start,
             _("</%.*s> does not match <%.*s> on line %d. Write </%.*s>, or remove it."),
             QUOTED (name), QUOTED (innermost->name), innermost->line, QUOTED (innermost->name));
      innermost->is_blamed = TRUE;
    }

  if (*p == '>')
    return p + 1;
  if (depth > 0)
    BLAME (self, start, _("The tag </%.*s has no end. Finish it with >."), QUOTED (name));
  return p;
}

/* NULL if it never ends. */
static const char *
scan_comment (Scan *self, const char *start)
{
  const char *dashes = strstr (start + strlen ("<!--"), "--");
  const char *end = dashes != NULL ? strstr (dashes, "-->") : NULL;

  if (end == NULL || starts_with (dashes - 2, "<!--"))
    {
      BLAME (self, start,
             _("This comment is not closed. End it with -->, and put no comment inside another."));
      return NULL;
    }
  if (dashes < end)
    BLAME (self, dashes, _("A comment cannot hold two hyphens in a row. Use one, or a dash: –."));
  return end + strlen ("-->");
}

static const char *
skip_past (const char *p, const char *end)
{
  p = strstr (p, end);
  return p != NULL ? p + strlen (end) : NULL;
}

static const char *
scan_words (Scan *self, const char *start)
{
  const char *end = start;

  while (*end != '\0' && !starts_markup (end))
    end++;
  check_words (self, start, end);
  return end;
}

/* Stops where the rest cannot be guessed at. */
static void
scan_document (Scan *self, const char *text)
{
  gboolean has_root = FALSE;
  const char *p = text;

  while (p != NULL && *(p = skip_space (p)) != '\0' && !sm_problems_are_full (self->problems))
    if (starts_with (p, "<!--"))
      p = scan_comment (self, p);
    else if (starts_with (p, "<?xml "))
      {
        if (p != text)
          BLAME (self, p, _("<?xml …?> must be the very first thing in the file. Move it there."));
        p = scan_attributes (self, p + strlen ("<?xml "));
        p = ends_tag (p) ? strchr (p, '>') + 1 : p;
      }
    else if (starts_with (p, "<?"))
      p = skip_past (p, "?>");
    else if (starts_with (p, "<!"))
      p = starts_with (p, "<![CDATA[") ? skip_past (p, "]]>") : NULL;
    else if (self->open_tags->len == 0 && (has_root || !starts_markup (p) || p[1] == '/'))
      {
        BLAME (self, p,
               _("This stands outside the pack. Put everything between <pack …> and </pack>."));
        p = NULL;
      }
    else if (starts_with (p, "</"))
      p = scan_end_tag (self, p);
    else if (starts_markup (p))
      {
        has_root = TRUE;
        p = scan_start_tag (self, p);
      }
    else
      p = scan_words (self, p);

  if (p != NULL && *p == '\0')
    blame_left_open (self, 0);
}

void
sm_slips_explain (const char *data, gsize size, const char *file, SmProblems *problems)
{
  g_autoptr (GArray) open_tags = g_array_new (FALSE, FALSE, sizeof (OpenTag));
  g_autofree char *text = g_utf8_make_valid (data, (gssize) size);
  Scan self = { file, problems, text, 1, open_tags, { "", -1 } };
  const char *invalid;

  if (!g_utf8_validate_len (data, size, &invalid))
    BLAME (&self, text + (invalid - data),
           _("This line has a character in another encoding. In your editor, save as UTF-8."));
  if (memchr (data, '\0', size) == NULL)
    scan_document (&self, text + (starts_with (text, "\uFEFF") ? strlen ("\uFEFF") : 0));
}
