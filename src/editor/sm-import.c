#include "sm-import.h"

#include "sm-captions.h"
#include "sm-limits.h"
#include "sm-text.h"
#include "sm-validation.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define NO_MATCH G_MAXUINT

typedef struct
{
  SmEdit *edit;
  SmPlace place;
  const char *label;
  SmProblems *problems;
  SmSheetRows *records;
  GHashTable *rows; /* the sheet's row of each element that it has set */
  GString *changes;
  GHashTable *missed; /* the columns that the sheet has been told to lack */
} Importer;

static const SmColumn *
column_at (const Importer *self, guint position)
{
  return &g_array_index (self->records->columns, SmColumn, position);
}

static const char *
heading_at (const Importer *self, guint position)
{
  const char *own = self->records->headings->pdata[position];

  return own != NULL ? own : column_at (self, position)->heading;
}

static gboolean
means_the_same (const SmField *field, const char *first, const char *second)
{
  g_autofree char *a = sm_field_normalize (field, first);
  g_autofree char *b = sm_field_normalize (field, second);

  return g_str_equal (a, b);
}

static void
set_cell (Importer *self, xmlNode *element, const SmColumn *column, const char *cell)
{
  xmlNode *holder = sm_column_find_holder (column, element);
  g_auto (GStrv) numbers = NULL;

  if (column->field->type != SM_FIELD_NUMBERS)
    {
      sm_element_set (element, column->field->name, cell);
      return;
    }
  if (holder == NULL)
    {
      holder = sm_edit_add_xml (self->edit, element, "<row/>");
      sm_element_set (holder, sm_profession_shape.element, column->row);
    }
  numbers = sm_edit_get_numbers (self->edit, holder, column->field);
  g_free (numbers[column->position]);
  numbers[column->position] = g_strdup (cell);
  sm_edit_set_numbers (self->edit, holder, column->field, numbers);
}

/* The id of the only entry that a needed field could name, or NULL. */
static char *
find_sole_choice (const Importer *self, const xmlNode *element, const SmField *field)
{
  g_autoptr (GPtrArray) choices =
      field != NULL && field->required && field->type == SM_FIELD_REFERENCE
          ? sm_edit_list_choices (self->edit, element, field->refers)
          : NULL;

  return choices != NULL && choices->len == 1 ? sm_xml_id (choices->pdata[0]) : NULL;
}

static void
refuse_empty (Importer *self, guint position, int row)
{
  if (self->records->headings->pdata[position] != NULL)
    sm_problems_add (self->problems, self->label, row, _("%s: This is needed. Fill it in."),
                     heading_at (self, position));
  else if (g_hash_table_add (self->missed, GUINT_TO_POINTER (position + 1)))
    sm_problems_add (
        self->problems, self->label, self->records->header_row,
        _("%s: The sheet lacks this column, which row %d needs. Add it, or match one of the sheet's to it."),
        heading_at (self, position), row);
}

/* Sets the cells that differ, and lists them in @changed. Returns the element, which may now be the
 * file's own copy. With @is_whole, a column that the sheet lacks counts as empty. */
static xmlNode *
apply (
    Importer *self, xmlNode *element, const SmSheetRow *record, gboolean is_whole, GString *changed)
{
  for (guint i = 0; i < self->records->columns->len; i++)
    {
      const SmColumn *column = column_at (self, i);
      g_autofree char *sole = is_whole && *record->cells[i] == '\0'
                                  ? find_sole_choice (self, element, column->field)
                                  : NULL;
      const char *cell = sole != NULL ? sole : record->cells[i];
      g_autofree char *old = NULL;
      gboolean is_fresh;

      /* A name that has found its entry may be a translation, or in other letters. */
      if (column->field == NULL ||
          (!is_whole && (self->records->headings->pdata[i] == NULL ||
                         (column->field == &sm_name_field && *record->cells[0] == '\0'))))
        continue;
      if (*cell == '\0' && column->field->required)
        {
          refuse_empty (self, i, record->row);
          continue;
        }
      old = sm_column_get (column, self->edit, element);
      /* A new entry has no old numbers, only gaps that took the lowest of the others. */
      is_fresh = is_whole && self->records->shape->named && column->field != &sm_name_field;
      if (is_fresh ? *cell == '\0' : means_the_same (column->field, old, cell))
        continue;
      element = sm_edit_own (self->edit, element);
      set_cell (self, element, column, cell);
      sm_text_append (changed, ", ", heading_at (self, i));
      if (!is_fresh && (*old != '\0' || !is_whole))
        g_string_append_printf (changed, " %s →", *old != '\0' ? old : "–");
      g_string_append_printf (changed, " %s", *cell != '\0' ? cell : "–");
    }
  g_hash_table_insert (self->rows, element, GINT_TO_POINTER (record->row));
  return element;
}

static void
note_name (GHashTable *by_name, const char *name, const char *id)
{
  char *key = sm_text_fold (name);
  const char *known = g_hash_table_lookup (by_name, key);

  g_hash_table_replace (by_name, key,
                        g_strdup (known == NULL || g_str_equal (known, id) ? id : ""));
}

/* The id of each entry by its names, or "" where several have that name. */
static GHashTable *
index_names (const Importer *self)
{
  const GPtrArray *entries = sm_edit_list (self->edit, self->place.kind);
  GHashTable *by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < entries->len; i++)
    {
      g_autofree char *id = sm_column_get (column_at (self, 0), self->edit, entries->pdata[i]);
      g_autofree char *name = sm_column_get (column_at (self, 1), self->edit, entries->pdata[i]);
      g_autofree char *shown = sm_element_name (entries->pdata[i]);

      note_name (by_name, *name != '\0' ? name : id, id);
      note_name (by_name, shown, id);
    }
  return by_name;
}

static void
import_entry (Importer *self, const SmSheetRow *record, GHashTable *by_name)
{
  const char *name = record->cells[1];
  g_autofree char *folded = sm_text_fold (name);
  const char *id =
      *record->cells[0] != '\0' ? record->cells[0] : g_hash_table_lookup (by_name, folded);
  xmlNode *entry = id != NULL ? sm_edit_lookup (self->edit, self->place.kind, id) : NULL;
  const char *heading = heading_at (self, *record->cells[0] == '\0');
  g_autoptr (GString) changed = g_string_new (NULL);
  g_autofree char *title = NULL;
  gboolean is_new = entry == NULL;

  if (self->records->headings->pdata[0] == NULL && self->records->headings->pdata[1] == NULL)
    {
      refuse_empty (self, 1, record->row);
      return;
    }
  if (id != NULL ? *id == '\0' : *name == '\0')
    {
      sm_problems_add (self->problems, self->label, record->row,
                       id != NULL ? _("%s: Several entries have this name. Give the id of one.")
                                  : _("%s: The row needs a name or an id. Fill one in."),
                       heading);
      return;
    }
  if (g_hash_table_contains (self->rows, entry))
    {
      sm_problems_add (
          self->problems, self->label, record->row,
          _("%s: Row %d is about the same entry. Remove one, or give this one an id of its own."),
          heading, GPOINTER_TO_INT (g_hash_table_lookup (self->rows, entry)));
      return;
    }
  if (is_new)
    {
      entry = sm_edit_add_bare (self->edit, NULL, self->records->shape, id, name);
      if (id == NULL)
        g_hash_table_insert (by_name, g_steal_pointer (&folded), sm_xml_id (entry));
    }
  title = sm_element_name (entry);
  apply (self, entry, record, is_new, changed);
  if (is_new)
    sm_text_append_printf (self->changes, "\n", _("New: %s"), title);
  else if (changed->len > 0)
    sm_text_append (self->changes, "\n", title);
  if (changed->len > 0)
    g_string_append_printf (self->changes, is_new ? " (%s)" : ": %s", changed->str);
}

static void
import_table (Importer *self)
{
  g_autoptr (GHashTable) by_name = index_names (self);
  guint n_before = sm_edit_list (self->edit, self->place.kind)->len;

  for (guint i = 0; i < self->records->rows->len && !sm_problems_are_full (self->problems); i++)
    import_entry (self, &g_array_index (self->records->rows, SmSheetRow, i), by_name);
  if (self->place.kind == SM_KIND_PROFESSION &&
      sm_edit_list (self->edit, self->place.kind)->len > n_before)
    sm_edit_complete_rows (self->edit, NULL);
}

/* What two cards may have in common, from the surest sign on. */
typedef enum
{
  VALUES,
  NAME,
  WORDS,
  N_LIKENESSES
} Likeness;

/* That of the @card, or else of the @record. */
static char *
make_key (const Importer *self, const xmlNode *card, const SmSheetRow *record, Likeness likeness)
{
  GString *key = g_string_new (NULL);

  for (guint i = 0; i < self->records->columns->len; i++)
    {
      const SmColumn *column = column_at (self, i);
      g_autofree char *cell =
          record != NULL ? g_strdup (record->cells[i]) : sm_column_get (column, self->edit, card);

      if (likeness == VALUES ? !g_str_equal (column->long_heading, "copies")
          : likeness == NAME ? g_str_equal (column->long_heading, "name")
                             : column->field->type == SM_FIELD_TEXT && *cell != '\0')
        sm_text_take (g_string_append_c (key, '|'), "", sm_field_normalize (column->field, cell));
    }
  return g_string_free (key, FALSE);
}

/* Gives each record that has none of the @matches yet the first free card that is like it. */
static void
match_cards (const Importer *self, const GPtrArray *cards, guint *matches, Likeness likeness)
{
  g_autoptr (GHashTable) queues =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_queue_free);
  g_autofree gboolean *is_taken = g_new0 (gboolean, cards->len + 1);

  for (guint i = 0; i < self->records->rows->len; i++)
    is_taken[MIN (matches[i], cards->len)] = TRUE;
  for (guint i = 0; i < cards->len; i++)
    {
      g_autofree char *key = make_key (self, cards->pdata[i], NULL, likeness);

      if (is_taken[i] || *key == '\0')
        continue;
      if (!g_hash_table_contains (queues, key))
        g_hash_table_insert (queues, g_strdup (key), g_queue_new ());
      g_queue_push_tail (g_hash_table_lookup (queues, key), GUINT_TO_POINTER (i + 1));
    }
  for (guint i = 0; i < self->records->rows->len; i++)
    {
      g_autofree char *key =
          make_key (self, NULL, &g_array_index (self->records->rows, SmSheetRow, i), likeness);
      GQueue *queue = matches[i] == NO_MATCH ? g_hash_table_lookup (queues, key) : NULL;

      if (queue != NULL && !g_queue_is_empty (queue))
        matches[i] = GPOINTER_TO_UINT (g_queue_pop_head (queue)) - 1;
    }
}

/* No sheet holds a card's effects, so none could bring them back. */
static void
tell_of_loss (Importer *self, const xmlNode *card)
{
  g_autoptr (GPtrArray) children = sm_element_list (card, NULL);
  g_autofree char *title = sm_edit_title (self->edit, card);

  if (children->len > 0 && sm_element_field (children->pdata[0])->shapes == sm_effect_shapes)
    sm_text_append_printf (self->changes, "\n", _("“%s” is removed with its effects."), title);
}

/* Replaces the cards by one for each record, and returns those. The nth takes the place of the old
 * nth, so that the deck's comments stay spread among them. */
static GPtrArray *
replace_cards (Importer *self, const guint *matches)
{
  xmlNode *deck = sm_edit_own (self->edit, sm_edit_locate (self->edit, self->place));
  g_autoptr (GPtrArray) old = sm_element_list (deck, NULL);
  g_autofree gboolean *is_kept = g_new0 (gboolean, old->len + 1);
  GPtrArray *cards = g_ptr_array_new ();
  guint n_kept = 0;
  for (guint i = 0; i < self->records->rows->len; i++)
    is_kept[MIN (matches[i], old->len)] = TRUE;
  for (guint i = 0; i < old->len; i++)
    if (!is_kept[i])
      tell_of_loss (self, old->pdata[i]);

  for (guint i = 0; i < self->records->rows->len; i++)
    {
      n_kept += matches[i] != NO_MATCH;
      g_ptr_array_add (cards,
                       matches[i] != NO_MATCH
                           ? sm_element_append (deck, xmlCopyNode (old->pdata[matches[i]], TRUE))
                           : sm_edit_add_bare (self->edit, deck, self->records->shape, NULL, NULL));
      if (i < old->len)
        sm_element_swap (old->pdata[i], cards->pdata[i]);
    }
  for (guint i = 0; i < old->len; i++)
    sm_element_remove (old->pdata[i]);
  sm_text_append_printf (self->changes, "\n", _("Kinds of card: %u kept, %u new, %u removed."),
                         n_kept, cards->len - n_kept, old->len - n_kept);
  return cards;
}

static void
import_deck (Importer *self)
{
  g_autoptr (GPtrArray) old = sm_edit_list_rows (self->edit, self->place);
  g_autofree guint *matches = g_new0 (guint, self->records->rows->len + 1);
  gboolean is_same = old->len == self->records->rows->len;
  g_autoptr (GPtrArray) cards = NULL;

  for (guint i = 0; i < self->records->rows->len; i++)
    matches[i] = NO_MATCH;
  for (Likeness likeness = 0; likeness < N_LIKENESSES; likeness++)
    match_cards (self, old, matches, likeness);
  for (guint i = 0; is_same && i < old->len; i++)
    is_same = matches[i] == i;
  cards = is_same ? g_ptr_array_ref (old) : replace_cards (self, matches);
  for (guint i = 0; i < cards->len && !sm_problems_are_full (self->problems); i++)
    {
      const SmSheetRow *record = &g_array_index (self->records->rows, SmSheetRow, i);
      g_autoptr (GString) changed = g_string_new (NULL);

      apply (self, cards->pdata[i], record,
             matches[i] == NO_MATCH || self->records->shape != &sm_story_card_type.shape, changed);
      if (changed->len > 0)
        sm_text_append_printf (self->changes, "\n", _("Row %d: %s"), record->row, changed->str);
    }
}

static const char *
find_heading (const Importer *self, const SmField *field)
{
  for (guint i = 0; field != NULL && i < self->records->columns->len; i++)
    if (column_at (self, i)->field == field)
      return heading_at (self, i);
  return heading_at (self,
                     self->records->shape->named && self->records->headings->pdata[0] == NULL);
}

/* Lays the reader's problems with the new @text at the rows. What else is wrong counts only if the
 * pack @was_sound. */
static void
blame_rows (Importer *self, GBytes *text, const char *path, gboolean was_sound)
{
  g_autoptr (SmProblems) found = NULL;
  g_autoptr (SmPack) pack = sm_pack_examine (text, path, &found);
  g_autoptr (GPtrArray) elements = sm_edit_list_elements (self->edit);
  g_autofree char *file = g_filename_display_name (path);
  const GArray *errors = sm_problems_list (found, SM_SEVERITY_ERROR);

  for (guint i = 0; i < errors->len; i++)
    {
      const SmProblem *problem = &g_array_index (errors, SmProblem, i);
      const xmlNode *element = problem->ordinal > 0 && g_str_equal (problem->file, file)
                                   ? elements->pdata[problem->ordinal - 1]
                                   : NULL;

      g_autofree char *words = sm_problem_reword (problem->text, self->records->shape);

      while (element != NULL && !g_hash_table_contains (self->rows, element))
        element = element->parent;
      if (element != NULL || was_sound || problem->ordinal == 0)
        sm_problems_add (self->problems, self->label,
                         element != NULL
                             ? GPOINTER_TO_INT (g_hash_table_lookup (self->rows, element))
                             : self->records->header_row,
                         "%s: %s", find_heading (self, problem->field), words);
    }
  if (g_bytes_get_size (text) > SM_MAX_PACK_BYTES)
    sm_problems_add (self->problems, self->label, self->records->header_row,
                     _("“%s” is over the limit of 4 MB for a pack."), path);
}

SmImport *
sm_import_new (
    GBytes *text, const char *path, SmPlace place, const SmSheetSource *source, GError **error)
{
  g_autoptr (SmEdit) edit = sm_edit_new (text, path, error);
  g_autoptr (SmPack) before =
      sm_pack_parse (g_bytes_get_data (text, NULL), g_bytes_get_size (text), path, NULL);
  g_autoptr (GHashTable) rows = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) missed = g_hash_table_new (NULL, NULL);
  Importer self = { edit, place, source->label, .rows = rows, .missed = missed };
  GBytes *changed;

  if (edit == NULL)
    return NULL;
  self.problems = sm_problems_new ();
  self.records = sm_sheet_rows_read (edit, place, source, self.problems);
  self.changes = g_string_new (NULL);
  if (self.records->header_row > 0)
    (place.kind == SM_KIND_DECK ? import_deck : import_table) (&self);
  changed = self.changes->len > 0 ? sm_edit_finish (edit) : g_bytes_ref (text);
  if (self.changes->len > 0 && sm_problems_count (self.problems, SM_SEVERITY_ERROR) == 0)
    blame_rows (&self, changed, path, before != NULL);
  if (sm_problems_count (self.problems, SM_SEVERITY_ERROR) > 0)
    g_clear_pointer (&changed, g_bytes_unref);
  return g_memdup2 (
      &(SmImport){ changed, g_string_free (self.changes, FALSE), self.problems, self.records },
      sizeof (SmImport));
}

void
sm_import_free (SmImport *self)
{
  g_bytes_unref (self->text);
  g_free (self->changes);
  sm_problems_free (self->problems);
  sm_sheet_rows_free (self->sheet);
  g_free (self);
}

GBytes *
sm_import_read_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *data = g_malloc (SM_MAX_PACK_BYTES + 1);
  gsize length;

  if (stream == NULL || !g_input_stream_read_all (G_INPUT_STREAM (stream), data,
                                                  SM_MAX_PACK_BYTES + 1, &length, NULL, error))
    return NULL;
  return g_bytes_new (data, length);
}
