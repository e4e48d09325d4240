#include "sm-xml.h"

#include "sm-limits.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

enum
{
  MOST_ATTRIBUTES = 200,
  MOST_MARKUP = 600000 /* more than 4 MB of real entries can hold */
};

typedef struct
{
  const char *file;
  SmProblems *problems;
  gboolean failed;
  guint n_elements;
} Parse;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlParserCtxt, xmlFreeParserCtxt)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlOutputBuffer, xmlOutputBufferClose)

/* The parser's members are deprecated for accessors that Debian 12 does not have yet. */
#if LIBXML_VERSION < 21400
#define xmlCtxtGetPrivate(parser) ((parser)->_private)
#define xmlCtxtSetPrivate(parser, data) ((parser)->_private = (data))
#define xmlCtxtGetSaxHandler(parser) ((parser)->sax)
#endif
#if LIBXML_VERSION < 21500
#define xmlCtxtGetNode(parser) ((parser)->node)
#endif

static void
on_doctype (void *context, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  xmlParserCtxt *parser = context;
  Parse *parse = xmlCtxtGetPrivate (parser);

  sm_problems_add (parse->problems, parse->file, xmlSAX2GetLineNumber (parser),
                   _("A pack may not have a DOCTYPE. Remove it."));
  parse->failed = TRUE;
  xmlStopParser (parser);
}

/* The commonest slips in plain words, by libxml2's codes for them. */
static const struct
{
  xmlParserErrors codes[3];
  const char *remedy;
} slips[] = {
  { { XML_ERR_NAME_REQUIRED, XML_ERR_ENTITYREF_NO_NAME, XML_ERR_ENTITYREF_SEMICOL_MISSING },
    N_("An & or a < stands alone here, or the tag before has no end. In text, write & as &amp; and < as &lt;.") },
  { { XML_ERR_ATTRIBUTE_NOT_STARTED, XML_ERR_ATTRIBUTE_WITHOUT_VALUE },
    N_("A value is not in straight quotes. Write name=\"value\", without curly quotes.") },
  { { XML_ERR_LT_IN_ATTRIBUTE },
    N_("A value holds a <, or the one before has no closing quote. Write < as &lt; or, in a formula, turn the comparison round: b > a.") },
  { { XML_ERR_SPACE_REQUIRED },
    N_("A quote is missing, curly or one too many. Write each attribute as name=\"value\", with spaces between them, and a quote inside a value as &quot; or &apos;.") },
  { { XML_ERR_GT_REQUIRED },
    N_("This tag, or the one before, has no end. Finish it with /> or >.") },
  { { XML_ERR_ATTRIBUTE_REDEFINED }, N_("This tag has an attribute twice. Remove one.") },
  { { XML_ERR_UNDECLARED_ENTITY },
    N_("XML does not know this &name;. Type the character itself, or its number: &nbsp; is &#160;.") },
  { { XML_ERR_INVALID_CHAR, XML_ERR_INVALID_ENCODING },
    N_("This line has a control character, or one in another encoding. Delete it, or save as UTF-8.") },
  { { XML_ERR_HYPHEN_IN_COMMENT, XML_ERR_COMMENT_NOT_FINISHED },
    N_("A comment must end with -->, and cannot hold two hyphens in a row.") },
  { { XML_ERR_DOCUMENT_END },
    N_("This stands outside the pack. Put everything between <pack …> and </pack>.") },
};

static char *
explain (const xmlError *error)
{
  g_autofree char *cause = g_strstrip (g_strdup (error->message != NULL ? error->message : ""));

  if (error->code == XML_ERR_TAG_NAME_MISMATCH || error->code == XML_ERR_TAG_NOT_FINISHED)
    return g_strdup_printf (
        _("<%s> on line %d is not closed. End the tag with />, or add </%s> after what it holds."),
        error->str1, error->int1, error->str1);
  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    for (guint j = 0; j < G_N_ELEMENTS (slips[i].codes); j++)
      if ((int) slips[i].codes[j] == error->code)
        return g_strdup (_(slips[i].remedy));
  return g_strdup_printf (_("This is not well-formed XML: %s."), cause);
}

/* Only the first error counts: the rest are the parser losing its way after it. */
static void
on_error (void *data, const xmlError *error)
{
  Parse *parse = data;
  g_autofree char *remedy = NULL;

  if (parse->failed || error->level < XML_ERR_ERROR)
    return;
  parse->failed = TRUE;
  remedy = explain (error);
  sm_problems_add (parse->problems, parse->file,
                   MAX (error->code == XML_ERR_TAG_NAME_MISMATCH ? error->int1 : error->line, 1),
                   "%s", remedy);
}

/* libxml2 notes the line where a start tag ends, in 16 bits. People look where it begins, which is
 * further back than xmlCtxtGetInputWindow() reaches. */
static void
on_element (void *context,
            const xmlChar *name,
            const xmlChar *prefix,
            const xmlChar *uri,
            int n_namespaces,
            const xmlChar **namespaces,
            int n_attributes,
            int n_defaulted,
            const xmlChar **attributes)
{
  xmlParserCtxt *parser = context;
  Parse *parse = xmlCtxtGetPrivate (parser);
  int line = xmlSAX2GetLineNumber (parser);
  xmlNode *node;

  for (const xmlChar *p = parser->input->cur; p > parser->input->base && *p != '<'; p--)
    line -= *p == '\n';
  xmlSAX2StartElementNs (context, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                         n_defaulted, attributes);
  node = xmlCtxtGetNode (parser);
  if (node == NULL)
    return;
  node->_private = GINT_TO_POINTER (line);
  node->psvi = GUINT_TO_POINTER (++parse->n_elements);
}

/* libxml2 compares each attribute of a tag with every other before any handler can stop it, and
 * spends up to 300 bytes a node. No value may hold a <, so a tag's attributes are each =" since
 * the last one. Zeros are UTF-16's. */
static gboolean
check_markup (const char *data, gsize size, const Parse *parse)
{
  int line = 1;
  int tag_line = 1;
  int in_tag = 0;
  int in_all = 0;
  char previous = '\0';

  for (gsize i = 0; i < size && in_tag <= MOST_ATTRIBUTES; i++)
    {
      line += data[i] == '\n';
      in_tag += previous == '=' && (data[i] == '"' || data[i] == '\'');
      if (data[i] == '<')
        {
          in_all += in_tag + 1;
          in_tag = 0;
          tag_line = line;
        }
      if (data[i] != '\0' && !g_ascii_isspace (data[i]))
        previous = data[i];
    }

  if (in_tag > MOST_ATTRIBUTES)
    sm_problems_add (parse->problems, parse->file, tag_line,
                     _("The limit is %d attributes in one tag. Remove some."), MOST_ATTRIBUTES);
  /* A larger text is a game's own copy of several files, which have each passed. */
  else if (in_all > MOST_MARKUP && size <= SM_MAX_PACK_BYTES)
    sm_problems_add (parse->problems, parse->file, 1,
                     _("The limit is %d tags and attributes in a pack. Remove some."),
                     MOST_MARKUP);
  else
    return TRUE;
  return FALSE;
}

xmlDoc *
sm_xml_parse (GBytes *bytes, const char *file, SmProblems *problems)
{
  g_autoptr (xmlParserCtxt) parser = NULL;
  g_autoptr (xmlDoc) doc = NULL;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  Parse parse = { file, problems, FALSE, 0 };
  xmlSAXHandler *handler;
  const xmlNode *root;

  if (!check_markup (data, size, &parse))
    return NULL;

  /* This must come before any use by a second thread, and does nothing after the first call. */
  xmlInitParser ();
  parser = xmlNewParserCtxt ();
  xmlCtxtSetPrivate (parser, &parse);
  handler = (xmlSAXHandler *) xmlCtxtGetSaxHandler (parser);
  handler->internalSubset = on_doctype;
  handler->startElementNs = on_element;

  /* The handler is the thread's, as encoding errors do not pass through the parser's own. */
  xmlSetStructuredErrorFunc (&parse, (xmlStructuredErrorFunc) on_error);
  if (size > 0)
    doc = xmlCtxtReadMemory (parser, data, (int) size, NULL, NULL,
                             XML_PARSE_NONET | XML_PARSE_BIG_LINES);
  xmlSetStructuredErrorFunc (NULL, NULL);
  if (parse.failed)
    return NULL;

  root = xmlDocGetRootElement (doc);
  if (root == NULL || !g_str_equal (sm_xml_name (root), "pack"))
    {
      sm_problems_add (problems, file, root != NULL ? sm_xml_line (root) : 1,
                       _("This is not a pack. A pack starts with <pack format=\"1\" id=\"…\">."));
      return NULL;
    }
  return g_steal_pointer (&doc);
}

int
sm_xml_line (const xmlNode *node)
{
  return node->_private != NULL ? GPOINTER_TO_INT (node->_private) : (int) xmlGetLineNo (node);
}

guint
sm_xml_ordinal (const xmlNode *node)
{
  return GPOINTER_TO_UINT (node->psvi);
}

static char *
take_tidied (xmlChar *raw)
{
  g_autoptr (GString) text = NULL;

  if (raw == NULL)
    return NULL;

  text = g_string_new (NULL);
  for (const char *p = (const char *) raw; *p != '\0'; p++)
    if (!g_ascii_isspace (*p))
      g_string_append_c (text, *p);
    else if (!g_ascii_isspace (p[1]))
      g_string_append_c (text, ' ');
  xmlFree (raw);
  return sm_text_trim (text->str);
}

char *
sm_xml_attribute (const xmlNode *node, const char *name)
{
  return take_tidied (xmlGetNoNsProp (node, (const xmlChar *) name));
}

char *
sm_xml_text (const xmlNode *node)
{
  return take_tidied (xmlNodeGetContent (node));
}

char *
sm_id_from_name (const char *element, const char *name)
{
  gboolean is_in_formulas = g_str_equal (element, "counter") || g_str_equal (element, "pool");
  g_autofree char *folded = sm_text_fold (name);
  GString *id = g_string_new (NULL);
  gboolean has_gap = FALSE;

  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isalnum (c) || g_unichar_ismark (c))
        {
          if (has_gap && id->len > 0)
            g_string_append_c (id, is_in_formulas ? '_' : '-');
          g_string_append_unichar (id, c);
          has_gap = FALSE;
        }
      else
        has_gap |= c != '\'' && c != 0x2019;
    }
  return g_string_free (id, FALSE);
}

/* An <under> is known by what it is for, so that a mod's can replace it. */
static char *
identify_under (const xmlNode *node)
{
  g_autofree char *mission = sm_xml_attribute (node, "mission");
  g_autofree char *variant = sm_xml_attribute (node, "variant");

  return g_strconcat (mission != NULL ? mission : "", "/", variant, NULL);
}

char *
sm_xml_id (const xmlNode *node)
{
  char *id = g_str_equal (sm_xml_name (node), "under") ? identify_under (node)
                                                       : sm_xml_attribute (node, "id");
  g_autofree char *name = id == NULL ? sm_xml_attribute (node, "name") : NULL;

  return name != NULL ? sm_id_from_name (sm_xml_name (node), name) : id;
}

/* How early the user's list of languages has that of the @tag; G_MAXINT if it does not. */
static int
rank_language (const xmlAttr *tag)
{
  g_autofree char *locale = g_strdelimit (sm_xml_text ((const xmlNode *) tag), "-", '_');
  const char *const *wanted = g_get_language_names ();
  int rank = sm_text_find (locale, wanted);

  /* Untranslated text is English, so a reader who ranks English higher wants that. */
  return rank < 0 || (guint) sm_text_find ("en", wanted) < (guint) rank ? G_MAXINT : rank;
}

xmlNode *
sm_xml_find_translation (const xmlNode *node, const char *name)
{
  xmlNode *best = NULL;
  int best_rank = G_MAXINT;

  for (xmlNode *child = node->children; child != NULL; child = child->next)
    {
      const xmlAttr *tag =
          xmlStrEqual (child->name, (const xmlChar *) name) ? sm_xml_language (child) : NULL;
      int rank = tag != NULL ? rank_language (tag) : G_MAXINT;

      if (rank < best_rank)
        {
          best = child;
          best_rank = rank;
        }
    }
  return best;
}

char *
sm_xml_dump (xmlNode *node)
{
  g_autoptr (xmlOutputBuffer) output = xmlAllocOutputBuffer (NULL);

  /* Without a stated encoding, libxml2 writes every accent in an attribute as a number. */
  if (node->doc->encoding == NULL)
    node->doc->encoding = xmlStrdup ((const xmlChar *) "UTF-8");
  xmlNodeDumpOutput (output, node->doc, node, 0, 0, NULL);
  return g_strdup ((const char *) xmlOutputBufferGetContent (output));
}
