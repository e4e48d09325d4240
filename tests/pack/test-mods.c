#include "sm-draft.h"
#include "sm-source.h"
#include "sm-test.h"

static int
heals (const SmPack *pack, const char *id)
{
  return ((const SmItem *) sm_pack_lookup (pack, SM_KIND_ITEM, id))->heals;
}

static void
assert_unloadable (const char *id_or_path, const char *part)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sm_pack_load (id_or_path, &error));
  sm_assert_contains (error->message, part);
}

static void
test_adds_and_replaces (void)
{
  g_autoptr (SmPack) pack = sm_test_mod ("<item id='kit' heals='2'/><item id='WRENCH' heals='7'/>");
  const SmProfession *engineer = sm_pack_lookup (pack, SM_KIND_PROFESSION, "engineer");

  g_assert_cmpuint (pack->items.len, ==, 3);
  g_assert_cmpint (heals (pack, "kit"), ==, 2);
  g_assert_cmpint (heals (pack, "wrench"), ==, 7);
  g_assert_true (engineer->items.at[0] == pack->items.at[0]);
  g_assert_cmpstr (pack->default_variant->entry.id, ==, "go-first");
}

static void
test_paths_start_at_the_mod (void)
{
  g_autoptr (SmPack) pack = NULL;

  sm_test_write ("base/a.xml",
                 "<pack format='1' id='a' extends='b.xml'><item id='x' heals='1'/></pack>");
  sm_test_write (
      "base/b.xml",
      "<pack format='1' id='b' extends='Lighthouse' bare-damage='4'><item id='x' heals='2'/></pack>");
  pack = sm_test_pack (
      sm_test_write ("mods/c.xml", "<pack format='1' id='c' extends='../base/a.xml'/>"));
  g_assert_cmpstr (pack->entry.id, ==, "c");
  g_assert_cmpint (heals (pack, "x"), ==, 1);
  g_assert_cmpint (pack->bare_damage, ==, 4);
  g_assert_cmpuint (pack->attributes.len, ==, 6);
}

static void
test_user_folder (void)
{
  g_autoptr (SmPack) pack = NULL;
  g_auto (GStrv) ids = NULL;

  sm_test_write ("shipmate/packs/any name.XML",
                 "<pack format='1' id='mine' extends='shipmate'><item id='x' heals='3'/></pack>");
  sm_test_write ("shipmate/packs/top.xml", "<pack format='1' id='top' extends='MINE'/>");
  sm_test_write ("shipmate/packs/broken.xml", "<pack");
  pack = sm_test_pack ("Top");
  g_assert_cmpint (heals (pack, "x"), ==, 3);
  ids = sm_list_installed_packs ();
  g_assert_cmpuint (g_strv_length (ids), ==, 6);
  g_assert_true (g_strv_contains ((const char *const *) ids, "mine"));
  assert_unloadable ("broken", "broken.xml:1: ");
  assert_unloadable ("mien", "Did you mean “mine”?");
}

static void
test_circles (void)
{
  sm_test_write ("b.xml", "\n<pack format='1' id='b' extends='./a.xml'/>");
  assert_unloadable (sm_test_write ("a.xml", "<pack format='1' id='a' extends='b.xml'/>"),
                     "b.xml:2: “extends” runs in a circle");
  sm_test_write ("shipmate/packs/self.xml", "<pack format='1' id='self' extends='self'/>");
  assert_unloadable ("self", "circle");
}

static void
test_long_chain (void)
{
  for (int i = 0; i < 40; i++)
    {
      g_autofree char *name = g_strdup_printf ("%d.xml", i);
      g_autofree char *xml = g_strdup_printf ("<pack format='1' id='a' extends='%d.xml'/>", i + 1);

      sm_test_write (name, xml);
    }
  assert_unloadable (sm_test_scratch ("0.xml"), "limit of 32");
}

static void
assert_one_error (const char *path, const char *start, const char *end)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sm_pack_load (path, &error));
  sm_assert_contains (error->message, start);
  sm_assert_contains (error->message, end);
  g_assert_null (strchr (error->message, '\n'));
}

static void
test_new_profession_needs_rows (void)
{
  assert_one_error (sm_test_source ("tests/faults/medic.xml"),
                    "medic.xml:3: Inherited cards have no <row>", "<row profession=\"medic\"");
}

static void
test_one_cause_one_message (void)
{
  static const char *const cases[][2] = {
    { "<profession id='cook' attributes='1 1 1' defences='1 1 1' health='5'/>",
      "affects <deck id=\"professions\">." },
    { "<attribute id='luck'/>",
      "affects <profession id=\"scout\">, <profession id=\"engineer\">, <deck id=\"professions\">." },
    { "<defence id='luck' attribute='vision'/>",
      "affects <profession id=\"scout\">, <profession id=\"engineer\">." },
    { "<die id='symbol' faces='1 2'/>", "affects <symbol-dice id=\"symbols\">." },
    { "<die id='obstacle' faces='1 2'/>", "share the number 1" },
    { "<die id='player'><face value='10'/><face value='20'/></die>", "holds <face>s" },
    { "<die id='obstacle' faces='open'/>\n<die id='player' faces='1'/>", "has symbols" },
    { "<deck id='ticks'><choice-card results='success'/></deck>",
      "affects <tick-cards id=\"ticks\">." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *xml = sm_test_mod_xml (cases[i][0]);

      assert_one_error (sm_test_write ("mod.xml", xml), "mod.xml:2: ", cases[i][1]);
    }

  sm_test_write (
      "base.xml",
      "<pack format='1' id='a' extends='shipmate'><attribute id='vision' key='X'/></pack>");
  assert_one_error (
      sm_test_write (
          "mod.xml",
          "<pack format='1' id='b' extends='base.xml'><attribute id='physique' key='X'/></pack>"),
      "mod.xml:1: ", "not free");
}

static void
assert_drone (const SmPack *pack, int health)
{
  static const int defences[] = { 2, 3, 1, 1 };
  const SmEnemyKind *drone = sm_pack_lookup (pack, SM_KIND_ENEMY, "drone");

  g_assert_cmpmem (drone->defences.at, drone->defences.len * sizeof (int), defences,
                   sizeof defences);
  g_assert_cmpint (drone->health, ==, health);
}

static void
test_new_defence (void)
{
  g_autofree char *xml = sm_test_mod_xml (
      "<defence id='luck' attribute='vision'/>\n"
      "<profession id='scout' attributes='1 1 1' defences='1 1 1 1' health='5'/>"
      "<profession id='engineer' attributes='1 1 1' defences='1 1 1 1' health='5'/>");
  g_autoptr (SmPack) pack = sm_test_pack (sm_test_write ("mod.xml", xml));
  g_autoptr (SmPack) flat = sm_pack_parse (pack->xml, strlen (pack->xml), "flat.xml", NULL);
  g_autoptr (SmDraft) draft = sm_draft_new (pack, NULL);
  g_autoptr (SmEdit) edit = sm_draft_begin (draft);
  g_auto (SmTestRun) run = sm_test_cli (NULL, "check mod.xml");

  g_assert_cmpint (run.status, ==, 0);
  g_assert_true (g_str_has_prefix (run.err, "mod.xml:2: warning: "));
  sm_assert_contains (run.out, "has 1 warning.");
  assert_drone (pack, 5);
  assert_drone (flat, 5);

  sm_edit_set (edit, sm_edit_lookup (edit, SM_KIND_ENEMY, "drone"), "health", "6");
  g_assert_true (sm_draft_commit (draft, edit, NULL));
  assert_drone (sm_draft_pack (draft), 6);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/pack/mods/adds-and-replaces", test_adds_and_replaces);
  g_test_add_func ("/pack/mods/paths-start-at-the-mod", test_paths_start_at_the_mod);
  g_test_add_func ("/pack/mods/user-folder", test_user_folder);
  g_test_add_func ("/pack/mods/circles", test_circles);
  g_test_add_func ("/pack/mods/long-chain", test_long_chain);
  g_test_add_func ("/pack/mods/new-profession-needs-rows", test_new_profession_needs_rows);
  g_test_add_func ("/pack/mods/one-cause-one-message", test_one_cause_one_message);
  g_test_add_func ("/pack/mods/new-defence", test_new_defence);
  return g_test_run ();
}
