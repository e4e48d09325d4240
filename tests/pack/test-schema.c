/* Keeps data/schema/pack.xsd in step with the shapes that the reader walks. */
#include "sm-pack-private.h"
#include "sm-test.h"
#include "sm-xml.h"

#include <libxml/xmlschemas.h>
#include <libxml/xpath.h>

#define SCHEMA sm_test_source ("data/schema/pack.xsd")

static int count (xmlDoc *schema, const char *format, ...) G_GNUC_PRINTF (2, 3);

static int
count (xmlDoc *schema, const char *format, ...)
{
  xmlXPathContext *context = xmlXPathNewContext (schema);
  g_autofree char *path = NULL;
  xmlXPathObject *found;
  va_list args;
  int result;

  va_start (args, format);
  path = g_strdup_vprintf (format, args);
  va_end (args);
  g_test_message ("%s", path);
  found = xmlXPathEvalExpression ((const xmlChar *) path, context);
  result = found->nodesetval != NULL ? found->nodesetval->nodeNr : 0;
  xmlXPathFreeObject (found);
  xmlXPathFreeContext (context);
  return result;
}

/* Each element has a type of its own name. */
#define TYPE "/*/*[local-name()='complexType'][@name='%s']"
#define ATTRIBUTE TYPE "/*[local-name()='attribute']"
#define CHILD TYPE "/*/*[local-name()='element']"

#define EFFECT "/*/*[local-name()='group'][@name='effects']/*/*"

static void compare (xmlDoc *schema, const SmShape *shape);

static int
compare_child (xmlDoc *schema, const char *parent, const SmShape *shape)
{
  g_assert_cmpint (count (schema, CHILD "[@name='%s'][@type=@name]", parent, shape->element), ==,
                   1);
  compare (schema, shape);
  return 1;
}

static int
compare_children (xmlDoc *schema, const char *parent, const SmField *field)
{
  int n_children = 0;

  if (field->shapes == sm_effect_shapes)
    {
      g_assert_cmpint (count (schema, TYPE "/*/*[@ref='effects']", parent), ==, 1);
      return 0;
    }

  for (guint i = 0; field->shapes != NULL && field->shapes[i] != NULL; i++)
    n_children += compare_child (schema, parent, field->shapes[i]);
  for (guint i = 0; field->shapes == NULL && sm_methods[i] != NULL; i++)
    if (sm_methods[i]->card != NULL)
      n_children += compare_child (schema, parent, &sm_methods[i]->card->shape);
  return n_children;
}

static void
compare (xmlDoc *schema, const SmShape *shape)
{
  const char *name = shape->element;
  int n_attributes = shape->named ? 2 : 0;
  int n_children = shape->named;

  g_assert_cmpint (count (schema, ATTRIBUTE "[@name='id'][not(@use)][../*/@name='name']", name), ==,
                   shape->named);
  if (shape->named)
    g_assert_cmpint (count (schema, CHILD "[@name='name']", name), ==, 1);
  for (const SmField *field = shape->fields; field->name != NULL; field++)
    {
      /* A list may be left out where the pack declares nothing for it to count. */
      gboolean required = field->required && g_strcmp0 (field->name, "defences") != 0;

      if (field->type == SM_FIELD_CHILDREN)
        {
          n_children += compare_children (schema, name, field);
          continue;
        }
      n_attributes++;
      g_assert_cmpint (count (schema, ATTRIBUTE "[@name='%s'][%s(@use='required')]", name,
                              field->name, required ? "" : "not"),
                       ==, 1);
      if (field->type == SM_FIELD_TEXT && !g_str_equal (field->name, "extends"))
        {
          g_assert_cmpint (count (schema, CHILD "[@name='%s']", name, field->name), ==, 1);
          n_children++;
        }
      for (guint i = 0; field->type == SM_FIELD_KEYWORD && field->keywords[i] != NULL; i++)
        g_assert_cmpint (
            count (schema, "/*/*[@name='%s']//*[@value='%s']", field->name, field->keywords[i]), ==,
            1);
    }
  for (SmKind kind = 0; shape == &sm_pack_shape && kind < SM_N_KINDS; kind++)
    n_children += kind == SM_KIND_VARIANT ? 1 : compare_child (schema, name, sm_kind_shape (kind));
  g_assert_cmpint (count (schema, ATTRIBUTE, name), ==, n_attributes);
  g_assert_cmpint (count (schema, CHILD, name), ==, n_children);
}

static void
test_matches_the_reader (void)
{
  g_autoptr (xmlDoc) schema = xmlReadFile (SCHEMA, NULL, XML_PARSE_NONET);
  int n_methods = 0;
  int n_effects = 0;

  compare (schema, &sm_pack_shape);
  for (guint i = 0; sm_methods[i] != NULL; i++)
    n_methods += compare_child (schema, "variants", &sm_methods[i]->shape);
  g_assert_cmpint (count (schema, CHILD, "variants"), ==, n_methods);

  for (; sm_effect_shapes[n_effects] != NULL; n_effects++)
    {
      g_assert_cmpint (
          count (schema, EFFECT "[@name='%s'][@type=@name]", sm_effect_shapes[n_effects]->element),
          ==, 1);
      compare (schema, sm_effect_shapes[n_effects]);
    }
  g_assert_cmpint (count (schema, EFFECT), ==, n_effects);
}

static void
test_validates (void)
{
  g_autofree char *typed =
      sm_test_mod_xml ("<item id='a' heals=' +1' consumable='YES'/><die id='b' faces='−1, 2'/>");
  g_autofree char *misspelt = sm_test_mod_xml ("<item id='a' heels='1'/>");
  const char *const good[] = { SM_TEST_REFERENCE,
                               sm_test_source ("data/packs/shipmate.xml"),
                               sm_test_source ("data/packs/lighthouse.xml"),
                               sm_test_source ("data/packs/ideas.xml"),
                               sm_test_source ("tests/reference/mechanics.xml"),
                               sm_test_source ("tests/reference/evening.xml"),
                               sm_test_write ("typed.xml", typed) };
  xmlSchemaParserCtxt *parser = xmlSchemaNewParserCtxt (SCHEMA);
  xmlSchema *schema = xmlSchemaParse (parser);
  xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt (schema);

  g_assert_nonnull (schema);
  for (guint i = 0; i < G_N_ELEMENTS (good); i++)
    g_assert_cmpint (xmlSchemaValidateFile (validator, good[i], 0), ==, 0);
  g_assert_cmpint (xmlSchemaValidateFile (validator, sm_test_write ("bad.xml", misspelt), 0), >, 0);
  xmlSchemaFreeValidCtxt (validator);
  xmlSchemaFree (schema);
  xmlSchemaFreeParserCtxt (parser);
}

static void
test_pack_may_name_it (void)
{
  const char *xml =
      "<pack xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' xsi:noNamespaceSchemaLocation='pack.xsd'"
      " format='1' id='a' extends='shipmate'/>";
  g_autoptr (SmPack) pack = sm_test_pack (sm_test_write ("a.xml", xml));

  g_assert_cmpstr (pack->entry.id, ==, "a");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/pack/schema/matches-the-reader", test_matches_the_reader);
  g_test_add_func ("/pack/schema/validates", test_validates);
  g_test_add_func ("/pack/schema/pack-may-name-it", test_pack_may_name_it);
  return g_test_run ();
}
