#include "sm-element.h"

#include "sm-text.h"

#include <libxml/chvalid.h>

#define XML(text) ((const xmlChar *) (text))

static gboolean
is_root (const xmlNode *node)
{
  return node->parent->type != XML_ELEMENT_NODE;
}

static const SmShape *
match_in_field (const SmField *field, const char *element)
{
  g_autoptr (GPtrArray) shapes = g_ptr_array_new ();

  sm_field_list_shapes (field, shapes);
  for (guint i = 0; i < shapes->len; i++)
    if (g_str_equal (((const SmShape *) shapes->pdata[i])->element, element))
      return shapes->pdata[i];
  return NULL;
}

/* The shape of @child within an element of the shape @outer, and the @field that holds it. */
static const SmShape *
match (const SmShape *outer, const xmlNode *child, const SmField **field)
{
  const char *element = sm_xml_name (child);

  *field = NULL;
  if (outer == NULL || child->type != XML_ELEMENT_NODE || child->ns != NULL)
    return NULL;
  if (outer == &sm_pack_shape && g_str_equal (element, sm_variants_shape.element))
    return &sm_variants_shape;
  if (outer == &sm_pack_shape && sm_kind_from_element (element) < SM_N_KINDS)
    return sm_kind_shape (sm_kind_from_element (element));
  for (guint i = 0; outer == &sm_variants_shape && sm_methods[i] != NULL; i++)
    if (g_str_equal (element, sm_methods[i]->shape.element))
      return &sm_methods[i]->shape;

  for (const SmField *own = outer->fields; own->name != NULL; own++)
    {
      const SmShape *shape = own->type == SM_FIELD_CHILDREN ? match_in_field (own, element) : NULL;

      if (shape != NULL)
        {
          *field = own;
          return shape;
        }
    }
  return NULL;
}

const SmShape *
sm_element_shape (const xmlNode *self)
{
  const SmField *field;

  return is_root (self) ? &sm_pack_shape : match (sm_element_shape (self->parent), self, &field);
}

const SmField *
sm_element_field (const xmlNode *self)
{
  const SmField *field = NULL;

  if (!is_root (self))
    match (sm_element_shape (self->parent), self, &field);
  return field;
}

xmlNode *
sm_element_top (const xmlNode *self)
{
  while (sm_element_field (self) != NULL)
    self = self->parent;
  return (xmlNode *) self;
}

SmKind
sm_element_kind (const xmlNode *self)
{
  const xmlNode *top = sm_element_top (self);

  return is_root (top) || is_root (top->parent) ? sm_kind_from_element (sm_xml_name (top))
                                                : SM_KIND_VARIANT;
}

GPtrArray *
sm_element_list (const xmlNode *self, const SmField *field)
{
  const SmShape *shape = sm_element_shape (self);
  GPtrArray *children = g_ptr_array_new ();
  const SmField *holder;

  for (xmlNode *child = self->children; child != NULL; child = child->next)
    if (match (shape, child, &holder) != NULL && (field == NULL || field == holder))
      g_ptr_array_add (children, child);
  return children;
}

static void
walk (xmlNode *node, const SmShape *shape, SmElementFunc visit, gpointer data)
{
  const SmField *field;

  if (shape == NULL)
    return;
  visit (node, shape, data);
  for (xmlNode *child = node->children; child != NULL; child = child->next)
    walk (child, match (shape, child, &field), visit, data);
}

void
sm_element_walk (xmlNode *self, SmElementFunc visit, gpointer data)
{
  walk (self, sm_element_shape (self), visit, data);
}

char *
sm_element_get (const xmlNode *self, const char *attribute)
{
  const xmlNode *translation = sm_xml_find_translation (self, attribute);
  char *value =
      translation != NULL ? sm_xml_text (translation) : sm_xml_attribute (self, attribute);

  return value != NULL ? value : g_strdup ("");
}

char *
sm_element_name (const xmlNode *self)
{
  g_autofree char *name = sm_element_get (self, "name");

  return *name != '\0' ? g_steal_pointer (&name) : sm_element_get (self, "id");
}

gboolean
sm_element_has_id (const xmlNode *self, const char *id)
{
  g_autofree char *own = sm_xml_id (self);

  return own != NULL && sm_text_equal (own, id);
}

/* libxml2 would write what it then refuses to read. */
static char *
make_writable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) writable = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (writable, c >= ' ' && xmlIsCharQ (c) ? c : ' ');
    }
  return sm_text_trim (writable->str);
}

void
sm_element_set (xmlNode *self, const char *attribute, const char *value)
{
  g_autofree char *writable = make_writable (value);
  /* An id that was left to follow from the old name is written out. */
  g_autofree char *id =
      g_str_equal (attribute, "name") && self->parent != NULL && sm_element_shape (self)->named
          ? sm_xml_id (self)
          : NULL;
  xmlNode *next;

  if (id != NULL)
    xmlSetProp (self, XML ("id"), XML (id));
  if (*writable != '\0')
    {
      xmlSetProp (self, XML (attribute), XML (writable));
      return;
    }
  xmlUnsetProp (self, XML (attribute));
  for (xmlNode *child = xmlFirstElementChild (self); child != NULL; child = next)
    {
      next = xmlNextElementSibling (child);
      if (sm_xml_language (child) != NULL && g_str_equal (sm_xml_name (child), attribute))
        sm_element_remove (child);
    }
}

gboolean
sm_element_retranslate (xmlNode *self, const char *attribute, const char *value)
{
  xmlNode *translation = sm_xml_find_translation (self, attribute);
  g_autofree char *writable = make_writable (value);

  if (translation == NULL)
    return FALSE;
  xmlNodeSetContent (translation, NULL);
  xmlNodeAddContent (translation, XML (writable));
  if (*writable == '\0')
    sm_element_remove (translation);
  return TRUE;
}

/* A line break, and the indent of what is @inward levels inside @node. */
static xmlNode *
make_indent (const xmlNode *node, int inward)
{
  const char *own = node->prev != NULL && xmlIsBlankNode (node->prev)
                        ? strrchr ((const char *) node->prev->content, '\n')
                        : NULL;
  g_autofree char *space = NULL;

  if (own == NULL && !is_root (node))
    return make_indent (node->parent, inward + 1);
  space = g_strdup_printf ("%s%*s", own != NULL ? own : "\n", 2 * inward, "");
  return xmlNewDocText (node->doc, XML (space));
}

xmlNode *
sm_element_add_after (xmlNode *sibling, xmlNode *node)
{
  xmlAddNextSibling (sibling, node);
  xmlAddPrevSibling (node, make_indent (sibling, 0));
  return node;
}

xmlNode *
sm_element_append (xmlNode *parent, xmlNode *node)
{
  if (xmlLastElementChild (parent) != NULL)
    return sm_element_add_after (xmlLastElementChild (parent), node);
  if (parent->last != NULL && xmlIsBlankNode (parent->last))
    sm_element_remove (parent->last);
  xmlAddChild (parent, make_indent (parent, 1));
  xmlAddChild (parent, node);
  xmlAddChild (parent, make_indent (parent, 0));
  return node;
}

void
sm_element_swap (xmlNode *first, xmlNode *second)
{
  xmlNode *marker = xmlNewDocComment (first->doc, XML (""));

  xmlReplaceNode (first, marker);
  xmlReplaceNode (second, first);
  xmlReplaceNode (marker, second);
  xmlFreeNode (marker);
}

void
sm_element_remove (xmlNode *self)
{
  xmlNode *indent = self->prev != NULL && xmlIsBlankNode (self->prev) ? self->prev : NULL;

  xmlUnlinkNode (indent);
  xmlFreeNode (indent);
  xmlUnlinkNode (self);
  xmlFreeNode (self);
}
