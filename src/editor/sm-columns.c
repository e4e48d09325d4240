#include "sm-columns.h"

#include "sm-face.h"
#include "sm-sheet.h"
#include "sm-text.h"

const SmKind sm_table_kinds[] = { SM_KIND_PROFESSION, SM_KIND_ENEMY, SM_KIND_ITEM };
const char *const sm_table_ids[] = { "professions", "enemies", "items", NULL };

static void
column_clear (gpointer data)
{
  SmColumn *self = data;

  g_free (self->heading);
  g_free (self->long_heading);
  g_free (self->by_name);
  g_free (self->row);
}

static void
add_plain (GArray *columns, const char *heading, const SmField *field)
{
  g_array_append_vals (
      columns,
      &(SmColumn){ g_strdup (heading), g_strdup (heading), g_strdup (heading), .field = field }, 1);
}

static char *
get_id (const xmlNode *entry)
{
  char *id = sm_xml_id (entry);

  return id != NULL ? id : g_strdup ("");
}

/* @profession is NULL for a list of the entry's own. */
static void
add_numbers (const SmEdit *edit, GArray *columns, const SmField *field, const xmlNode *profession)
{
  const GPtrArray *owners = sm_edit_list (edit, sm_kind_from_element (field->refers));
  g_autofree char *row = profession != NULL ? get_id (profession) : NULL;
  g_autofree char *row_name = profession != NULL ? sm_element_name (profession) : NULL;

  for (guint i = 0; i < owners->len; i++)
    {
      g_autofree char *id = get_id (owners->pdata[i]);
      g_autofree char *name = sm_element_name (owners->pdata[i]);
      SmColumn column = { .long_heading =
                              g_strjoin (".", row != NULL ? row : field->name, id, NULL),
                          .field = field,
                          .position = i,
                          .row = g_strdup (row) };

      column.heading = g_strdup (row != NULL ? column.long_heading : id);
      column.by_name = row != NULL ? g_strjoin (".", row_name, name, NULL) : g_strdup (name);
      g_array_append_val (columns, column);
    }
}

/* An attribute may be called "health", or as a defence is. Then its heading is the long one. */
static void
part_namesakes (GArray *columns)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < columns->len; i++)
    {
      char *key = sm_text_fold (g_array_index (columns, SmColumn, i).heading);

      g_hash_table_replace (counts, key, GINT_TO_POINTER (g_hash_table_contains (counts, key)));
    }
  for (guint i = 0; i < columns->len; i++)
    {
      SmColumn *column = &g_array_index (columns, SmColumn, i);
      g_autofree char *key = sm_text_fold (column->heading);

      if (g_hash_table_lookup (counts, key) == NULL)
        continue;
      g_free (column->heading);
      column->heading = g_strdup (column->long_heading);
    }
}

GArray *
sm_edit_list_columns (const SmEdit *self, const SmShape *shape)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (SmColumn));

  g_array_set_clear_func (columns, column_clear);
  if (shape->named)
    {
      add_plain (columns, "id", NULL);
      add_plain (columns, sm_name_field.name, &sm_name_field);
    }
  for (const SmField *field = shape->fields; field->name != NULL; field++)
    if (field->type == SM_FIELD_NUMBERS)
      add_numbers (self, columns, field, NULL);
    else if (field->type != SM_FIELD_CHILDREN)
      add_plain (columns, field->name, field);
    else if (field->refers != NULL)
      {
        const GPtrArray *professions = sm_edit_list (self, sm_kind_from_element (field->refers));

        for (guint i = 0; i < professions->len; i++)
          add_numbers (self, columns, &field->shapes[0]->fields[1], professions->pdata[i]);
      }
  part_namesakes (columns);
  return columns;
}

xmlNode *
sm_column_find_holder (const SmColumn *self, const xmlNode *element)
{
  for (xmlNode *row = element->children; self->row != NULL && row != NULL; row = row->next)
    {
      g_autofree char *id = row->type == XML_ELEMENT_NODE
                                ? sm_xml_attribute (row, sm_profession_shape.element)
                                : NULL;

      if (id != NULL && sm_text_equal (id, self->row))
        return row;
    }
  return self->row == NULL ? (xmlNode *) element : NULL;
}

char *
sm_column_get (const SmColumn *self, const SmEdit *edit, const xmlNode *element)
{
  const xmlNode *holder = sm_column_find_holder (self, element);
  g_auto (GStrv) numbers = NULL;
  char *text;

  if (self->field == NULL)
    return get_id (element);
  if (holder != NULL && self->field->type == SM_FIELD_NUMBERS)
    numbers = sm_edit_get_numbers (edit, holder, self->field);
  text = numbers != NULL  ? g_strdup (numbers[self->position])
         : holder != NULL ? sm_xml_attribute (holder, self->field->name)
                          : NULL;
  return text != NULL ? text : g_strdup ("");
}

GPtrArray *
sm_edit_list_rows (const SmEdit *self, SmPlace place)
{
  if (place.kind == SM_KIND_DECK)
    return sm_element_list (sm_edit_locate (self, place), NULL);
  return g_ptr_array_copy ((GPtrArray *) sm_edit_list (self, place.kind), NULL, NULL);
}

const SmShape *
sm_edit_find_row_shape (const SmEdit *self, SmPlace place)
{
  g_autoptr (GPtrArray) rows = sm_edit_list_rows (self, place);

  return place.kind != SM_KIND_DECK ? sm_kind_shape (place.kind)
         : rows->len > 0            ? sm_element_shape (rows->pdata[0])
                                    : NULL;
}

char *
sm_edit_export (const SmEdit *self, SmPlace place)
{
  const SmShape *shape = sm_edit_find_row_shape (self, place);
  g_autoptr (GPtrArray) rows = sm_edit_list_rows (self, place);
  g_autoptr (GArray) columns =
      sm_edit_list_columns (self, shape != NULL ? shape : &sm_face_card_type.shape);
  g_autoptr (SmSheet) sheet = sm_sheet_new (columns->len);

  for (guint c = 0; c < columns->len; c++)
    sm_sheet_add_text (sheet, g_array_index (columns, SmColumn, c).heading);
  for (guint r = 0; r < rows->len; r++)
    for (guint c = 0; c < columns->len; c++)
      {
        const SmColumn *column = &g_array_index (columns, SmColumn, c);
        g_autofree char *cell = sm_column_get (column, self, rows->pdata[r]);
        int number;

        /* A card may have nothing else, and an empty row would be skipped. */
        if (*cell == '\0' && g_str_equal (column->long_heading, "copies"))
          sm_sheet_add_int (sheet, 1);
        else if (column->field != NULL &&
                 (column->field->type == SM_FIELD_NUMBER ||
                  column->field->type == SM_FIELD_NUMBERS) &&
                 sm_text_to_int (cell, &number))
          sm_sheet_add_int (sheet, number);
        else
          sm_sheet_add_text (sheet, cell);
      }
  return sm_sheet_export (sheet);
}
