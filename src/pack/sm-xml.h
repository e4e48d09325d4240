/* libxml2, set up for files from anywhere: no DOCTYPE, no entities and no network. */
#pragma once

#include "sm-problems.h"

#include <libxml/tree.h>

/* Returns NULL after adding to any @problems if the bytes are not a well-formed <pack>. */
xmlDoc *sm_xml_parse (GBytes *bytes, const char *file, SmProblems *problems);

/* The line on which the node starts. */
int sm_xml_line (const xmlNode *node);

/* Where a parsed element stands among all those of its file, from 1. */
guint sm_xml_ordinal (const xmlNode *node);

static inline const char *
sm_xml_name (const xmlNode *node)
{
  return (const char *) node->name;
}

/* The attribute's value, or the node's text, with each run of white space as one space. */
char *sm_xml_attribute (const xmlNode *node, const char *name);
char *sm_xml_text (const xmlNode *node);

/* An element's id, which may be left to follow from its name. NULL if it has neither. */
char *sm_xml_id (const xmlNode *node);

/* "Oda's key" makes "odas-key". What formulas name has _ for the hyphen. */
char *sm_id_from_name (const char *element, const char *name);

/* The xml:lang of a translation; NULL for any other node. */
static inline const xmlAttr *
sm_xml_language (const xmlNode *node)
{
  return xmlHasNsProp (node, (const xmlChar *) "lang", XML_XML_NAMESPACE);
}

/* The child that has the attribute @name in the user's language, or NULL. */
xmlNode *sm_xml_find_translation (const xmlNode *node, const char *name);

/* The element as XML. */
char *sm_xml_dump (xmlNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
