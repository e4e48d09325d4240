/* The generated pack.xsd, as an XML editor would use it. */
#include "sm-pack-private.h"
#include "sm-test.h"
#include "sm-xml.h"

#include <libxml/xmlschemas.h>

#define SCHEMA g_test_get_filename (G_TEST_BUILT, "..", "data", "schema", "pack.xsd", NULL)

static void
test_offers_keywords (void)
{
  g_autofree char *schema = sm_test_read_text (SCHEMA);

  sm_assert_contains (schema, "<xs:enumeration value='party'/>");
}

static void
test_validates (void)
{
  g_autofree char *typed =
      sm_test_mod_xml ("<item id='a' heals=' +1' consumable='YES'/><die id='b' faces='−1, 2'/>");
  static const char *const bad[] = { "<item id='a' heels='1'/>", "<item id='a' heals='much'/>",
                                     "<skill id='a'/>", "<item id='a'><scene/></item>" };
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
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autofree char *xml = sm_test_mod_xml (bad[i]);

      g_assert_cmpint (xmlSchemaValidateFile (validator, sm_test_write ("bad.xml", xml), 0), >, 0);
    }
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
  g_test_add_func ("/pack/schema/offers-keywords", test_offers_keywords);
  g_test_add_func ("/pack/schema/validates", test_validates);
  g_test_add_func ("/pack/schema/pack-may-name-it", test_pack_may_name_it);
  return g_test_run ();
}
