/* The forms in which people type and save a pack. */
#include "sm-test.h"

static char *
fingerprint (const SmPack *pack)
{
  GString *text = g_string_new (NULL);

  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    for (guint i = 0; i < pack->of[kind].len; i++)
      sm_entry_fingerprint (pack->of[kind].at[i], text);
  return g_string_free (text, FALSE);
}

static SmPack *
parse (const char *xml, gsize length)
{
  g_autoptr (GError) error = NULL;
  SmPack *pack = sm_pack_parse (xml, length, "pack.xml", &error);

  g_assert_no_error (error);
  return pack;
}

static void
test_same_meaning (void)
{
  static const char *const forms[][2] = {
    { "2 4 2", "2,4,2" },
    { "2 4 2", " 2, +4 ,\n\t2, " },
    { "2 4 2", "2\u00A04; 02" },
    { "-1", "−1" },
    { "-1", "–1" },
    { "\"true\"", "\"TRUE\"" },
    { "\"true\"", "'Yes'" },
    { "blank open", "Blank, OPEN" },
    { "success failure", "Success,FAILURE" },
    { "attribute=\"vision\"", "attribute=\" VISION \"" },
    { "to=\"home\"", "to=\"Home\"" },
    { "profession=\"scout\"", "profession=\"Scout\"" },
    { "handgun throwing", "Handgun, Throwing" },
    { "\n", "\r\n" },
    { "<?xml", "\uFEFF<?xml" },
    { "</deck>", "<!-- more --></deck>" },
  };
  g_autofree char *original = sm_test_read_text (SM_TEST_REFERENCE);
  g_autoptr (SmPack) plain = sm_test_pack (SM_TEST_REFERENCE);
  g_autofree char *expected = fingerprint (plain);

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GString) xml = g_string_new (original);
      g_autoptr (SmPack) pack = NULL;
      g_autofree char *found = NULL;

      g_assert_cmpuint (g_string_replace (xml, forms[i][0], forms[i][1], 0), >, 0);
      pack = parse (xml->str, xml->len);
      found = fingerprint (pack);
      g_assert_cmpstr (found, ==, expected);
    }
}

static const char *
name_of (const SmPack *pack, const char *item)
{
  return ((const SmEntry *) sm_pack_lookup (pack, SM_KIND_ITEM, item))->name;
}

static void
test_declared_encodings (void)
{
  static const char *const encodings[] = { "UTF-16", "ISO-8859-1", "windows-1252" };
  g_autofree char *mod = sm_test_mod_xml ("<item id='a' name='Säge &amp; Öl'/>");

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autofree char *xml =
          g_strdup_printf ("<?xml version='1.0' encoding='%s'?>%s", encodings[i], mod);
      gsize length;
      g_autofree char *bytes = g_convert (xml, -1, encodings[i], "UTF-8", NULL, &length, NULL);
      g_autoptr (SmPack) pack = parse (bytes, length);
      g_autoptr (SmPack) flat = parse (pack->xml, strlen (pack->xml));

      g_assert_cmpstr (name_of (pack, "a"), ==, "Säge & Öl");
      g_assert_cmpstr (name_of (flat, "a"), ==, "Säge & Öl");
    }
}

static void
test_translations (void)
{
  static const char *const cases[][2] = {
    { "de", "Säge" }, { "de_AT", "Sagl" }, { "de_CH", "Säge" },
    { "fr", "Saw" },  { "fr:de", "Säge" }, { "en:de", "Saw" },
  };
  g_autoptr (SmPack) english = sm_test_mod (
      "<item id='a' name='Saw'><name xml:lang='de'>Säge</name><name xml:lang='de-AT'>Sagl</name></item>");

  /* From the flattened form, as a saved game is opened in the reader's own language. */
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SmPack) pack = NULL;

      g_setenv ("LANGUAGE", cases[i][0], TRUE);
      pack = parse (english->xml, strlen (english->xml));
      g_assert_cmpstr (name_of (pack, "a"), ==, cases[i][1]);
    }
  g_unsetenv ("LANGUAGE");
}

static void
test_flattening_reads_back (void)
{
  const char *const names[] = {
    "shipmate", "lighthouse", SM_TEST_REFERENCE,
    sm_test_write (
        "mod.xml",
        "<pack format='1' id='m' name='&lt;M&gt; &quot;&amp;' extends='shipmate' bare-damage='3'>"
        "<die id='fate' faces='0 1'/><variants default='D20'/></pack>")
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (SmPack) pack = sm_test_pack (names[i]);
      g_autoptr (SmPack) flat = parse (pack->xml, strlen (pack->xml));
      g_autofree char *before = fingerprint (pack);
      g_autofree char *after = fingerprint (flat);

      g_assert_null (flat->extends);
      g_assert_cmpstr (after, ==, before);
      g_assert_cmpstr (flat->xml, ==, pack->xml);
      g_assert_cmpstr (flat->entry.name, ==, pack->entry.name);
      g_assert_cmpstr (flat->default_variant->entry.id, ==, pack->default_variant->entry.id);
      g_assert_cmpint (flat->bare_damage, ==, pack->bare_damage);
    }
}

static void
test_attribute_keys (void)
{
  g_autoptr (SmPack) pack = sm_test_pack ("lighthouse");
  /* A, D, E, H, N and R are the table's own keys. */
  static const char *const keys[] = { "S", "G", "U", "W", "C", "O" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    g_assert_cmpstr (((const SmAttribute *) pack->attributes.at[i])->key, ==, keys[i]);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/pack/typed/same-meaning", test_same_meaning);
  g_test_add_func ("/pack/typed/declared-encodings", test_declared_encodings);
  g_test_add_func ("/pack/typed/translations", test_translations);
  g_test_add_func ("/pack/typed/flattening-reads-back", test_flattening_reads_back);
  g_test_add_func ("/pack/typed/attribute-keys", test_attribute_keys);
  return g_test_run ();
}
