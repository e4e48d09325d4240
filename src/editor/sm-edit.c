#include "sm-edit.h"

#include "sm-limits.h"
#include "sm-numbers.h"
#include "sm-source.h"
#include "sm-text.h"

enum
{
  USUAL_NUMBER = 2
};

typedef struct
{
  GPtrArray *entries;
  GHashTable *positions; /* by folded id, from 1 */
  guint n_inherited;     /* they come first */
} EntryList;

struct SmEdit
{
  GPtrArray *docs; /* the file itself, then what it extends */
  char *base;      /* the origin of the second, or NULL */
  EntryList lists[SM_N_KINDS];
};

SmPlace
sm_place_outward (SmPlace place)
{
  if (place.depth == 0)
    return place.kind == SM_N_KINDS || place.index == SM_WHOLE_LIST
               ? (SmPlace){ .kind = SM_N_KINDS }
               : (SmPlace){ place.kind, .index = SM_WHOLE_LIST };
  place.path[--place.depth] = 0;
  return place;
}

gboolean
sm_place_contains (const SmPlace *outer, const SmPlace *inner)
{
  if (outer->kind == SM_N_KINDS || (outer->kind == inner->kind && outer->index == SM_WHOLE_LIST))
    return TRUE;
  return outer->kind == inner->kind && outer->index == inner->index &&
         outer->depth <= inner->depth &&
         memcmp (outer->path, inner->path, outer->depth * sizeof *outer->path) == 0;
}

gboolean
sm_place_equal (const SmPlace *a, const SmPlace *b)
{
  return sm_place_contains (a, b) && sm_place_contains (b, a);
}

static SmSource *
open_base (const xmlDoc *doc, const char *path)
{
  g_autofree char *extends = sm_xml_attribute (xmlDocGetRootElement (doc), "extends");

  return extends != NULL ? sm_source_open (extends, &(SmSource){ .label = (char *) path }, NULL)
                         : NULL;
}

/* A chain that is broken ends early here. The reader says why. */
static void
read_bases (SmEdit *self, const char *path)
{
  g_autoptr (SmSource) source = open_base (self->docs->pdata[0], path);
  xmlDoc *doc;

  self->base = source != NULL ? g_strdup (source->origin) : NULL;
  while (source != NULL && self->docs->len < SM_MAX_CHAIN &&
         (doc = sm_xml_parse (source->bytes, source->label, NULL)) != NULL)
    {
      g_autoptr (SmSource) mod = source;

      g_ptr_array_add (self->docs, doc);
      source = open_base (doc, mod->label);
    }
}

SmEdit *
sm_edit_new (GBytes *text, const char *path, GError **error)
{
  g_autoptr (SmProblems) problems = sm_problems_new ();
  xmlDoc *doc = sm_xml_parse (text, path, problems);
  SmEdit *self;

  if (doc == NULL)
    {
      sm_problems_report (problems, error);
      return NULL;
    }
  self = g_new0 (SmEdit, 1);
  self->docs = g_ptr_array_new_with_free_func ((GDestroyNotify) xmlFreeDoc);
  g_ptr_array_add (self->docs, doc);
  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    self->lists[kind] =
        (EntryList){ g_ptr_array_new (),
                     g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL), 0 };
  read_bases (self, path);
  sm_edit_index (self);
  return self;
}

void
sm_edit_free (SmEdit *self)
{
  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    {
      g_ptr_array_unref (self->lists[kind].entries);
      g_hash_table_unref (self->lists[kind].positions);
    }
  g_ptr_array_unref (self->docs);
  g_free (self->base);
  g_free (self);
}

GBytes *
sm_edit_finish (SmEdit *self)
{
  xmlChar *text;
  int length;

  xmlDocDumpMemoryEnc (self->docs->pdata[0], &text, &length, "UTF-8");
  return g_bytes_new_with_free_func (text, (gsize) length, xmlFree, text);
}

xmlNode *
sm_edit_root (const SmEdit *self)
{
  return xmlDocGetRootElement (self->docs->pdata[0]);
}

static char *
fold_id (const xmlNode *entry)
{
  g_autofree char *id = sm_xml_id (entry);

  return sm_text_fold (id != NULL ? id : "");
}

/* From 1, or 0 if the list has no entry with that id. */
static guint
find_position (const EntryList *list, const xmlNode *entry)
{
  g_autofree char *id = fold_id (entry);

  return GPOINTER_TO_UINT (g_hash_table_lookup (list->positions, id));
}

static void
enlist (EntryList *list, xmlNode *entry)
{
  guint position = find_position (list, entry);

  if (position > 0 && ((xmlNode *) list->entries->pdata[position - 1])->doc != entry->doc)
    {
      list->entries->pdata[position - 1] = entry;
      return;
    }
  g_ptr_array_add (list->entries, entry);
  if (position == 0)
    g_hash_table_insert (list->positions, fold_id (entry), GUINT_TO_POINTER (list->entries->len));
}

static void
enlist_children (SmEdit *self, const xmlNode *parent)
{
  g_autoptr (GPtrArray) children = sm_element_list (parent, NULL);

  for (guint i = 0; i < children->len; i++)
    if (sm_element_shape (children->pdata[i]) == &sm_variants_shape)
      enlist_children (self, children->pdata[i]);
    else
      enlist (&self->lists[sm_element_kind (children->pdata[i])], children->pdata[i]);
}

void
sm_edit_index (SmEdit *self)
{
  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    {
      g_ptr_array_set_size (self->lists[kind].entries, 0);
      g_hash_table_remove_all (self->lists[kind].positions);
    }
  for (guint i = self->docs->len; i-- > 0;)
    {
      for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
        self->lists[kind].n_inherited = self->lists[kind].entries->len;
      enlist_children (self, xmlDocGetRootElement (self->docs->pdata[i]));
    }
}

const GPtrArray *
sm_edit_list (const SmEdit *self, SmKind kind)
{
  return self->lists[kind].entries;
}

xmlNode *
sm_edit_lookup (const SmEdit *self, SmKind kind, const char *id)
{
  g_autofree char *folded = sm_text_fold (id);
  guint position = GPOINTER_TO_UINT (g_hash_table_lookup (self->lists[kind].positions, folded));

  return position > 0 ? self->lists[kind].entries->pdata[position - 1] : NULL;
}

xmlNode *
sm_edit_locate (const SmEdit *self, SmPlace place)
{
  xmlNode *element;

  if (place.kind == SM_N_KINDS)
    return sm_edit_root (self);
  if (place.index >= self->lists[place.kind].entries->len)
    return NULL;
  element = self->lists[place.kind].entries->pdata[place.index];
  for (guint level = 0; element != NULL && level < place.depth; level++)
    {
      g_autoptr (GPtrArray) children = sm_element_list (element, NULL);

      element = place.path[level] < children->len ? children->pdata[place.path[level]] : NULL;
    }
  return element;
}

SmPlace
sm_edit_place (const SmEdit *self, const xmlNode *element)
{
  SmPlace place = { .kind = sm_element_kind (element) };
  const EntryList *list = &self->lists[MIN (place.kind, SM_N_KINDS - 1)];

  if (sm_element_field (element) != NULL)
    {
      g_autoptr (GPtrArray) siblings = sm_element_list (element->parent, NULL);

      place = sm_edit_place (self, element->parent);
      g_ptr_array_find (siblings, element, &place.path[place.depth++]);
    }
  else if (place.kind < SM_N_KINDS)
    {
      place.index = find_position (list, element) - 1;
      /* A second entry with the same id has a place of its own. */
      if (list->entries->pdata[place.index] != element && sm_edit_owns (self, element))
        g_ptr_array_find (list->entries, element, &place.index);
    }
  return place;
}

xmlNode *
sm_edit_find (const SmEdit *self, const SmEntry *entry)
{
  const xmlNode *parent = entry->parent != NULL ? sm_edit_find (self, entry->parent) : NULL;
  g_autoptr (GPtrArray) siblings = parent != NULL ? sm_element_list (parent, NULL) : NULL;

  if (entry->parent == NULL)
    return sm_edit_lookup (self, sm_kind_at_top (entry->shape->element), entry->id);
  for (guint i = 0; siblings != NULL && i < siblings->len; i++)
    if (g_str_equal (sm_xml_name (siblings->pdata[i]), entry->shape->element) &&
        sm_element_has_id (siblings->pdata[i], entry->id))
      return siblings->pdata[i];
  return NULL;
}

gboolean
sm_edit_owns (const SmEdit *self, const xmlNode *element)
{
  return element->doc == self->docs->pdata[0];
}

gboolean
sm_edit_inherits (const SmEdit *self, const xmlNode *entry)
{
  SmPlace place = sm_edit_place (self, entry);

  return place.kind < SM_N_KINDS && place.depth == 0 &&
         place.index < self->lists[place.kind].n_inherited;
}

static xmlNode *
find_last_group (SmEdit *self)
{
  xmlNode *root = sm_edit_root (self);
  xmlNode *group = xmlLastElementChild (root);

  while (group != NULL && sm_element_shape (group) != &sm_variants_shape)
    group = xmlPreviousElementSibling (group);
  return group != NULL
             ? group
             : sm_element_append (root, xmlNewDocNode (root->doc, NULL,
                                                       (const xmlChar *) sm_variants_shape.element,
                                                       NULL));
}

xmlNode *
sm_edit_append (SmEdit *self, SmKind kind, xmlNode *entry)
{
  EntryList *list = &self->lists[kind];

  if (list->entries->len > list->n_inherited)
    sm_element_add_after (list->entries->pdata[list->entries->len - 1], entry);
  else
    sm_element_append (kind == SM_KIND_VARIANT ? find_last_group (self) : sm_edit_root (self),
                       entry);
  enlist (list, entry);
  return entry;
}

xmlNode *
sm_edit_own (SmEdit *self, xmlNode *element)
{
  SmPlace place;
  xmlNode *top;

  if (sm_edit_owns (self, element))
    return element;
  place = sm_edit_place (self, element);
  top = self->lists[place.kind].entries->pdata[place.index];
  if (!sm_edit_owns (self, top))
    {
      xmlNode *copy =
          sm_edit_append (self, place.kind, xmlDocCopyNode (top, self->docs->pdata[0], TRUE));
      const SmField *defences = sm_shape_find_field (&sm_enemy_shape, "defences");
      g_auto (GStrv) numbers =
          place.kind == SM_KIND_ENEMY ? sm_edit_get_numbers (self, top, defences) : NULL;

      /* Only an inherited enemy may lack a number for a mod's defence. */
      if (numbers != NULL && self->lists[SM_KIND_DEFENCE].entries->len > 0)
        sm_edit_set_numbers (self, copy, defences, numbers);
    }
  return sm_edit_locate (self, place);
}

void
sm_edit_set (SmEdit *self, xmlNode *element, const char *attribute, const char *value)
{
  g_autofree char *old = element != NULL ? sm_xml_attribute (element, attribute) : NULL;

  if (element != NULL && !g_str_equal (old != NULL ? old : "", value))
    sm_element_set (sm_edit_own (self, element), attribute, value);

  /* Its fields are its id. */
  if (element != NULL && sm_element_shape (element) == &sm_under_shape)
    sm_edit_index (self);
}

static GStrv
list_owners (const SmEdit *self, const SmField *field)
{
  const GPtrArray *owners = sm_edit_list (self, sm_kind_from_element (field->refers));
  GStrv ids = g_new0 (char *, owners->len + 1);

  for (guint i = 0; i < owners->len; i++)
    ids[i] = fold_id (owners->pdata[i]);
  return ids;
}

static void
fill_gaps (GStrv numbers)
{
  int lowest = G_MAXINT;
  int number;

  for (guint i = 0; numbers[i] != NULL; i++)
    if (sm_text_to_int (numbers[i], &number))
      lowest = MIN (lowest, number);
  for (guint i = 0; numbers[i] != NULL; i++)
    if (*numbers[i] == '\0')
      {
        g_free (numbers[i]);
        numbers[i] = g_strdup_printf ("%d", lowest < G_MAXINT ? lowest : USUAL_NUMBER);
      }
}

GStrv
sm_edit_get_numbers (const SmEdit *self, const xmlNode *element, const SmField *field)
{
  g_auto (GStrv) ids = list_owners (self, field);
  g_autofree char *text = sm_element_get (element, field->name);
  g_auto (GStrv) written = sm_numbers_place (text, (const char *const *) ids, NULL);
  guint n_written = g_strv_length (written);
  GStrv numbers = g_new0 (char *, g_strv_length (ids) + 1);

  for (guint i = 0; ids[i] != NULL; i++)
    numbers[i] = g_strdup (i < n_written ? written[i] : "");
  if (!sm_edit_owns (self, element))
    fill_gaps (numbers);
  return numbers;
}

void
sm_edit_set_numbers (SmEdit *self, xmlNode *element, const SmField *field, GStrv numbers)
{
  g_auto (GStrv) ids = list_owners (self, field);
  g_autofree char *old = sm_element_get (element, field->name);
  g_autoptr (GString) text = g_string_new (NULL);

  fill_gaps (numbers);
  for (guint i = 0; numbers[i] != NULL; i++)
    if (sm_numbers_are_named (old))
      sm_text_append_printf (text, " ", "%s=%s", ids[i], numbers[i]);
    else
      sm_text_append (text, strchr (old, ',') != NULL ? ", " : " ", numbers[i]);
  sm_edit_set (self, element, field->name, text->str);
}

void
sm_edit_set_default_variant (SmEdit *self, const xmlNode *variant)
{
  g_autofree char *id = fold_id (variant);

  sm_element_set (find_last_group (self), sm_variants_shape.fields->name, id);
}

gboolean
sm_edit_relocate (SmEdit *self, const char *path)
{
  g_autoptr (SmSource) found = open_base (self->docs->pdata[0], path);

  if (self->base == NULL || (found != NULL && g_str_equal (found->origin, self->base)))
    return FALSE;
  sm_element_set (sm_edit_root (self), "extends", self->base);
  return TRUE;
}
