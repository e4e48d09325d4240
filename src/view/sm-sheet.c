#include "sm-sheet.h"

#include "sm-json.h"

#include <locale.h>
#include <math.h>

struct SmSheet
{
  guint n_columns;
  GArray *cells;
};

static void
clear_cell (gpointer cell)
{
  g_free (((SmSheetCell *) cell)->text);
  g_free (((SmSheetCell *) cell)->detail);
  g_clear_pointer (&((SmSheetCell *) cell)->attached, json_object_unref);
}

SmSheet *
sm_sheet_new (guint n_columns)
{
  SmSheet *self = g_new (SmSheet, 1);

  self->n_columns = n_columns;
  self->cells = g_array_new (FALSE, FALSE, sizeof (SmSheetCell));
  g_array_set_clear_func (self->cells, clear_cell);
  return self;
}

SmSheet *
sm_sheet_new_with_header (const char *const *names)
{
  SmSheet *self = sm_sheet_new (g_strv_length ((GStrv) names));

  for (guint i = 0; names[i] != NULL; i++)
    sm_sheet_add_text (self, names[i]);
  return self;
}

void
sm_sheet_free (SmSheet *self)
{
  g_array_unref (self->cells);
  g_free (self);
}

static void
add_cell (SmSheet *self, SmSheetCell cell)
{
  g_array_append_val (self->cells, cell);
}

void
sm_sheet_take_text (SmSheet *self, char *text)
{
  add_cell (self, (SmSheetCell){ text });
}

void
sm_sheet_add_text (SmSheet *self, const char *text)
{
  sm_sheet_take_text (self, g_strdup (text));
}

void
sm_sheet_add_int (SmSheet *self, gint64 value)
{
  add_cell (self, (SmSheetCell){ g_strdup_printf ("%" G_GINT64_FORMAT, value), .is_number = TRUE });
}

void
sm_sheet_add_double (SmSheet *self, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  add_cell (self, (SmSheetCell){
                      isnan (value) ? NULL : g_strdup (g_ascii_dtostr (text, sizeof text, value)),
                      .is_number = TRUE });
}

static SmSheetCell *
get_last (SmSheet *self)
{
  return &g_array_index (self->cells, SmSheetCell, self->cells->len - 1);
}

void
sm_sheet_take_detail (SmSheet *self, char *detail)
{
  get_last (self)->detail = detail;
}

void
sm_sheet_add_bar (SmSheet *self, double low, double high)
{
  get_last (self)->has_bar = !isnan (high);
  get_last (self)->low = low;
  get_last (self)->high = high;
}

void
sm_sheet_attach (SmSheet *self, const char *name, JsonNode *node)
{
  SmSheetCell *last = get_last (self);

  if (last->attached == NULL)
    last->attached = json_object_new ();
  json_object_set_member (last->attached, name, node);
}

static const SmSheetCell *
cell_at (const SmSheet *self, guint position)
{
  return &g_array_index (self->cells, SmSheetCell, position);
}

guint
sm_sheet_count_rows (const SmSheet *self)
{
  return self->cells->len / self->n_columns - 1;
}

guint
sm_sheet_count_columns (const SmSheet *self)
{
  return self->n_columns;
}

const SmSheetCell *
sm_sheet_get_cell (const SmSheet *self, guint row, guint column)
{
  return cell_at (self, row * self->n_columns + column);
}

static int
measure (const char *text)
{
  int width = 0;

  for (const char *p = text; p != NULL && *p != '\0'; p = g_utf8_next_char (p))
    width += g_unichar_iszerowidth (g_utf8_get_char (p))
                 ? 0
                 : 1 + g_unichar_iswide (g_utf8_get_char (p));
  return width;
}

/* The first column names the rows, so it goes to the left, and the figures to the right. */
static void
write_text (const SmSheet *self, GString *out)
{
  g_autofree int *widths = g_new0 (int, self->n_columns);

  for (guint i = 0; i < self->cells->len; i++)
    widths[i % self->n_columns] =
        MAX (widths[i % self->n_columns], measure (cell_at (self, i)->text));

  for (guint i = 0; i < self->cells->len; i++)
    {
      guint column = i % self->n_columns;
      const char *text = cell_at (self, i)->text != NULL ? cell_at (self, i)->text : "";
      const char *detail = cell_at (self, i - column)->detail;
      int padding = widths[column] - measure (text);

      if (column == 0)
        g_string_append_printf (out, "%s%*s", text, padding, "");
      else
        g_string_append_printf (out, "  %*s%s", padding, "", text);
      if (column < self->n_columns - 1)
        continue;
      g_string_append_c (out, '\n');
      if (detail != NULL && *detail != '\0')
        g_string_append_printf (out, "  %s\n", detail);
    }
}

gboolean
sm_cell_needs_guard (const char *text)
{
  return strspn (text + strspn (text, "'"), "=+-@\t\r") > 0;
}

static void
write_csv_text (const char *text, GString *out)
{
  g_autoptr (GString) cell = g_string_new (text);

  /* A spreadsheet would run these as formulas; the apostrophe keeps them text. */
  if (sm_cell_needs_guard (text))
    g_string_prepend_c (cell, '\'');
  if (strpbrk (text, "\",;\t\r\n") != NULL)
    {
      g_string_replace (cell, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (cell, '"'), '"');
    }
  g_string_append (out, cell->str);
}

static void
write_delimited (const SmSheet *self, char delimiter, GString *out)
{
  for (guint i = 0; i < self->cells->len; i++)
    {
      const SmSheetCell *cell = cell_at (self, i);

      if (cell->text != NULL && cell->is_number)
        g_string_append (out, cell->text);
      else if (cell->text != NULL)
        write_csv_text (cell->text, out);
      g_string_append_c (out, (i + 1) % self->n_columns == 0 ? '\n' : delimiter);
    }
}

static void
write_csv (const SmSheet *self, GString *out)
{
  write_delimited (self, ',', out);
}

/* Excel takes it for UTF-8 only with the byte-order mark. */
char *
sm_sheet_export (const SmSheet *self)
{
  GString *out = g_string_new ("\uFEFF");

  write_delimited (self, *localeconv ()->decimal_point == ',' ? ';' : ',', out);
  return g_string_free (out, FALSE);
}

static void
write_attached (JsonObject *object, const char *name, JsonNode *node, gpointer builder)
{
  json_builder_add_value (json_builder_set_member_name (builder, name), json_node_ref (node));
}

static void
write_json (const SmSheet *self, GString *out)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *text = NULL;

  json_builder_begin_array (builder);
  for (guint i = self->n_columns; i < self->cells->len; i++)
    {
      const SmSheetCell *cell = cell_at (self, i);
      const char *name = cell_at (self, i % self->n_columns)->text;
      gint64 whole;

      if (i % self->n_columns == 0)
        json_builder_begin_object (builder);
      if (cell->text == NULL || !cell->is_number)
        sm_json_add_string (builder, name, cell->text);
      else if (g_ascii_string_to_signed (cell->text, 10, G_MININT64, G_MAXINT64, &whole, NULL))
        sm_json_add_int (builder, name, whole);
      else
        sm_json_add_double (builder, name, g_ascii_strtod (cell->text, NULL));
      if (cell->attached != NULL)
        json_object_foreach_member (cell->attached, write_attached, builder);
      if ((i + 1) % self->n_columns == 0)
        json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
  text = sm_json_to_text (builder);
  g_string_append_printf (out, "%s\n", text);
}

char *
sm_sheet_format (const SmSheet *self, SmFormat format)
{
  static void (*const writers[]) (const SmSheet *, GString *) = { write_text, write_json,
                                                                  write_csv };
  GString *out = g_string_new (NULL);

  writers[format](self, out);
  return g_string_free (out, FALSE);
}
