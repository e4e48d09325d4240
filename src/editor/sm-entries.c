#include "sm-entries.h"

#include "sm-error.h"
#include "sm-map-edit.h"
#include "sm-mechanic.h"
#include "sm-phrase.h"
#include "sm-text.h"
#include "sm-vocabulary.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>

/* What a field that needs a value starts with, by its name. Other numbers start at 2. */
static const char *const starting_values[][2] = {
  { "health", "6" },        { "dc-base", "10" },        { "ticks", "1" },
  { "target", "2" },        { "amount", "1" },          { "by", "1" },
  { "count", "1" },         { "faces", "1 2 3 4 5 6" }, { "results", "success failure" },
  { "outcome", "success" }, { "targets", "1" },
};

typedef struct
{
  SmUse use;
  GStrv numbers;
} Listing;

/* The lists that have a number for each attribute, or each defence, as they were before a change.
 */
typedef struct
{
  SmEdit *edit;
  SmKind kind;
  GPtrArray *owners; /* only to be compared: one may have been freed */
  GArray *listings;
} NumberLists;

static void
note_listings (xmlNode *element, const SmShape *shape, gpointer data)
{
  NumberLists *self = data;

  for (const SmField *field = shape->fields; field->name != NULL; field++)
    if (field->type == SM_FIELD_NUMBERS && sm_kind_from_element (field->refers) == self->kind)
      g_array_append_vals (
          self->listings,
          &(Listing){ { element, field }, sm_edit_get_numbers (self->edit, element, field) }, 1);
}

static NumberLists
note_columns (SmEdit *edit, SmKind kind)
{
  NumberLists self = { .edit = edit, .kind = kind };

  if (kind != SM_KIND_ATTRIBUTE && kind != SM_KIND_DEFENCE)
    return self;
  self.owners = g_ptr_array_copy ((GPtrArray *) sm_edit_list (edit, kind), NULL, NULL);
  self.listings = g_array_new (FALSE, FALSE, sizeof (Listing));
  for (SmKind other = 0; other < SM_N_KINDS; other++)
    for (guint i = 0; i < sm_edit_list (edit, other)->len; i++)
      sm_element_walk (sm_edit_list (edit, other)->pdata[i], note_listings, &self);
  return self;
}

/* Lets each number follow its owner, and frees the notes. A new owner gets those of @model. */
static void
mend_columns (NumberLists *self, const xmlNode *model)
{
  if (self->owners == NULL)
    return;
  for (guint i = 0; i < self->listings->len; i++)
    {
      const GPtrArray *owners = sm_edit_list (self->edit, self->kind);
      const Listing *listing = &g_array_index (self->listings, Listing, i);
      g_auto (GStrv) old = listing->numbers;
      g_auto (GStrv) numbers = g_new0 (char *, owners->len + 1);
      guint position;

      for (guint j = 0; j < owners->len; j++)
        numbers[j] = g_strdup (g_ptr_array_find (self->owners, owners->pdata[j], &position) ||
                                       g_ptr_array_find (self->owners, model, &position)
                                   ? old[position]
                                   : "");
      sm_edit_set_numbers (self->edit, listing->use.element, listing->use.field, numbers);
    }
  g_ptr_array_unref (self->owners);
  g_array_unref (self->listings);
}

static gboolean
has_child_with_id (const xmlNode *parent, const char *element, const char *id)
{
  for (const xmlNode *child = parent->children; child != NULL; child = child->next)
    if (child->type == XML_ELEMENT_NODE && g_str_equal (sm_xml_name (child), element) &&
        sm_element_has_id (child, id))
      return TRUE;
  return FALSE;
}

static gboolean
is_held_by_any (const GPtrArray *entries, const SmShape *shape, const char *id)
{
  for (guint i = 0; i < entries->len; i++)
    if (has_child_with_id (entries->pdata[i], shape->element, id))
      return TRUE;
  return FALSE;
}

/* The ids of sections and links hold for their mission, and those of decks for the whole pack. */
static gboolean
is_taken_elsewhere (const SmEdit *self, const xmlNode *parent, const SmShape *shape, const char *id)
{
  g_autoptr (GPtrArray) peers = shape == &sm_section_shape || shape == &sm_link_shape
                                    ? sm_edit_list_choices (self, parent, shape->element)
                                    : NULL;

  for (guint i = 0; peers != NULL && i < peers->len; i++)
    if (sm_element_has_id (peers->pdata[i], id))
      return TRUE;
  if (shape == &sm_section_shape)
    return g_str_equal (id, sm_whereabouts[SM_WHO_SELF].id) ||
           g_str_equal (id, sm_whereabouts[SM_WHO_OTHER].id);
  return shape == &sm_deck_shape &&
         (sm_edit_lookup (self, SM_KIND_DECK, id) != NULL ||
          is_held_by_any (sm_edit_list (self, SM_KIND_MISSION), shape, id));
}

/* Whether an element of @shape in @parent may have the @id.
 * Counters and pools meet in formulas, so they share their ids. */
static gboolean
is_free (const SmEdit *self, const xmlNode *parent, const SmShape *shape, const char *id)
{
  gboolean is_in_formulas = shape == &sm_counter_shape || shape == &sm_piece_pool_shape;
  const xmlNode *rival =
      parent == NULL || is_in_formulas
          ? sm_edit_lookup (self,
                            is_in_formulas ? SM_KIND_COUNTER : sm_kind_at_top (shape->element), id)
          : NULL;

  if (is_in_formulas && (sm_vocabulary_has (id) || !sm_piece_pool_can_be_called (id)))
    return FALSE;
  if (is_in_formulas && parent == NULL &&
      (is_held_by_any (sm_edit_list (self, SM_KIND_MISSION), shape, id) ||
       is_held_by_any (sm_edit_list (self, SM_KIND_VARIANT), &sm_piece_pool_shape, id)))
    return FALSE;
  return rival == NULL && !is_taken_elsewhere (self, parent, shape, id) &&
         (parent == NULL || !has_child_with_id (parent, shape->element, id));
}

/* The first free id of "Name", "Name 2" and so on. Sets @number to the one that it took. */
static char *
make_id (
    const SmEdit *self, const xmlNode *parent, const SmShape *shape, const char *name, int *number)
{
  g_autofree char *plain = sm_id_from_name (shape->element, name);
  gboolean is_in_formulas = shape == &sm_counter_shape || shape == &sm_piece_pool_shape;
  const char *prefix =
      *plain == '\0' || (is_in_formulas && g_ascii_isdigit (*plain)) ? shape->element : "";

  for (*number = 1;; ++*number)
    {
      g_autofree char *words =
          g_strjoin (" ", prefix, name, *number > 1 ? SM_NUMBER (*number) : NULL, NULL);
      g_autofree char *id = sm_id_from_name (shape->element, words);

      if (is_free (self, parent, shape, id))
        return g_steal_pointer (&id);
    }
}

/* Gives a new element @name, with a number if that is taken, and the id to go with it. */
static void
give_name (const SmEdit *self,
           xmlNode *element,
           const xmlNode *parent,
           const SmShape *shape,
           const char *name)
{
  int number;
  g_autofree char *id = make_id (self, parent, shape, name, &number);
  g_autofree char *numbered = g_strjoin (" ", name, number > 1 ? SM_NUMBER (number) : NULL, NULL);

  sm_element_set (element, "name", "");
  sm_element_set (element, "id", id);
  sm_element_set (element, "name", numbered);
}

static xmlNode *
make_element (const SmEdit *self, const SmShape *shape)
{
  return xmlNewDocNode (sm_edit_root (self)->doc, NULL, (const xmlChar *) shape->element, NULL);
}

static xmlNode *
insert (SmEdit *self, xmlNode *parent, const SmShape *shape, xmlNode *element)
{
  return parent != NULL ? sm_element_append (sm_edit_own (self, parent), element)
                        : sm_edit_append (self, sm_kind_at_top (shape->element), element);
}

xmlNode *
sm_edit_add_bare (
    SmEdit *self, xmlNode *parent, const SmShape *shape, const char *id, const char *name)
{
  xmlNode *element = make_element (self, shape);
  g_autofree char *made =
      name != NULL && id == NULL ? make_id (self, parent, shape, name, &(int){ 0 }) : NULL;

  if (name != NULL)
    {
      sm_element_set (element, "id", id != NULL ? id : made);
      sm_element_set (element, "name", name);
    }
  return insert (self, parent, shape, element);
}

static void
start_field (SmEdit *self, xmlNode *element, const SmField *field)
{
  g_autoptr (GPtrArray) choices = field->type == SM_FIELD_REFERENCE
                                      ? sm_edit_list_choices (self, element, field->refers)
                                      : NULL;
  g_autofree char *id = choices != NULL && choices->len == 1 ? sm_xml_id (choices->pdata[0]) : NULL;
  g_auto (GStrv) numbers =
      field->type == SM_FIELD_NUMBERS ? sm_edit_get_numbers (self, element, field) : NULL;
  const char *value = id != NULL ? id : field->type == SM_FIELD_NUMBER ? "2" : "";

  for (guint i = 0; i < G_N_ELEMENTS (starting_values); i++)
    if (g_str_equal (field->name, starting_values[i][0]))
      value = starting_values[i][1];
  if (field->type == SM_FIELD_CHILDREN)
    sm_edit_add (self, element, field->shapes[0],
                 field->shapes[0] == &sm_section_shape ? _("Entrance") : NULL);
  else if (numbers != NULL)
    sm_edit_set_numbers (self, element, field, numbers);
  else
    sm_element_set (element, field->name, value);
}

/* The last result takes every other check, so it is a failure, and it stays the last. */
static void
place_result (xmlNode *result)
{
  g_autoptr (GPtrArray) results = sm_element_list (result->parent, sm_element_field (result));

  if (results->len == 1)
    sm_element_set (result, "outcome", sm_outcome_ids[SM_FAILURE]);
  else if (xmlHasProp (results->pdata[results->len - 2], (const xmlChar *) "if") == NULL)
    sm_element_swap (result, results->pdata[results->len - 2]);
}

xmlNode *
sm_edit_add (SmEdit *self, xmlNode *parent, const SmShape *shape, const char *name)
{
  NumberLists columns =
      note_columns (self, parent == NULL ? sm_kind_at_top (shape->element) : SM_N_KINDS);
  xmlNode *element = make_element (self, shape);

  if (shape->named)
    give_name (self, element, parent, shape, name != NULL ? name : _(shape->label));
  insert (self, parent, shape, element);
  for (const SmField *field = shape->fields; field->name != NULL; field++)
    if (field->required || field->type == SM_FIELD_FACES)
      start_field (self, element, field);
  if (sm_shape_is_effect (shape) && sm_shape_find_field (shape, "who") != NULL &&
      xmlHasProp (element->parent, (const xmlChar *) "aim") != NULL)
    sm_element_set (element, "who", "other");
  if (shape == &sm_result_shape)
    place_result (element);
  if (shape == &sm_under_shape)
    sm_edit_index (self);
  if (shape == &sm_map_shape && xmlHasProp (element->parent, (const xmlChar *) "actions") == NULL)
    sm_element_set (element->parent, "actions", "2");
  mend_columns (&columns, NULL);
  if (shape == &sm_profession_shape || sm_element_kind (element) == SM_KIND_DECK)
    sm_edit_complete_rows (self, NULL);
  return element;
}

char *
sm_edit_identify_link (SmEdit *self, xmlNode *link, const char *name)
{
  link = sm_edit_own (self, link);
  give_name (self, link, link->parent, &sm_link_shape, name);
  return sm_xml_id (link);
}

xmlNode *
sm_edit_add_xml (SmEdit *self, xmlNode *parent, const char *xml)
{
  g_autoptr (xmlDoc) fragment =
      xmlReadMemory (xml, (int) strlen (xml), NULL, "UTF-8", XML_PARSE_NONET);

  return sm_element_append (
      sm_edit_own (self, parent),
      xmlDocCopyNode (xmlDocGetRootElement (fragment), sm_edit_root (self)->doc, TRUE));
}

void
sm_edit_remove_children (SmEdit *self, xmlNode *parent)
{
  g_autoptr (GPtrArray) children = sm_element_list (sm_edit_own (self, parent), NULL);

  for (guint i = 0; i < children->len; i++)
    sm_element_remove (children->pdata[i]);
}

void
sm_edit_spell_out_faces (SmEdit *self, xmlNode *die)
{
  g_autofree char *list = sm_element_get (die, sm_die_shape.fields->name);
  g_auto (GStrv) faces = sm_text_split (list);

  sm_edit_set (self, die, sm_die_shape.fields->name, "");
  for (guint i = 0; faces[i] != NULL; i++)
    sm_element_set (sm_edit_add_bare (self, die, &sm_face_shape, NULL, NULL),
                    sm_text_to_int (faces[i], &(int){ 0 }) ? "value" : "marks", faces[i]);
}

typedef struct
{
  SmEdit *edit;
  const xmlNode *model; /* the profession whose rows the new ones copy, or NULL */
} Rows;

/* Without a model, a row has its profession's attributes. */
static void
add_row (
    SmEdit *self, xmlNode *card, const SmShape *shape, const xmlNode *owner, const xmlNode *model)
{
  xmlNode *row = sm_edit_add_bare (self, card, shape, NULL, NULL);
  g_autofree char *id = sm_xml_id (owner);
  g_auto (GStrv) values =
      model != NULL ? sm_edit_get_numbers (self, model, &shape->fields[1])
                    : sm_edit_get_numbers (
                          self, owner, sm_shape_find_field (&sm_profession_shape, "attributes"));

  sm_element_set (row, shape->fields[0].name, id);
  sm_edit_set_numbers (self, row, &shape->fields[1], values);
}

static void
complete_card (xmlNode *card, const SmShape *shape, gpointer data)
{
  SmEdit *self = ((Rows *) data)->edit;
  const xmlNode *model = ((Rows *) data)->model;

  for (const SmField *field = shape->fields; field->name != NULL; field++)
    if (field->type == SM_FIELD_CHILDREN && field->refers != NULL)
      {
        SmKind kind = sm_kind_from_element (field->refers);
        g_autoptr (GPtrArray) rows = sm_element_list (card, field);
        g_autoptr (GHashTable) served = g_hash_table_new (NULL, NULL);

        for (guint i = 0; i < rows->len; i++)
          {
            g_autofree char *id = sm_element_get (rows->pdata[i], field->shapes[0]->fields[0].name);

            g_hash_table_insert (served, sm_edit_lookup (self, kind, id), rows->pdata[i]);
          }
        for (guint i = 0; i < sm_edit_list (self, kind)->len; i++)
          {
            xmlNode *owner = sm_edit_list (self, kind)->pdata[i];
            g_autofree char *id = sm_xml_id (owner);

            if (id != NULL && sm_edit_lookup (self, kind, id) == owner &&
                !g_hash_table_contains (served, owner))
              add_row (self, card, field->shapes[0], owner,
                       model != NULL ? g_hash_table_lookup (served, model) : NULL);
          }
      }
}

void
sm_edit_complete_rows (SmEdit *self, const xmlNode *model)
{
  for (guint i = 0; i < sm_edit_list (self, SM_KIND_DECK)->len; i++)
    sm_element_walk (sm_edit_list (self, SM_KIND_DECK)->pdata[i], complete_card,
                     &(Rows){ self, model });
}

typedef struct
{
  SmEdit *edit;
  GHashTable *copies; /* of dice and decks */
} Parts;

static void
copy_parts (xmlNode *element, const SmShape *shape, gpointer data)
{
  Parts *self = data;

  /* An effect's deck of story cards is no part of the variant. */
  if (sm_shape_is_effect (shape))
    return;
  for (const SmField *field = shape->fields; field->name != NULL; field++)
    {
      SmKind kind =
          field->type == SM_FIELD_REFERENCE ? sm_kind_from_element (field->refers) : SM_N_KINDS;
      g_autofree char *id = sm_element_get (element, field->name);
      xmlNode *part = kind == SM_KIND_DIE || kind == SM_KIND_DECK
                          ? sm_edit_lookup (self->edit, kind, id)
                          : NULL;

      if (part == NULL)
        continue;
      if (!g_hash_table_contains (self->copies, part))
        g_hash_table_insert (self->copies, part,
                             sm_xml_id (sm_edit_duplicate (self->edit, part, NULL)));
      sm_element_set (element, field->name, g_hash_table_lookup (self->copies, part));
    }
}

typedef struct
{
  SmEdit *edit;
  const xmlNode *copy;
} Copy;

static void
make_id_unique (xmlNode *element, const SmShape *shape, gpointer data)
{
  const Copy *self = data;
  gboolean is_shared = sm_element_shape (self->copy) == &sm_map_shape
                           ? shape == &sm_section_shape || shape == &sm_link_shape
                           : shape == &sm_deck_shape;
  g_autofree char *old = is_shared && element != self->copy ? sm_xml_id (element) : NULL;
  g_autofree char *id =
      old != NULL ? make_id (self->edit, element->parent, shape, old, &(int){ 0 }) : NULL;

  if (id != NULL)
    sm_edit_rename (self->edit, element, self->copy, id);
}

xmlNode *
sm_edit_duplicate (SmEdit *self, xmlNode *element, const char *name)
{
  const SmShape *shape = sm_element_shape (element);
  gboolean is_top = sm_element_field (element) == NULL;
  NumberLists columns = note_columns (self, is_top ? sm_kind_at_top (shape->element) : SM_N_KINDS);
  xmlNode *copy = xmlDocCopyNode (element, sm_edit_root (self)->doc, TRUE);
  g_autofree char *first = sm_element_name (element);
  g_autofree char *second = g_strdup_printf (_("%s copy"), first);
  g_autoptr (GHashTable) copies = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  if (shape->named)
    give_name (self, copy, is_top ? NULL : element->parent, shape, name != NULL ? name : second);
  if (shape == &sm_attribute_shape)
    sm_element_set (copy, "key", "");
  if (is_top && sm_edit_inherits (self, element))
    sm_edit_append (self, sm_kind_at_top (shape->element), copy);
  else
    sm_element_add_after (sm_edit_own (self, element), copy);
  sm_edit_index (self);

  sm_element_walk (copy, make_id_unique, &(Copy){ self, copy });
  if (shape == &sm_section_shape)
    {
      sm_element_set (copy, "x", "");
      sm_element_set (copy, "y", "");
    }
  mend_columns (&columns, element);
  if (shape == &sm_enemy_shape && !sm_edit_owns (self, element))
    {
      g_auto (GStrv) defences = sm_edit_get_numbers (self, element, shape->fields);

      sm_edit_set_numbers (self, copy, shape->fields, defences);
    }
  if (shape == &sm_profession_shape)
    sm_edit_complete_rows (self, element);
  if (is_top && sm_kind_at_top (shape->element) == SM_KIND_VARIANT)
    sm_element_walk (copy, copy_parts, &(Parts){ self, copies });
  return copy;
}

static gboolean
refuse_inherited (const xmlNode *element, GError **error)
{
  g_autofree char *name = sm_element_name (element);

  return sm_refuse (
      error,
      _("“%s” comes from the pack that this one extends, so it keeps its place. Start from a copy of that pack to move or delete it."),
      name);
}

xmlNode *
sm_edit_move (SmEdit *self, xmlNode *element, int by, GError **error)
{
  const SmField *field = sm_element_field (element);
  SmKind kind = field == NULL ? sm_element_kind (element) : SM_N_KINDS;
  g_autoptr (GPtrArray) peers =
      field != NULL ? sm_element_list (element->parent, field)
                    : g_ptr_array_copy ((GPtrArray *) sm_edit_list (self, kind), NULL, NULL);
  guint position = 0;
  xmlNode *other;
  NumberLists columns;

  g_ptr_array_find (peers, element, &position);
  position += (guint) by;
  other = position < peers->len ? peers->pdata[position] : NULL;
  if (other == NULL)
    sm_refuse (error, "%s",
               by < 0 ? _("It is the first already.") : _("It is the last already."));
  else if (sm_edit_inherits (self, element) || sm_edit_inherits (self, other))
    refuse_inherited (sm_edit_inherits (self, element) ? element : other, error);
  else
    {
      columns = note_columns (self, kind);
      element = sm_edit_own (self, element);
      sm_element_swap (element, sm_edit_own (self, other));
      sm_edit_index (self);
      mend_columns (&columns, NULL);
      return element;
    }
  return NULL;
}

gboolean
sm_edit_delete (SmEdit *self, xmlNode *element, GError **error)
{
  gboolean is_inherited = sm_edit_inherits (self, element);
  NumberLists columns;

  if (is_inherited && !sm_edit_owns (self, element))
    return refuse_inherited (element, error);
  element = sm_edit_own (self, element);
  columns = note_columns (self, is_inherited ? SM_N_KINDS : sm_element_kind (element));
  if (!is_inherited)
    sm_edit_forget (self, element);
  if (sm_element_shape (element) == &sm_section_shape)
    sm_section_element_unlink (element);
  sm_element_remove (element);
  sm_edit_index (self);
  mend_columns (&columns, NULL);
  return TRUE;
}
