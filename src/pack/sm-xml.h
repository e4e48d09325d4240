/* libxml2, set up for files from anywhere: no DOCTYPE, no entities and no network. */
#pragma once

#include "sm-problems.h"

#include <libxml/tree.h>

/* Returns NULL after adding to @problems if the bytes are not a well-formed <pack>. */
xmlDoc *sm_xml_parse (GBytes *bytes, const char *file, SmProblems *problems);

/* The line on which the node starts. */
int sm_xml_line (const xmlNode *node);

static inline const char *
sm_xml_name (const xmlNode *node)
{
  return (const char *) node->name;
}

/* The attribute's value, or the node's text, with each run of white space as one space. */
char *sm_xml_attribute (const xmlNode *node, const char *name);
char *sm_xml_text (const xmlNode *node);

/* The element as XML. */
char *sm_xml_dump (xmlNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
