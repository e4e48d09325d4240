#include "sm-edit.h"

#include "sm-phrase.h"
#include "sm-text.h"
#include "sm-xml.h"

#include <libxml/parser.h>

#define XML(text) ((const xmlChar *) (text))

struct SmEdit
{
  SmPack *pack;
  xmlDoc *doc;
};

SmEdit *
sm_edit_new (SmPack *pack, GBytes *text)
{
  g_autoptr (SmProblems) none = sm_problems_new ();
  SmEdit *self = g_new (SmEdit, 1);

  *self = (SmEdit){ sm_pack_ref (pack), sm_xml_parse (text, "", none) };
  return self;
}

void
sm_edit_free (SmEdit *self)
{
  sm_pack_unref (self->pack);
  xmlFreeDoc (self->doc);
  g_free (self);
}

GBytes *
sm_edit_finish (SmEdit *self)
{
  xmlChar *text;
  int length;

  xmlDocDumpMemoryEnc (self->doc, &text, &length, "UTF-8");
  return g_bytes_new_with_free_func (text, (gsize) length, xmlFree, text);
}

static gboolean
is_translation (const xmlNode *node)
{
  return xmlHasNsProp (node, XML ("lang"), XML_XML_NAMESPACE) != NULL;
}

/* Adds @node after @sibling, on a line of its own with the same indent. */
static xmlNode *
add_after (xmlNode *sibling, xmlNode *node)
{
  const char *space = sibling->prev != NULL && xmlIsBlankNode (sibling->prev)
                          ? strrchr ((const char *) sibling->prev->content, '\n')
                          : NULL;

  xmlAddNextSibling (sibling, node);
  xmlAddPrevSibling (node, xmlNewText (XML (space != NULL ? space : "\n  ")));
  return node;
}

static xmlNode *
append (xmlNode *parent, xmlNode *node)
{
  gboolean is_root = xmlDocGetRootElement (node->doc) == parent;

  if (xmlLastElementChild (parent) != NULL)
    return add_after (xmlLastElementChild (parent), node);

  xmlAddChild (parent, xmlNewText (XML (is_root ? "\n  " : "\n    ")));
  xmlAddChild (parent, node);
  xmlAddChild (parent, xmlNewText (XML (is_root ? "\n" : "\n  ")));
  return node;
}

static xmlNode *
find_in (xmlNode *parent, const SmEntry *entry)
{
  for (xmlNode *child = xmlFirstElementChild (parent); child != NULL;
       child = xmlNextElementSibling (child))
    {
      g_autofree char *id = sm_xml_attribute (child, "id");
      xmlNode *within =
          g_str_equal (sm_xml_name (child), "variants") ? find_in (child, entry) : NULL;

      if (within != NULL)
        return within;
      if (id != NULL && g_str_equal (sm_xml_name (child), entry->shape->element) &&
          sm_text_equal (id, entry->id))
        return child;
    }
  return NULL;
}

static xmlNode *
parse_element (SmEdit *self, const char *xml)
{
  g_autoptr (xmlDoc) fragment =
      xmlReadMemory (xml, (int) strlen (xml), NULL, "UTF-8", XML_PARSE_NONET);

  return xmlDocCopyNode (xmlDocGetRootElement (fragment), self->doc, TRUE);
}

/* Adds the entry, as the pack has it, to the end of the file or of its last <variants>. */
static xmlNode *
import (SmEdit *self, SmKind kind, const SmEntry *entry)
{
  xmlNode *root = xmlDocGetRootElement (self->doc);
  xmlNode *parent = kind == SM_KIND_VARIANT ? xmlLastElementChild (root) : root;

  while (parent != NULL && parent != root && !g_str_equal (sm_xml_name (parent), "variants"))
    parent = xmlPreviousElementSibling (parent);
  if (parent == NULL)
    parent = append (root, xmlNewDocNode (self->doc, NULL, XML ("variants"), NULL));
  return append (parent, parse_element (self, sm_pack_entry_xml (self->pack, entry)));
}

static xmlNode *
locate (SmEdit *self, SmPlace place)
{
  const SmEntry *entry = self->pack->of[place.kind].at[place.index];
  xmlNode *node = find_in (xmlDocGetRootElement (self->doc), entry);

  if (node == NULL)
    node = import (self, place.kind, entry);
  for (guint level = 0; level < place.depth; level++)
    {
      guint position = 0;

      node = xmlFirstElementChild (node);
      while (is_translation (node) || position++ < place.path[level])
        node = xmlNextElementSibling (node);
    }
  return place.child != NULL ? find_in (node, place.child) : node;
}

static void
remove_node (xmlNode *node)
{
  xmlNode *indent = node->prev != NULL && xmlIsBlankNode (node->prev) ? node->prev : NULL;

  xmlUnlinkNode (indent);
  xmlFreeNode (indent);
  xmlUnlinkNode (node);
  xmlFreeNode (node);
}

/* Translations of the old words would hide the new ones, so they go. */
static void
set (xmlNode *node, const char *attribute, const char *value)
{
  xmlNode *next;

  if (*value != '\0')
    xmlSetProp (node, XML (attribute), XML (value));
  else
    xmlUnsetProp (node, XML (attribute));

  for (xmlNode *child = xmlFirstElementChild (node); child != NULL; child = next)
    {
      next = xmlNextElementSibling (child);
      if (is_translation (child) && g_str_equal (sm_xml_name (child), attribute))
        remove_node (child);
    }
}

void
sm_edit_set (SmEdit *self, SmPlace place, const char *attribute, const char *value)
{
  set (locate (self, place), attribute, value);
}

void
sm_edit_remove (SmEdit *self, SmPlace place)
{
  remove_node (locate (self, place));
}

void
sm_edit_copy_card (SmEdit *self, SmPlace place)
{
  xmlNode *card = locate (self, place);

  set (add_after (card, xmlDocCopyNode (card, self->doc, TRUE)), "copies", "1");
}

void
sm_edit_add_card (SmEdit *self, const SmDeck *deck, const char *xml, int copies)
{
  xmlNode *card = parse_element (self, xml);

  set (card, "copies", copies != 1 ? SM_NUMBER (copies) : "");
  append (locate (self, (SmPlace){ SM_KIND_DECK, .index = deck->entry.index }), card);
}

void
sm_edit_empty_deck (SmEdit *self, const SmDeck *deck)
{
  for (guint i = 0; i < deck->cards.len; i++)
    sm_edit_remove (self, (SmPlace){ SM_KIND_DECK, deck->entry.index, .depth = 1 });
}

/* Adds the entry again, as "ID-2" and "Name 2" or with the first number that is free. */
static xmlNode *
copy_entry (SmEdit *self, SmKind kind, const SmEntry *entry)
{
  for (int number = 2;; number++)
    {
      g_autofree char *id = g_strdup_printf ("%s-%d", entry->id, number);
      g_autofree char *name = g_strdup_printf ("%s %d", entry->name, number);

      if (sm_pack_lookup (self->pack, kind, id) == NULL)
        {
          xmlNode *copy = import (self, kind, entry);

          set (copy, "id", id);
          set (copy, "name", name);
          return copy;
        }
    }
}

void
sm_edit_copy_variant (SmEdit *self, const SmVariant *variant)
{
  xmlNode *copy = copy_entry (self, SM_KIND_VARIANT, &variant->entry);

  for (const SmField *field = variant->entry.shape->fields; field->name != NULL; field++)
    {
      const SmEntry *part = field->type == SM_FIELD_REFERENCE
                                ? *(const SmEntry **) sm_field_address (field, variant)
                                : NULL;
      g_autofree char *id =
          part != NULL ? sm_xml_attribute (
                             copy_entry (self, sm_kind_from_element (field->refers), part), "id")
                       : NULL;

      if (id != NULL)
        set (copy, field->name, id);
    }
}
