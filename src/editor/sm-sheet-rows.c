#include "sm-sheet-rows.h"

#include "sm-face.h"
#include "sm-limits.h"
#include "sm-phrase.h"
#include "sm-sheet.h"
#include "sm-text.h"

#include <csv.h>
#include <glib/gi18n.h>

enum
{
  MOST_ROWS = 25000,
  MOST_CELLS = 1000000,
  MOST_TITLE_ROWS = 50
};

/* One way to read the sheet, and how many of its headings that explains. */
typedef struct
{
  GPtrArray *grid;
  guint open_row;
  const SmShape *shape;
  guint header;
  guint n_known;
  gboolean is_alone; /* in its row, as a title is */
} Guess;

typedef struct
{
  SmSheetRows *records;
  const SmEdit *edit;
  const char *label;
  SmProblems *problems;
  GRegex *decimal, *spaces;
  GHashTable *ids; /* of what a column may refer to, by its element and its folded name */
} Reader;

static void
name_column (GHashTable *names, const char *name, guint position)
{
  g_hash_table_replace (names, sm_text_fold (name), GUINT_TO_POINTER (position + 1));
}

/* Each column's position, from 1, by every heading that it may have. */
static GHashTable *
index_columns (const GArray *columns)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = columns->len; i-- > 0;)
    name_column (names, g_array_index (columns, SmColumn, i).by_name, i);
  for (guint i = 0; i < columns->len; i++)
    {
      const SmColumn *column = &g_array_index (columns, SmColumn, i);

      name_column (names, column->heading, i);
      name_column (names, column->long_heading, i);
      for (const char *const *alias = (const char *const[]){ "count", "qty", "quantity", NULL };
           *alias != NULL; alias++)
        if (g_str_equal (column->heading, "copies"))
          name_column (names, *alias, i);
    }
  return names;
}

static guint
find_column (GHashTable *names, const char *heading)
{
  g_autofree char *folded = sm_text_fold (heading);

  return GPOINTER_TO_UINT (g_hash_table_lookup (names, folded));
}

/* The headings are the early row that has the most known ones. */
static void
try_shape (Guess *best, const SmEdit *edit, Guess guess)
{
  g_autoptr (GArray) columns = sm_edit_list_columns (edit, guess.shape);
  g_autoptr (GHashTable) names = index_columns (columns);

  for (; guess.header < MIN (guess.grid->len, MOST_TITLE_ROWS); guess.header++)
    {
      const GPtrArray *row = guess.grid->pdata[guess.header];
      g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
      guint n_filled = 0;

      for (guint i = 0; i < row->len; i++)
        n_filled += *(const char *) row->pdata[i] != '\0';
      guess.is_alone = n_filled == 1;
      for (guint i = 0; i < row->len; i++)
        if (find_column (names, row->pdata[i]) > 0)
          g_hash_table_add (known, GUINT_TO_POINTER (find_column (names, row->pdata[i])));
      guess.n_known = g_hash_table_size (known);
      if (guess.n_known < best->n_known ||
          (guess.n_known == best->n_known && (guess.is_alone || !best->is_alone)))
        continue;
      g_ptr_array_ref (guess.grid);
      g_clear_pointer (&best->grid, g_ptr_array_unref);
      *best = guess;
    }
}

static Guess
guess_layout (const SmEdit *edit, const SmShape *shape, const char *text)
{
  g_autoptr (GPtrArray) shapes = g_ptr_array_new ();
  Guess best = { .shape = shape };

  if (shape != NULL)
    g_ptr_array_add (shapes, (gpointer) shape);
  else
    sm_field_list_shapes (&(SmField){ .type = SM_FIELD_CHILDREN }, shapes);
  for (const char *delimiter = ",;\t"; *delimiter != '\0'; delimiter++)
    {
      guint open_row;
      g_autoptr (GPtrArray) grid = sm_grid_parse (text, *delimiter, &open_row);

      for (guint i = 0; i < shapes->len; i++)
        try_shape (&best, edit, (Guess){ grid, open_row, .shape = shapes->pdata[i] });
    }
  return best;
}

static char *
suggest_heading (const GArray *columns, const char *heading)
{
  g_autofree const char **known = g_new0 (const char *, columns->len + 1);

  for (guint i = 0; i < columns->len; i++)
    known[i] = g_array_index (columns, SmColumn, i).heading;
  return sm_text_suggest (heading, known);
}

/* For each of the sheet's columns, the position of ours from 1, or 0. */
static guint *
read_headings (Reader *self, const GPtrArray *row)
{
  SmSheetRows *records = self->records;
  g_autoptr (GHashTable) names = index_columns (records->columns);
  guint *positions = g_new0 (guint, row->len);

  for (guint i = 0; i < row->len && !sm_problems_are_full (self->problems); i++)
    {
      const char *heading = row->pdata[i];
      guint position = *heading != '\0' ? find_column (names, heading) : 0;
      g_autofree char *remedy =
          position == 0 && *heading != '\0' ? suggest_heading (records->columns, heading) : NULL;

      if (remedy != NULL)
        sm_problems_add (self->problems, self->label, records->header_row,
                         _("%s: There is no such column. %s"), heading, remedy);
      else if (position > 0 && records->headings->pdata[position - 1] != NULL)
        sm_problems_add (self->problems, self->label, records->header_row,
                         _("%s: The sheet has this column twice. Remove one."), heading);
      else if (position > 0)
        {
          records->headings->pdata[position - 1] = g_strdup (heading);
          positions[i] = position;
        }
    }
  return positions;
}

/* Ids go in last, so that they win over names. */
static void
index_names (Reader *self, const char *element)
{
  const GPtrArray *entries = sm_edit_list (self->edit, sm_kind_from_element (element));

  if (!g_hash_table_insert (self->ids, g_strdup (element), NULL))
    return;
  for (guint i = 2 * entries->len; i-- > 0;)
    {
      const xmlNode *entry = entries->pdata[i % entries->len];
      g_autofree char *word = i < entries->len ? sm_xml_id (entry) : sm_element_name (entry);
      g_autofree char *folded = sm_text_fold (word != NULL ? word : "");

      g_hash_table_replace (self->ids, g_strjoin (" ", element, folded, NULL), sm_xml_id (entry));
    }
}

/* The id of the entry that goes by @word, or NULL. */
static const char *
find_by_name (Reader *self, const char *element, const char *word)
{
  g_autofree char *folded = sm_text_fold (word);
  g_autofree char *key = g_strjoin (" ", element, folded, NULL);

  index_names (self, element);
  return g_hash_table_lookup (self->ids, key);
}

/* People write names where the XML has ids, with commas between them. */
static char *
read_references (Reader *self, const SmField *field, const char *cell)
{
  gboolean is_list =
      field->type == SM_FIELD_REFERENCES && find_by_name (self, field->refers, cell) == NULL;
  g_auto (GStrv) parts = g_strsplit_set (cell, is_list ? ",;" : "", -1);
  GString *ids = g_string_new (NULL);

  for (guint i = 0; parts[i] != NULL; i++)
    {
      const char *id = find_by_name (self, field->refers, parts[i]);

      if (*g_strstrip (parts[i]) != '\0')
        sm_text_append (ids, " ", id != NULL ? id : parts[i]);
    }
  return g_string_free (ids, FALSE);
}

static char *
read_number (Reader *self, int row, guint position, const char *cell)
{
  const SmField *field = g_array_index (self->records->columns, SmColumn, position).field;
  const char *heading = self->records->headings->pdata[position];
  g_autofree char *whole = g_regex_replace_literal (self->decimal, cell, -1, 0, "", 0, NULL);
  g_autoptr (GError) error = NULL;
  int number = 0;

  if (!sm_text_to_int_in (whole, _("The cell"), field->min, field->max, &number, &error))
    sm_problems_add (self->problems, self->label, row, "%s: %s", heading, error->message);
  return g_strdup_printf ("%d", number);
}

static char *
read_cell (Reader *self, int row, guint position, const char *raw)
{
  static const char *const flags[] = { "false", "true", "falsch", "wahr", "nein",
                                       "ja",    "-",    "x",      NULL };
  const SmField *field = g_array_index (self->records->columns, SmColumn, position).field;
  g_autofree char *cell = g_regex_replace_literal (self->spaces, raw, -1, 0, " ", 0, NULL);

  if (field == NULL || *cell == '\0')
    return g_steal_pointer (&cell);
  if (field->type == SM_FIELD_NUMBER || field->type == SM_FIELD_NUMBERS)
    return read_number (self, row, position, cell);
  if (field->type == SM_FIELD_REFERENCE || field->type == SM_FIELD_REFERENCES)
    return read_references (self, field, cell);
  if (field->type == SM_FIELD_FLAG && sm_text_find (cell, flags) >= 0)
    return g_strdup (flags[sm_text_find (cell, flags) % 2]);
  return g_steal_pointer (&cell);
}

static void
read_row (
    Reader *self, const GPtrArray *row, int number, const GPtrArray *header, const guint *positions)
{
  guint n_columns = self->records->columns->len;
  SmSheetRow record = { number, NULL };

  for (guint i = 0; i < row->len; i++)
    if (*(const char *) row->pdata[i] == '\0')
      continue;
    else if (i >= header->len || *(const char *) header->pdata[i] == '\0')
      sm_problems_add (
          self->problems, self->label, number,
          _("column %u: “%s” stands under no heading. Give the column one, or empty the cell."),
          i + 1, (const char *) row->pdata[i]);
    else if (positions[i] > 0)
      {
        if (record.cells == NULL)
          record.cells = g_new0 (char *, n_columns + 1);
        record.cells[positions[i] - 1] = read_cell (self, number, positions[i] - 1, row->pdata[i]);
      }
  if (record.cells == NULL)
    return;
  for (guint i = 0; i < n_columns; i++)
    if (record.cells[i] == NULL)
      record.cells[i] = g_strdup ("");
  g_array_append_val (self->records->rows, record);
}

static void
read_grid (Reader *self, const Guess *guess)
{
  SmSheetRows *records = self->records;
  const GPtrArray *header = guess->grid->pdata[guess->header];
  g_autofree guint *positions = NULL;
  /* "1.000" may be a thousand, so three zeros are left for the number to be refused. */
  g_autoptr (GRegex) decimal = g_regex_new ("(?<=\\d)[.,](0{1,2}|0{4,})$", 0, 0, NULL);
  g_autoptr (GRegex) spaces = g_regex_new ("[ \\t\\r\\n]+", 0, 0, NULL);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  self->decimal = decimal;
  self->spaces = spaces;
  self->ids = ids;
  records->header_row = (int) guess->header + 1;
  g_ptr_array_set_size (records->headings, (int) records->columns->len);
  positions = read_headings (self, header);
  for (guint i = guess->header + 1; i < guess->grid->len && !sm_problems_are_full (self->problems);
       i++)
    read_row (self, guess->grid->pdata[i], (int) i + 1, header, positions);
  if (guess->open_row > 0)
    sm_problems_add (self->problems, self->label, (int) guess->open_row,
                     _("A cell begins with a quote that never ends. Close it."));
}

static void
record_clear (gpointer record)
{
  g_strfreev (((SmSheetRow *) record)->cells);
}

static guint
count_among (const char *data, gsize length, const char *wanted)
{
  guint count = 0;

  for (gsize i = 0; i < length; i++)
    count += strchr (wanted, data[i]) != NULL;
  return count;
}

/* Counted before any is parsed, as an empty cell takes fifty times its size in memory. */
static gboolean
is_too_large (const char *data, gsize length)
{
  return length > SM_MAX_PACK_BYTES || count_among (data, length, "\n") > MOST_ROWS ||
         count_among (data, length, "\r") > MOST_ROWS ||
         count_among (data, length, ",;\t") > MOST_CELLS;
}

static char *
read_text (GBytes *sheet, const char *label, SmProblems *problems)
{
  gsize length;
  const char *data = g_bytes_get_data (sheet, &length);
  const char *end = data;
  g_autofree char *text = NULL;
  int row = 1;

  if (is_too_large (data, length))
    {
      sm_problems_add (
          problems, label, row,
          _("The limit for a sheet is 4 MB, %d lines and %d cells, the empty ones included. Split it."),
          MOST_ROWS, MOST_CELLS);
      return NULL;
    }
  if (length == 0 || g_utf8_validate_len (data, length, &end))
    {
      text = g_strndup (length > 0 ? data : "", length);
      return g_strdup (text + (g_str_has_prefix (text, "\uFEFF") ? strlen ("\uFEFF") : 0));
    }
  for (const char *p = data; p < end; p++)
    row += *p == '\n';
  sm_problems_add (
      problems, label, row,
      _("This is not UTF-8 text. In Excel, save it as “CSV UTF-8”; in LibreOffice, as “Text CSV” with the character set UTF-8."));
  return NULL;
}

SmSheetRows *
sm_sheet_rows_read (
    const SmEdit *edit, SmPlace place, GBytes *sheet, const char *label, SmProblems *problems)
{
  g_autofree char *text = read_text (sheet, label, problems);
  Guess guess = guess_layout (edit, sm_edit_find_row_shape (edit, place), text != NULL ? text : "");
  g_autoptr (GPtrArray) grid = guess.grid;
  SmSheetRows *self = g_new0 (SmSheetRows, 1);

  self->shape = guess.shape != NULL ? guess.shape : &sm_face_card_type.shape;
  self->columns = sm_edit_list_columns (edit, self->shape);
  self->headings = g_ptr_array_new_with_free_func (g_free);
  self->rows = g_array_new (FALSE, FALSE, sizeof (SmSheetRow));
  g_array_set_clear_func (self->rows, record_clear);
  if (grid != NULL)
    read_grid (&(Reader){ self, edit, label, .problems = problems }, &guess);
  else if (text != NULL)
    {
      g_autofree char *remedy = suggest_heading (self->columns, "");

      sm_problems_add (problems, label, 1, _("No row has the headings of the columns. %s"),
                       remedy);
    }
  return self;
}

void
sm_sheet_rows_free (SmSheetRows *self)
{
  g_array_unref (self->columns);
  g_ptr_array_unref (self->headings);
  g_array_unref (self->rows);
  g_free (self);
}

char *
sm_field_normalize (const SmField *field, const char *text)
{
  g_autofree char *folded = sm_text_fold (text);
  g_auto (GStrv) words = sm_text_split (folded);
  int number;

  if (field->type == SM_FIELD_TEXT || field->type == SM_FIELD_FORMULA)
    return g_strdup (text);
  if (field->type == SM_FIELD_FLAG && sm_text_find (text, sm_flag_words) >= 0)
    return g_strdup (sm_text_is_true (text) ? "true" : "");
  if ((field->type == SM_FIELD_NUMBER || field->type == SM_FIELD_NUMBERS) &&
      sm_text_to_int (text, &number))
    return g_strdup (!field->required && number == field->fallback ? "" : SM_NUMBER (number));
  return g_strjoinv (" ", words);
}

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
