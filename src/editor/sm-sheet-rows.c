#include "sm-sheet-rows.h"

#include "sm-face.h"
#include "sm-grid.h"
#include "sm-limits.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  MOST_ROWS = 25000,
  MOST_CELLS = 1000000,
  MOST_TITLE_ROWS = 50,
  MOST_STRANGERS = 100 /* that are told of */
};

/* One way to read the sheet, and how many of its headings that explains. */
typedef struct
{
  GPtrArray *grid;
  guint open_row;
  const SmShape *shape;
  guint header;
  guint n_known;
  guint n_filled; /* of its row's cells: a title has one */
} Guess;

typedef struct
{
  SmSheetRows *records;
  const SmEdit *edit;
  const char *label;
  const char *const *matches;
  SmProblems *problems;
  GRegex *decimal, *spaces;
  GHashTable *ids; /* of what a column may refer to, by its element and its folded name */
} Reader;

static void
name_column (GHashTable *names, const char *name, guint position)
{
  g_hash_table_replace (names, sm_text_fold (name), GUINT_TO_POINTER (position + 1));
}

static guint
find_column (GHashTable *names, const char *heading)
{
  g_autofree char *folded = sm_text_fold (heading);

  return GPOINTER_TO_UINT (g_hash_table_lookup (names, folded));
}

/* Each column's position, from 1, by every heading of its own. */
static GHashTable *
index_own_names (const GArray *columns)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = columns->len; i-- > 0;)
    name_column (names, g_array_index (columns, SmColumn, i).by_name, i);
  for (guint i = 0; i < columns->len; i++)
    {
      const SmColumn *column = &g_array_index (columns, SmColumn, i);

      name_column (names, column->heading, i);
      name_column (names, column->long_heading, i);
      for (const char *const *alias = SM_STRV ("count", "qty", "quantity"); *alias != NULL; alias++)
        if (g_str_equal (column->heading, "copies"))
          name_column (names, *alias, i);
    }
  return names;
}

/* Returns its heading, and points @field at the rest. */
static char *
split_match (const char *match, const char **field)
{
  const char *sign = strrchr (match, '=');

  *field = sign != NULL ? sign + 1 : "";
  return g_strndup (match, sign != NULL ? (gsize) (sign - match) : strlen (match));
}

/* The same with the user's @matches, which win. */
static GHashTable *
index_columns (const GArray *columns, const char *const *matches)
{
  g_autoptr (GHashTable) own = index_own_names (columns);
  GHashTable *names = index_own_names (columns);

  for (; matches != NULL && *matches != NULL; matches++)
    {
      const char *field;
      g_autofree char *heading = split_match (*matches, &field);

      g_hash_table_replace (names, sm_text_fold (heading),
                            GUINT_TO_POINTER (find_column (own, field)));
    }
  return names;
}

/* The headings are the early row that has the most known ones, or failing that, the most cells. */
static void
try_shape (Guess *best, const Reader *reader, Guess guess)
{
  g_autoptr (GArray) columns = sm_edit_list_columns (reader->edit, guess.shape);
  g_autoptr (GHashTable) names = index_columns (columns, reader->matches);

  for (; guess.header < MIN (guess.grid->len, MOST_TITLE_ROWS); guess.header++)
    {
      const GPtrArray *row = guess.grid->pdata[guess.header];
      g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);

      guess.n_filled = 0;
      for (guint i = 0; i < row->len; i++)
        guess.n_filled += *(const char *) row->pdata[i] != '\0';
      for (guint i = 0; i < row->len; i++)
        if (find_column (names, row->pdata[i]) > 0)
          g_hash_table_add (known, GUINT_TO_POINTER (find_column (names, row->pdata[i])));
      guess.n_known = g_hash_table_size (known);
      if (guess.n_known < best->n_known ||
          (guess.n_known == best->n_known &&
           (guess.n_filled <= best->n_filled || (best->n_known > 0 && best->n_filled > 1))))
        continue;
      g_ptr_array_ref (guess.grid);
      g_clear_pointer (&best->grid, g_ptr_array_unref);
      *best = guess;
    }
}

static Guess
guess_layout (const Reader *reader, const SmShape *shape, const char *text)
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
        try_shape (&best, reader, (Guess){ grid, open_row, .shape = shapes->pdata[i] });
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

static void
check_matches (Reader *self, const GPtrArray *row, GHashTable *own)
{
  for (const char *const *match = self->matches; match != NULL && *match != NULL; match++)
    {
      const char *field;
      g_autofree char *heading = split_match (*match, &field);
      g_autofree char *remedy = suggest_heading (self->records->columns, field);

      if (strchr (*match, '=') == NULL)
        sm_problems_add (self->problems, self->label, self->records->header_row,
                         _("“%s” needs the form HEADING=FIELD."), *match);
      else if (*field != '\0' && find_column (own, field) == 0)
        sm_problems_add (self->problems, self->label, self->records->header_row,
                         _("%s: “%s” is no field. %s"), heading, field, remedy);
      else if (!g_ptr_array_find_with_equal_func ((GPtrArray *) row, heading,
                                                  (GEqualFunc) sm_text_equal, NULL))
        sm_problems_add (self->problems, self->label, self->records->header_row,
                         _("%s: The sheet has no such heading."), heading);
    }
}

/* Of the usual remedy, only a near miss is worth a line for each column. */
static void
warn_of_stranger (Reader *self, const char *heading)
{
  g_autofree char *remedy = suggest_heading (self->records->columns, heading);
  g_autofree char *list = suggest_heading (self->records->columns, "");

  sm_problems_warn (self->problems, self->label, self->records->header_row,
                    _("%s: This column is no field, and is skipped.%s%s"), heading,
                    g_str_equal (remedy, list) ? "" : " ",
                    g_str_equal (remedy, list) ? "" : remedy);
}

/* For each of the sheet's columns, the position of ours from 1, or 0. */
static guint *
read_headings (Reader *self, const GPtrArray *row)
{
  SmSheetRows *records = self->records;
  g_autoptr (GHashTable) own = index_own_names (records->columns);
  g_autoptr (GHashTable) names = index_columns (records->columns, self->matches);
  guint *positions = g_new0 (guint, row->len);

  check_matches (self, row, own);
  for (guint i = 0; i < row->len && !sm_problems_are_full (self->problems); i++)
    {
      const char *heading = row->pdata[i];
      g_autofree char *folded = sm_text_fold (heading);
      guint position = *heading != '\0' ? find_column (names, heading) : 0;

      if (*heading != '\0' && find_column (own, heading) == 0 &&
          records->strangers->len < MOST_STRANGERS)
        g_ptr_array_add (records->strangers, g_strdup (heading));
      if (*heading != '\0' && !g_hash_table_contains (names, folded) &&
          records->strangers->len < MOST_STRANGERS)
        warn_of_stranger (self, heading);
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
    /* A comma within a cell may have pushed it there. */
    else if (i >= header->len)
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
warn_of_nameless (Reader *self, const GPtrArray *grid, guint header)
{
  const GPtrArray *headings = grid->pdata[header];
  g_autofree gboolean *is_told = g_new0 (gboolean, headings->len);

  for (guint number = header + 1; number < grid->len; number++)
    {
      const GPtrArray *row = grid->pdata[number];

      for (guint i = 0; i < MIN (MIN (row->len, headings->len), MOST_STRANGERS); i++)
        if (!is_told[i] && *(const char *) headings->pdata[i] == '\0' &&
            *(const char *) row->pdata[i] != '\0')
          {
            sm_problems_warn (self->problems, self->label, (int) header + 1,
                              _("Column %u has no heading, and is skipped."), i + 1);
            is_told[i] = TRUE;
          }
    }
}

static void
read_grid (Reader *self, const Guess *guess)
{
  SmSheetRows *records = self->records;
  const GPtrArray *header = guess->grid->pdata[guess->header];
  g_autofree guint *positions = NULL;
  /* "1.000" may be a thousand, so three zeros are left for the number to be refused. */
  g_autoptr (GRegex) decimal = g_regex_new ("(?<=\\d)[.,](0{1,2}|0{4,})$", 0, 0, NULL);
  g_autoptr (GRegex) spaces = g_regex_new ("[ \\p{Cc}]+", 0, 0, NULL);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  self->decimal = decimal;
  self->spaces = spaces;
  self->ids = ids;
  records->header_row = (int) guess->header + 1;
  g_ptr_array_set_size (records->headings, (int) records->columns->len);
  positions = read_headings (self, header);
  warn_of_nameless (self, guess->grid, guess->header);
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
    count += data[i] != '\0' && strchr (wanted, data[i]) != NULL;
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

static gboolean
is_workbook (const char *data, gsize length)
{
  return length >= 4 &&
         (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "\xD0\xCF\x11\xE0", 4) == 0);
}

static char *
read_text (Reader *self, const SmSheetSource *source)
{
  gsize length;
  const char *data = g_bytes_get_data (source->bytes, &length);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  gsize n_read = 0;
  gsize n_written = 0;

  if (is_workbook (data, length))
    sm_problems_add (
        self->problems, self->label, 1,
        _("This is a workbook, and Shipmate reads only one sheet as text. Save the sheet as CSV, or copy its cells and paste them on the Design page."));
  else if (is_too_large (data, length))
    sm_problems_add (
        self->problems, self->label, 1,
        _("The limit for a sheet is 4 MB, %d lines and %d cells, the empty ones included. Split it."),
        MOST_ROWS, MOST_CELLS);
  if (sm_problems_count (self->problems, SM_SEVERITY_ERROR) > 0)
    return NULL;

  data = length > 0 ? data : "";
  text = g_convert (data, (gssize) length, "UTF-8",
                    source->encoding != NULL ? source->encoding : "UTF-8", &n_read, &n_written,
                    &error);
  if (text != NULL && n_read == length && g_utf8_validate_len (text, n_written, NULL))
    return g_strdup (text + (g_str_has_prefix (text, "\uFEFF") ? strlen ("\uFEFF") : 0));

  self->records->is_garbled = TRUE;
  if (error != NULL && error->code != G_CONVERT_ERROR_ILLEGAL_SEQUENCE)
    sm_problems_add (self->problems, self->label, 1,
                     _("There is no encoding “%s”. Usual ones are Windows-1252 and UTF-16."),
                     source->encoding);
  else
    sm_problems_add (
        self->problems, self->label,
        1 + (int) count_among (data, text != NULL && n_read == length ? 0 : n_read, "\n"),
        _("This is not %s text. Name its encoding, which for Excel is often Windows-1252, or save it as “CSV UTF-8”."),
        source->encoding != NULL ? source->encoding : "UTF-8");
  return NULL;
}

SmSheetRows *
sm_sheet_rows_read (const SmEdit *edit,
                    SmPlace place,
                    const SmSheetSource *source,
                    SmProblems *problems)
{
  SmSheetRows *self = g_new0 (SmSheetRows, 1);
  Reader reader = { self, edit, source->label, source->matches, problems };
  g_autofree char *text = read_text (&reader, source);
  Guess guess =
      guess_layout (&reader, sm_edit_find_row_shape (edit, place), text != NULL ? text : "");
  g_autoptr (GPtrArray) grid = guess.grid;

  self->shape = guess.shape != NULL ? guess.shape : &sm_face_card_type.shape;
  self->columns = sm_edit_list_columns (edit, self->shape);
  self->headings = g_ptr_array_new_with_free_func (g_free);
  self->strangers = g_ptr_array_new_with_free_func (g_free);
  self->rows = g_array_new (FALSE, FALSE, sizeof (SmSheetRow));
  g_array_set_clear_func (self->rows, record_clear);
  if (grid != NULL)
    read_grid (&reader, &guess);
  if (text != NULL && guess.n_known == 0)
    {
      g_autofree char *remedy = suggest_heading (self->columns, "");

      self->header_row = 0;
      sm_problems_add (problems, source->label, 1, _("No row has the headings of the columns. %s"),
                       remedy);
    }
  return self;
}

void
sm_sheet_rows_free (SmSheetRows *self)
{
  g_array_unref (self->columns);
  g_ptr_array_unref (self->headings);
  g_ptr_array_unref (self->strangers);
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
