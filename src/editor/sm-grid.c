#include "sm-grid.h"

#include "sm-sheet.h"
#include "sm-text.h"

#include <csv.h>

typedef struct
{
  GPtrArray *rows;
  GPtrArray *row; /* in hand */
  int last_ending;
} Reading;

static void
on_cell (void *data, size_t length, void *context)
{
  g_autofree char *raw = g_strndup (length > 0 ? data : "", length);
  g_autofree char *cell = sm_text_trim (raw);

  g_ptr_array_add (((Reading *) context)->row,
                   g_strdup (cell + (*cell == '\'' && sm_cell_needs_guard (cell))));
}

static void
on_row (int ending, void *context)
{
  Reading *self = context;

  if (self->row->len > 0 || ending != CSV_LF || self->last_ending != CSV_CR)
    {
      g_ptr_array_add (self->rows, self->row);
      self->row = g_ptr_array_new_with_free_func (g_free);
    }
  self->last_ending = ending;
}

static gboolean
quote_cell (const GMatchInfo *match, GString *out, gpointer unused)
{
  g_autoptr (GString) cell = g_string_new (NULL);

  sm_text_take (cell, "", g_match_info_fetch (match, 0));
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (out, "\"%s\"", cell->str);
  return FALSE;
}

/* Copied cells are quoted only if they have a line break, and a typed file is careless too. So a
 * cell that is not properly quoted keeps its quotes as they stand. Outside copied cells, one lone
 * quote at its start is more likely unclosed, and is left for the parser to refuse. */
static char *
quote_literally (const char *text, char delimiter)
{
  gboolean is_copied = delimiter == '\t';
  g_autofree char *pattern = g_strdup_printf (
      "(?<![^D\r\n])(?: *+\"(?:[^\"%s]++|\"\")*+\" *+(?![^D\r\n])(*SKIP)(*F)|%s[^D\r\n\"]*+\"[^D\r\n]*+)",
      is_copied ? "D" : "", is_copied ? "" : "(?! *+\"[^D\r\n\"]*+(?!\"))");
  g_autoptr (GRegex) cell =
      g_regex_new (g_strdelimit (pattern, "D", delimiter), G_REGEX_RAW, 0, NULL);
  char *quoted = g_regex_replace_eval (cell, text, -1, 0, 0, quote_cell, NULL, NULL);

  return quoted != NULL ? quoted : g_strdup (text);
}

GPtrArray *
sm_grid_parse (const char *text, char delimiter, guint *open_row)
{
  Reading self = { g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
                   g_ptr_array_new_with_free_func (g_free) };
  g_autofree char *strict = quote_literally (text, delimiter);
  struct csv_parser parser;

  csv_init (&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
  csv_set_delim (&parser, (unsigned char) delimiter);
  *open_row =
      csv_parse (&parser, strict, strlen (strict), on_cell, on_row, &self) == strlen (strict) &&
              csv_fini (&parser, on_cell, on_row, &self) == 0
          ? 0
          : self.rows->len + 1;
  csv_free (&parser);
  g_ptr_array_unref (self.row);
  return self.rows;
}
