#include "sm-reader.h"

#include "sm-formula.h"
#include "sm-phrase.h"
#include "sm-text.h"
#include "sm-value.h"

#include <glib/gi18n.h>

#define SCHEMA_INSTANCE "http://www.w3.org/2001/XMLSchema-instance"

gboolean
sm_reader_declare (
    SmReader *self, SmEntry *entry, const SmShape *shape, const xmlNode *node, const char *file)
{
  g_autofree char *id = NULL;
  g_auto (GStrv) words = NULL;

  entry->shape = shape;
  entry->file = file;
  entry->line = sm_xml_line (node);
  entry->ordinal = sm_xml_ordinal (node);
  id = shape->named || shape == &sm_under_shape ? sm_xml_id (node) : NULL;
  if (id == NULL && (!shape->named || shape->may_be_nameless))
    return TRUE;

  entry->id = entry->name = sm_pack_keep (self->pack, id != NULL ? id : "");
  if (!shape->named)
    return TRUE;

  words = sm_text_split (entry->id);
  if (words[0] == NULL)
    sm_reader_blame (self, entry, _("<%s> needs “%s”. Add %s=\"…\"."), shape->element, "id", "id");
  else if (!g_str_equal (words[0], entry->id))
    sm_reader_blame (self, entry, _("The id “%s” has a space or a comma. Use a hyphen."), id);
  return words[0] != NULL;
}

static void
blame_unknown_attribute (SmReader *self, const SmEntry *entry, const char *name)
{
  g_autoptr (GPtrArray) known = g_ptr_array_new ();
  g_autofree char *remedy = NULL;

  if (entry->shape->named)
    {
      g_ptr_array_add (known, (gpointer) "id");
      g_ptr_array_add (known, (gpointer) sm_name_field.name);
    }
  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    if (field->type != SM_FIELD_CHILDREN)
      g_ptr_array_add (known, (gpointer) field->name);
  g_ptr_array_add (known, NULL);

  remedy = sm_text_suggest (name, (const char *const *) known->pdata);
  sm_reader_blame (self, entry, _("<%s> has no attribute “%s”. %s"), entry->shape->element, name,
                   remedy);
}

/* Applies the best child such as <name xml:lang="de">. */
static void
translate (SmReader *self, SmEntry *entry, const SmField *field, xmlNode *node)
{
  const char **value = sm_field_address (field, entry);
  const xmlNode *best = sm_xml_find_translation (node, field->name);

  for (xmlNode *child = xmlFirstElementChild (node); child != NULL;
       child = xmlNextElementSibling (child))
    {
      const xmlAttr *tag = sm_xml_language (child);

      g_autofree char *text = NULL;

      if (!g_str_equal (sm_xml_name (child), field->name))
        continue;

      text = sm_xml_text (child);
      if (tag == NULL || tag != child->properties || tag->next != NULL || *value == NULL ||
          *text == '\0' || xmlFirstElementChild (child) != NULL)
        {
          sm_problems_add (
              self->problems, entry->file, sm_xml_line (child),
              _("<%s> translates the %s=\"…\" of its parent. Write it as <%s xml:lang=\"de\">plain text</%s>."),
              field->name, field->name, field->name, field->name);
          continue;
        }
      if (child == best)
        sm_value_parse (self, entry, field, text);
      else if (field->is_template)
        {
          /* A pack that is sound in one language must be so in all. */
          SmTemplate chosen = *(SmTemplate *) value;

          sm_value_parse (self, entry, field, text);
          *(SmTemplate *) value = chosen;
        }
    }
}

static void
read_field (SmReader *self, SmEntry *entry, const SmField *field, xmlNode *node)
{
  g_autofree char *text = sm_xml_attribute (node, field->name);
  gboolean is_blank = text == NULL || (*text == '\0' && field->type == SM_FIELD_TEXT);

  self->field = field;
  if (!is_blank || field->type == SM_FIELD_NUMBERS)
    sm_value_parse (self, entry, field, is_blank ? "" : text);
  else if (field->required)
    sm_reader_blame (self, entry, _("<%s> needs “%s”. Add %s=\"…\"."), entry->shape->element,
                     field->name, field->name);
  else if (field->type == SM_FIELD_NUMBER || field->type == SM_FIELD_KEYWORD)
    *(int *) sm_field_address (field, entry) = field->fallback;
  else if (field->type == SM_FIELD_FORMULA && field->fallback != SM_UNSET)
    sm_value_parse (self, entry, field, SM_NUMBER (field->fallback));

  if (field->type == SM_FIELD_TEXT)
    translate (self, entry, field, node);
  self->field = NULL;
}

void
sm_reader_read_attributes (SmReader *self, SmEntry *entry, xmlNode *node)
{
  const SmShape *shape = entry->shape;

  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    {
      const char *name = (const char *) attribute->name;
      gboolean is_known =
          sm_shape_find_field (shape, name) != NULL || (shape->named && g_str_equal (name, "id"));

      if (attribute->ns != NULL)
        is_known = shape == &sm_pack_shape &&
                   xmlStrEqual (attribute->ns->href, (const xmlChar *) SCHEMA_INSTANCE);
      if (!is_known)
        blame_unknown_attribute (self, entry, name);
    }

  if (shape->named)
    read_field (self, entry, &sm_name_field, node);
  for (const SmField *field = shape->fields; field->name != NULL; field++)
    if (field->type != SM_FIELD_CHILDREN)
      read_field (self, entry, field, node);
}

gboolean
sm_reader_is_content (SmReader *self, const SmEntry *parent, const xmlNode *child)
{
  g_autofree char *text = NULL;

  if (child->type == XML_ELEMENT_NODE)
    {
      const SmField *field = sm_shape_find_field (parent->shape, sm_xml_name (child));

      return field == NULL || field->type != SM_FIELD_TEXT;
    }

  if (child->type != XML_TEXT_NODE && child->type != XML_CDATA_SECTION_NODE)
    return FALSE;
  text = sm_xml_text (child);
  if (*text != '\0')
    {
      g_autofree char *start = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), 40));

      sm_problems_add (
          self->problems, parent->file,
          sm_xml_line (child->prev != NULL ? child->prev : child->parent),
          _("The text “%s” stands loose in <%s>. Move it into an attribute or a <!-- comment -->."),
          start, parent->shape->element);
    }
  return FALSE;
}

const SmShape *
sm_reader_match (SmReader *self,
                 const SmEntry *parent,
                 const xmlNode *child,
                 const GPtrArray *shapes)
{
  g_autofree const char **known = g_new0 (const char *, shapes->len + 1);
  g_autofree char *remedy = NULL;

  for (guint i = 0; i < shapes->len; i++)
    {
      known[i] = ((const SmShape *) shapes->pdata[i])->element;
      if (child->ns == NULL && g_str_equal (known[i], sm_xml_name (child)))
        return shapes->pdata[i];
    }

  if (shapes->len == 0 || child->ns != NULL || sm_problems_are_full (self->problems))
    remedy = g_strdup (_("Remove it."));
  else
    remedy = sm_text_suggest (sm_xml_name (child), known);
  sm_problems_add (self->problems, parent->file, sm_xml_line (child),
                   _("<%s> does not belong in <%s>. %s"), sm_xml_name (child),
                   parent->shape->element, remedy);
  g_hash_table_add (self->broken, (gpointer) parent);
  return NULL;
}

/* Puts rows in the order of the entries that their first field names, one for each. */
static SmList
arrange_rows (SmReader *self, const SmEntry *parent, const SmField *field, SmList rows)
{
  const SmList *owners = &self->pack->of[sm_kind_from_element (field->refers)];
  const char *element = field->shapes[0]->element;
  SmList arranged = { 0 };
  gboolean all_named = TRUE;
  guint n_known;

  if (sm_problems_are_full (self->problems) || sm_inheritance_is_full (self->inheritance))
    return arranged;

  arranged = (SmList){ owners->len, sm_pack_alloc (self->pack, owners->len * sizeof (gpointer)) };
  for (guint i = 0; i < rows.len; i++)
    {
      const SmEntry *row = rows.at[i];
      const SmEntry *owner = *(const SmEntry **) sm_field_address (row->shape->fields, row);

      all_named &= owner != NULL;
      if (owner != NULL && arranged.at[owner->index] != NULL)
        sm_reader_blame (self, row, _("There is already a <%s> for “%s”. Remove one."), element,
                         owner->id);
      else if (owner != NULL)
        arranged.at[owner->index] = row;
    }

  if (owners->len == 0)
    sm_reader_blame (self, parent, _("<%s> needs at least one <%s>."), parent->shape->element,
                     field->refers);
  n_known = sm_inheritance_count_known (self->inheritance, self->top, owners);
  for (guint i = 0; all_named && i < owners->len; i++)
    {
      const char *id = ((const SmEntry *) owners->at[i])->id;

      if (arranged.at[i] == NULL && i >= n_known)
        sm_inheritance_blame (
            self->inheritance, SM_SEVERITY_ERROR, owners->at[i], self->top,
            _("Inherited cards have no <%s> for the new <%s> “%s”. Replace their deck in this file, with <%s %s=\"%s\" …/> on every card."),
            element, field->refers, id, element, field->refers, id);
      else if (arranged.at[i] == NULL)
        sm_reader_blame (self, parent, _("The <%s> for “%s” is missing. Add <%s %s=\"%s\" …/>."),
                         element, id, element, field->refers, id);
    }
  return arranged;
}

/* Starts an entry for each of the child @nodes that belongs to @field, and notes its node in
 * @sources. */
static void
declare_children (SmReader *self,
                  SmEntry *parent,
                  const SmField *field,
                  const GPtrArray *nodes,
                  GHashTable *sources)
{
  g_autoptr (GPtrArray) shapes = g_ptr_array_new ();
  g_autoptr (GPtrArray) children = g_ptr_array_new ();

  sm_field_list_shapes (field, shapes);
  for (guint i = 0; i < nodes->len * shapes->len; i++)
    {
      xmlNode *node = nodes->pdata[i / shapes->len];
      const SmShape *shape = shapes->pdata[i % shapes->len];
      const SmEntry *first = NULL;
      SmEntry *child;

      if (!g_str_equal (shape->element, sm_xml_name (node)))
        continue;

      child = sm_pack_alloc (self->pack, shape->size);
      child->index = children->len;
      child->parent = parent;
      if (sm_reader_declare (self, child, shape, node, parent->file) && child->id != NULL)
        first = sm_reader_add_local (self, child);
      if (first != NULL)
        sm_reader_blame_duplicate (self, child, first);
      g_ptr_array_add (children, child);
      g_hash_table_insert (sources, child, node);
    }
  if (children->len > 0)
    *(SmList *) sm_field_address (field, parent) = sm_pack_keep_list (self->pack, children);
}

typedef struct
{
  SmReader *reader;
  GHashTable *sources; /* the node of each entry */
} Tree;

/* The walk goes on into the children that this gives @entry. */
static void
declare_within (const SmEntry *entry, gpointer data)
{
  const Tree *tree = data;
  const xmlNode *node = g_hash_table_lookup (tree->sources, entry);
  g_autoptr (GPtrArray) shapes = NULL;
  g_autoptr (GPtrArray) nodes = NULL;

  if (node->children == NULL)
    return;

  shapes = sm_shape_list_children (entry->shape);
  nodes = g_ptr_array_new ();
  for (xmlNode *child = node->children; child != NULL; child = child->next)
    if (sm_reader_is_content (tree->reader, entry, child) &&
        sm_reader_match (tree->reader, entry, child, shapes) != NULL)
      g_ptr_array_add (nodes, child);
  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    if (field->type == SM_FIELD_CHILDREN)
      declare_children (tree->reader, (SmEntry *) entry, field, nodes, tree->sources);
}

static void read_declared (SmReader *self, SmEntry *entry, GHashTable *sources);

static void
read_children (SmReader *self, SmEntry *parent, const SmField *field, GHashTable *sources)
{
  SmList *list = sm_field_address (field, parent);

  for (guint i = 0; i < list->len; i++)
    {
      SmEntry *child = (SmEntry *) list->at[i];

      read_declared (self, child, sources);
      sm_reader_validate (self, child);
      if (g_hash_table_contains (self->broken, child))
        g_hash_table_add (self->broken, parent);
    }

  if (field->refers != NULL)
    *list = arrange_rows (self, parent, field, *list);
  else if (field->required && list->len == 0)
    sm_reader_blame (self, parent, _("<%s> needs at least one <%s>."), parent->shape->element,
                     field->shapes[0]->element);
}

static void
read_declared (SmReader *self, SmEntry *entry, GHashTable *sources)
{
  sm_reader_read_attributes (self, entry, g_hash_table_lookup (sources, entry));
  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    if (field->type == SM_FIELD_CHILDREN)
      read_children (self, entry, field, sources);
  if (entry->shape->finish != NULL)
    entry->shape->finish (entry);
}

/* All that it holds is declared before any is read, as named ones may refer to each other. */
void
sm_reader_read (SmReader *self, SmEntry *entry, xmlNode *node)
{
  g_autoptr (GHashTable) sources = g_hash_table_new (NULL, NULL);

  g_hash_table_insert (sources, entry, node);
  sm_entry_walk (entry, declare_within, &(Tree){ self, sources });
  read_declared (self, entry, sources);
}

/* The die or deck that @problem is about, if a mod has swapped it under the inherited @entry. */
static const SmEntry *
find_swapped_part (const SmReader *self, const SmEntry *entry, const char *problem)
{
  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    {
      const SmEntry *part = field->type == SM_FIELD_REFERENCE
                                ? *(const SmEntry **) sm_field_address (field, entry)
                                : NULL;
      g_autofree char *mention = part != NULL ? g_strdup_printf (_("“%s”"), part->id) : NULL;

      if (part != NULL && part->parent == NULL && strstr (problem, mention) != NULL &&
          sm_inheritance_depth (self->inheritance, part) <
              sm_inheritance_depth (self->inheritance, entry))
        return part;
    }
  return NULL;
}

void
sm_reader_validate (SmReader *self, const SmEntry *entry)
{
  g_autofree char *problem = NULL;
  const SmEntry *part;

  if (entry->shape->find_problem == NULL || g_hash_table_contains (self->broken, entry))
    return;
  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    if (field->type == SM_FIELD_REFERENCE &&
        g_hash_table_contains (self->broken, *(gconstpointer *) sm_field_address (field, entry)))
      return;

  problem = entry->shape->find_problem (entry);
  if (problem == NULL)
    return;

  part = find_swapped_part (self, entry, problem);
  if (part == NULL)
    sm_reader_blame (self, entry, "%s", problem);
  else
    sm_inheritance_blame (
        self->inheritance, SM_SEVERITY_ERROR, part, entry,
        _("This <%s> does not suit the inherited variants that use it. Change it, give it an id of its own, or replace them too. For them: %s"),
        part->shape->element, problem);
}
