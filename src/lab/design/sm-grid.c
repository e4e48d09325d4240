#include "sm-grid.h"

#include "sm-sheet.h"
#include "sm-text.h"

#include <csv.h>

typedef struct
{
  GPtrArray *rows;
  GPtrArray *row; /* in hand */
  int last_ending;
  guint runaway; /* the row of a cell whose quote has swallowed others, or 0 */
} Reading;

static void
on_cell (void *data, size_t length, void *context)
{
  Reading *self = context;
  g_autofree char *raw = g_strndup (length > 0 ? data : "", length);
  g_autofree char *cell = sm_text_trim (raw);

  if (self->runaway == 0 && strchr (cell, '"') != NULL && strpbrk (cell, "\r\n") != NULL)
    self->runaway = self->rows->len + 1;
  g_ptr_array_add (self->row, g_strdup (cell + (*cell == '\'' && sm_cell_needs_guard (cell))));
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

/* Returns whether all of @text was read. */
static gboolean
parse (Reading *self, const char *text, char delimiter, char quote, unsigned char options)
{
  struct csv_parser parser;
  gboolean is_whole;

  g_ptr_array_set_size (self->rows, 0);
  *self = (Reading){ self->rows, g_ptr_array_new_with_free_func (g_free), 0, 0 };
  csv_init (&parser, CSV_REPALL_NL | options);
  csv_set_delim (&parser, (unsigned char) delimiter);
  csv_set_quote (&parser, (unsigned char) quote);
  is_whole = csv_parse (&parser, text, strlen (text), on_cell, on_row, self) == strlen (text);
  csv_set_opts (&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
  is_whole = is_whole && csv_fini (&parser, on_cell, on_row, self) == 0;
  csv_free (&parser);
  g_ptr_array_unref (self->row);
  return is_whole;
}

GPtrArray *
sm_grid_parse (const char *text, char delimiter, guint *open_row)
{
  Reading self = { .rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref) };

  *open_row = 0;
  if (parse (&self, text, delimiter, CSV_QUOTE, CSV_STRICT))
    return self.rows;
  /* Copied cells have their quotes as they were typed, and so may a file that was typed. */
  *open_row = parse (&self, text, delimiter, delimiter == '\t' ? '\0' : CSV_QUOTE, 0)
                  ? self.runaway
                  : self.rows->len + 1;
  return self.rows;
}
