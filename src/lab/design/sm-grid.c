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
  Reading *self = context;
  g_autofree char *raw = g_strndup (length > 0 ? data : "", length);
  g_autofree char *cell = sm_text_trim (raw);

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

GPtrArray *
sm_grid_parse (const char *text, char delimiter, guint *open_row)
{
  Reading self = { g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
                   g_ptr_array_new_with_free_func (g_free), 0 };
  struct csv_parser parser;

  /* Copied cells leave a quote within a cell as it is, so only the end is read strictly. */
  csv_init (&parser, CSV_REPALL_NL);
  csv_set_delim (&parser, (unsigned char) delimiter);
  csv_parse (&parser, text, strlen (text), on_cell, on_row, &self);
  csv_set_opts (&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
  *open_row = csv_fini (&parser, on_cell, on_row, &self) != 0 ? self.rows->len + 1 : 0;
  csv_free (&parser);
  g_ptr_array_unref (self.row);
  return self.rows;
}
