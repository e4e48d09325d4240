/* Changes to a draft that need not leave it valid. */
#include "sm-test.h"

#include "sm-captions.h"
#include "sm-draft.h"
#include "sm-formula-names.h"
#include "sm-outline.h"
#include "sm-ready-made.h"
#include "sm-recovery.h"
#include "sm-starter.h"

#define GAME                                                                                              \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"                                                          \
  "<pack format=\"1\" name=\"Small game\">\n"                                                             \
  "  <!-- Who we are -->\n"                                                                               \
  "  <attribute name=\"Grit\"/>\n"                                                                        \
  "  <attribute name=\"Wit\"/>\n"                                                                         \
  "  <defence name=\"Guard\" attribute=\"grit\"/>\n"                                                      \
  "  <counter name=\"Air\"/>\n"                                                                           \
  "  <counter name=\"Air supply\"/>\n"                                                                    \
  "  <item name=\"Air\"/>\n"                                                                              \
  "  <item name=\"Key\"/>\n"                                                                              \
  "  <profession name=\"Miner\" attributes=\"3 1\" defences=\"2\" health=\"8\" items=\"key air key\"/>\n" \
  "  <profession name=\"Clerk\" attributes=\"wit=4 grit=2\" defences=\"1\" health=\"6\"/>\n"              \
  "  <die name=\"Cube\" faces=\"1 2 3 4 5 6\"/>\n"                                                        \
  "  <deck name=\"Fate\">\n"                                                                              \
  "    <profession-card>\n"                                                                               \
  "      <row profession=\"miner\" values=\"5 6\"/>\n"                                                    \
  "      <row profession=\"clerk\" values=\"7 8\"/>\n"                                                    \
  "    </profession-card>\n"                                                                              \
  "  </deck>\n"                                                                                           \
  "  <variants default=\"own\">\n"                                                                        \
  "    <profession-cards name=\"Single\" deck=\"fate\"/>\n"                                               \
  "    <custom name=\"Own\">\n"                                                                           \
  "      <pool name=\"Dice\" die=\"cube\" count=\"score\"/>\n"                                            \
  "      <result outcome=\"success\" if=\"dice.high > target\" text=\"The dice show {dice}.\">"           \
  "<text xml:lang=\"de\">dice: {dice}</text></result>\n"                                                  \
  "      <result outcome=\"failure\"/>\n"                                                                 \
  "    </custom>\n"                                                                                       \
  "  </variants>\n"                                                                                       \
  "  <mission name=\"Trip\">\n"                                                                           \
  "    <scene name=\"Door\" text=\"Air.\">\n"                                                             \
  "      <option text=\"Go\" to=\"end\" if=\"has(air) and min(AIR, air_supply) > 0\"/>\n"                 \
  "    </scene>\n"                                                                                        \
  "    <scene name=\"End\" text=\"Out.\" ending=\"won\"><heal amount=\"roll(cube)\"/></scene>\n"          \
  "  </mission>\n"                                                                                        \
  "</pack>\n"

static SmDraft *
open_text (const char *text)
{
  g_autoptr (SmPack) pack = sm_test_pack (sm_test_write ("game.xml", text));

  return sm_draft_new (pack, NULL);
}

static xmlNode *
find (SmDraft *draft, SmKind kind, const char *id)
{
  return sm_edit_lookup (sm_draft_view (draft), kind, id);
}

/* Records the changes so far, and checks that the text has the @parts and is sound. */
static void
assert_reads (SmDraft *draft, const char *const *parts)
{
  g_autofree char *text = NULL;

  sm_draft_record (draft, FALSE, NULL);
  text = g_strndup (g_bytes_get_data (sm_draft_text (draft), NULL),
                    g_bytes_get_size (sm_draft_text (draft)));
  for (guint i = 0; parts[i] != NULL; i++)
    sm_assert_contains (text, parts[i]);
  g_assert_true (sm_draft_require_sound (draft, NULL));
}

#define ASSERT_READS(draft, ...) assert_reads (draft, (const char *const[]){ __VA_ARGS__, NULL })

static void
test_short_forms (void)
{
  g_autoptr (SmDraft) draft = open_text (GAME);
  const SmPack *pack = sm_draft_pack (draft);
  const SmProfession *clerk = sm_pack_lookup (pack, SM_KIND_PROFESSION, "clerk");
  static const char *const slips[][2] = {
    { "vision=1 physique=2 luck=3", "no place for “luck”" },
    { "vision=1 vision=2 physique=1", "“vision” needs one number" },
    { "physique=1 vision=", "“vision” needs one number" },
    { "physique=1 intelligence=2", "needs 3" },
  };

  g_assert_cmpstr (pack->entry.id, ==, "small-game");
  g_assert_nonnull (sm_pack_lookup (pack, SM_KIND_COUNTER, "air_supply"));
  g_assert_cmpint (clerk->attributes.at[0], ==, 2);
  g_assert_cmpint (clerk->attributes.at[1], ==, 4);
  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autofree char *entry = g_strdup_printf (
          "<profession name='X' attributes='%s' defences='1 1 1' health='1'/>", slips[i][0]);
      g_autofree char *xml = sm_test_mod_xml (entry);
      g_autoptr (GError) error = NULL;

      g_assert_null (sm_pack_parse (xml, strlen (xml), "mod.xml", &error));
      sm_assert_contains (error->message, slips[i][1]);
    }
}

static void
rename_element (xmlNode *element, const SmShape *shape, gpointer edit)
{
  if (shape->named)
    sm_edit_set (edit, element, "name", "Renamed");
}

/* No entry of this pack has its id written out, and a game in progress knows them all by it. */
static void
test_rename (void)
{
  g_autoptr (SmDraft) draft = open_text (GAME);
  g_autoptr (SmGame) game = sm_game_create (NULL, sm_state_new (sm_draft_pack (draft), 1), NULL);
  SmEdit *edit = sm_draft_view (draft);

  sm_test_play (game, "hero add Ada miner; mission trip; counter air 3");
  sm_element_walk (sm_edit_root (edit), rename_element, edit);
  ASSERT_READS (draft, "<scene name=\"Renamed\" text=\"Air.\" id=\"door\">",
                "has(air) and min(AIR, air_supply)", "<!-- Who we are -->");

  g_assert_true (sm_game_run (
      game, &(SmCommand){ (const char *const[]){ "adopt", NULL }, .pack = sm_draft_pack (draft) },
      NULL));
  sm_assert_state (game, "variant=own scene=door counters.air=3 heroes.0.profession=miner "
                         "heroes.0.items=[key,air,key] heroes.0.attributes={grit:3,wit:1}");
}

static void
test_lists_follow (void)
{
  g_autoptr (SmDraft) draft = open_text (GAME);
  SmEdit *edit = sm_draft_view (draft);

  g_assert_nonnull (sm_edit_move (edit, find (draft, SM_KIND_ATTRIBUTE, "wit"), -1, NULL));
  ASSERT_READS (draft, "attributes=\"1 3\"", "wit=4 grit=2", "values=\"6 5\"");
  sm_edit_add (edit, NULL, &sm_attribute_shape, NULL);
  ASSERT_READS (draft, "attributes=\"1 3 1\"", "wit=4 grit=2 attribute=2", "values=\"8 7 7\"");
  sm_edit_duplicate (edit, find (draft, SM_KIND_ATTRIBUTE, "wit"), NULL);
  ASSERT_READS (draft, "attributes=\"1 1 3 1\"", "wit-copy=4");
  g_assert_true (sm_edit_delete (edit, find (draft, SM_KIND_ATTRIBUTE, "wit"), NULL));
  sm_edit_add (edit, NULL, &sm_profession_shape, NULL);
  g_assert_true (sm_edit_delete (edit, find (draft, SM_KIND_PROFESSION, "clerk"), NULL));
  g_assert_true (sm_edit_delete (edit, find (draft, SM_KIND_ITEM, "key"), NULL));
  ASSERT_READS (
      draft, "values=\"6 5 5\"/>\n      <row profession=\"profession\" values=\"2 2 2\"/>\n    </",
      "items=\"air\"");
}

static void
test_unfinished (void)
{
  g_autoptr (SmDraft) draft = open_text (GAME);
  SmEdit *edit = sm_draft_view (draft);
  g_autoptr (GArray) uses = sm_edit_list_uses (edit, find (draft, SM_KIND_DIE, "cube"));
  g_autoptr (SmDraft) reopened = NULL;
  const SmDiagnostic *diagnostics;

  g_assert_cmpuint (uses->len, ==, 2);
  g_assert_true (sm_edit_delete (edit, find (draft, SM_KIND_DIE, "cube"), NULL));
  sm_draft_record (draft, FALSE, NULL);
  g_assert_false (sm_draft_require_sound (draft, NULL));
  g_assert_cmpuint (sm_draft_pack (draft)->dice.len, ==, 1);

  g_assert_true (sm_draft_save (draft, NULL));
  reopened = sm_draft_open (sm_draft_path (draft), NULL, sm_draft_pack (draft), NULL);
  sm_draft_accept (reopened,
                   sm_validation_new (sm_draft_text (reopened), sm_draft_path (reopened)));
  diagnostics = (const SmDiagnostic *) sm_draft_diagnostics (reopened)->data;
  g_assert_cmpuint (sm_draft_diagnostics (reopened)->len, ==, 2);
  g_assert_cmpstr (diagnostics[0].where, ==, "Own › Dice › Die");
  sm_assert_contains (diagnostics[0].text, "no “Die” has that id");
  g_assert_cmpstr (diagnostics[1].where, ==, "Trip › End › Heal › Amount");
  g_assert_true (
      sm_place_equal (&diagnostics[1].place, &(SmPlace){ SM_KIND_MISSION, 0, 2, { 1, 0 } }));
}

static void
test_mod (void)
{
  g_autoptr (SmPack) shipped = sm_test_pack (SM_DEFAULT_PACK);
  g_autoptr (SmDraft) draft = sm_draft_new (shipped, NULL);
  SmEdit *edit = sm_draft_view (draft);
  g_autoptr (GError) error = NULL;
  g_autofree char *before = sm_edit_summarize (edit, NULL, find (draft, SM_KIND_ITEM, "wrench"));
  g_autofree char *after = NULL;

  g_assert_false (sm_edit_delete (edit, find (draft, SM_KIND_ITEM, "wrench"), &error));
  sm_assert_contains (error->message, "“Wrench” comes from the pack that this one extends");
  sm_edit_set (edit, find (draft, SM_KIND_ITEM, "wrench"), "name", "Spanner");
  ASSERT_READS (draft, "id=\"wrench\" name=\"Spanner\"");
  after = sm_edit_summarize (edit, NULL, find (draft, SM_KIND_ITEM, "wrench"));
  g_assert_false (g_str_has_prefix (before, "Changed in this mod"));
  g_assert_true (g_str_has_prefix (after, "Changed in this mod"));
  g_assert_true (sm_edit_delete (edit, find (draft, SM_KIND_ITEM, "wrench"), NULL));
  sm_edit_add (edit, NULL, &sm_attribute_shape, NULL);
  sm_edit_add (edit, NULL, &sm_profession_shape, NULL);
  ASSERT_READS (draft, "<row profession=\"profession\"");
  g_assert_cmpstr (
      ((const SmEntry *) sm_pack_lookup (sm_draft_pack (draft), SM_KIND_ITEM, "wrench"))->name, ==,
      "Wrench");
}

static void
test_starters (void)
{
  g_autofree char *path = sm_starter_find_path ("Shipmate");
  GBytes *texts[] = { sm_starter_make_blank (path, "<&>"),
                      sm_starter_make_mod (path, "<&>", "shipmate"),
                      sm_starter_make_copy (path, "<&>", "ideas", NULL) };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) text = texts[i];
      g_autoptr (SmValidation) validation = sm_validation_new (text, path);

      g_assert_cmpuint (validation->diagnostics->len, ==, 0);
      g_assert_cmpstr (validation->pack->entry.id, ==, "shipmate-2");
      g_assert_cmpstr (validation->pack->entry.name, ==, "<&>");
      g_assert_cmpuint (validation->pack->professions.len, >, 0);
      g_assert_true ((validation->pack->extends != NULL) == (i == 1));
    }
}

static void
test_recovery (void)
{
  g_autoptr (SmDraft) draft = open_text (GAME);
  g_autofree char *path = sm_recovery_new_path ();
  g_autofree char *found = NULL;
  g_autoptr (SmDraft) back = NULL;

  sm_edit_add (sm_draft_view (draft), NULL, &sm_mission_shape, NULL);
  sm_draft_record (draft, FALSE, NULL);
  g_assert_true (sm_recovery_update (path, draft, NULL));
  found = sm_recovery_find (NULL);
  back = sm_recovery_open (found, sm_draft_pack (draft), NULL);
  g_assert_true (g_bytes_equal (sm_draft_text (back), sm_draft_text (draft)));
  g_assert_false (sm_draft_can_travel (back, -1));
  g_assert_true (sm_draft_save (back, NULL));
  g_assert_true (sm_recovery_update (path, back, NULL));
  g_assert_null (sm_recovery_find (NULL));
}

static void
collect (xmlNode *element, const SmShape *shape, gpointer elements)
{
  g_ptr_array_add (elements, element);
}

static gpointer
pick (GRand *rand, const GPtrArray *among)
{
  return among->pdata[g_rand_int_range (rand, 0, (int) among->len)];
}

static void
add_at_random (SmEdit *edit, xmlNode *element, GRand *rand)
{
  g_autoptr (GPtrArray) shapes = g_ptr_array_new ();

  for (const SmField *field = sm_element_shape (element)->fields; field->name != NULL; field++)
    if (field->type == SM_FIELD_CHILDREN)
      sm_field_list_shapes (field, shapes);
  if (shapes->len > 0)
    sm_edit_add (edit, element, pick (rand, shapes), NULL);
  else
    sm_edit_add (edit, NULL, sm_element_shape (sm_element_top (element)), NULL);
}

/* Returns whether the edit was of a kind that must leave a sound pack sound. */
static gboolean
edit_at_random (SmEdit *edit, GRand *rand)
{
  static const char *const texts[] = { "",         "3",  "Air",    "max", "<a href=\"x\">&amp;",
                                       "Æ\001\n7", "--", "9 lives" };
  const char *text = texts[g_rand_int_range (rand, 0, G_N_ELEMENTS (texts))];
  g_autoptr (GPtrArray) elements = g_ptr_array_new ();
  const SmShape *shape;
  xmlNode *element;

  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    if (sm_edit_list (edit, kind)->len > 0)
      sm_element_walk (pick (rand, sm_edit_list (edit, kind)), collect, elements);
  element = g_rand_boolean (rand) ? pick (rand, elements) : sm_element_top (pick (rand, elements));
  shape = sm_element_shape (element);
  g_free (sm_edit_summarize (edit, NULL, element));

  switch (g_rand_int_range (rand, 0, 8))
    {
    case 0:
      add_at_random (edit, element, rand);
      return FALSE;
    case 1:
      sm_edit_duplicate (edit, element, NULL);
      return FALSE;
    case 2:
      sm_edit_delete (edit, element, NULL);
      return FALSE;
    case 3:
      sm_edit_set (edit, element, shape->fields->name, text);
      return FALSE;
    case 4:
      sm_edit_move (edit, element, g_rand_boolean (rand) ? 1 : -1, NULL);
      return sm_element_field (element) == NULL;
    default:
      if (shape->named)
        sm_edit_set (edit, element, "name", text);
      return TRUE;
    }
}

static void
check_random_edits (SmDraft *draft, GRand *rand)
{
  g_autoptr (GPtrArray) versions = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (SmDraft) reopened = NULL;

  g_ptr_array_add (versions, g_bytes_ref (sm_draft_text (draft)));
  for (int i = 0; i < 12; i++)
    {
      gboolean was_sound = sm_draft_require_sound (draft, NULL);
      gboolean is_harmless = edit_at_random (sm_draft_view (draft), rand);

      if (sm_draft_record (draft, FALSE, NULL))
        g_ptr_array_add (versions, g_bytes_ref (sm_draft_text (draft)));
      if (was_sound && is_harmless)
        g_assert_true (sm_draft_require_sound (draft, NULL));
    }
  sm_validation_free (sm_validation_new (sm_draft_text (draft), sm_draft_path (draft)));

  g_assert_true (sm_draft_save (draft, NULL));
  reopened = sm_draft_open (sm_draft_path (draft), NULL, sm_draft_pack (draft), NULL);
  g_assert_true (g_bytes_equal (sm_draft_text (reopened), sm_draft_text (draft)));
  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    for (guint i = 0; i < sm_edit_list (sm_draft_view (draft), kind)->len; i++)
      {
        g_autofree char *edited =
            sm_xml_dump (sm_edit_list (sm_draft_view (draft), kind)->pdata[i]);
        g_autofree char *read =
            sm_xml_dump (sm_edit_list (sm_draft_view (reopened), kind)->pdata[i]);

        g_assert_cmpstr (read, ==, edited);
      }

  for (guint i = versions->len; i-- > 1; sm_draft_travel (draft, -1))
    g_assert_true (g_bytes_equal (sm_draft_text (draft), versions->pdata[i]));
  g_assert_false (sm_draft_can_travel (draft, -1));
  for (guint i = 0; i + 1 < versions->len; i++, sm_draft_travel (draft, 1))
    g_assert_true (g_bytes_equal (sm_draft_text (draft), versions->pdata[i]));
}

static void
test_random_edits (void)
{
  g_autofree char *shipped = sm_test_read_text (sm_test_source ("data/packs/shipmate.xml"));
  const char *const texts[] = { GAME, GAME, GAME, shipped,
                                "<pack format='1' id='mod' extends='ideas'/>" };

  for (guint32 seed = 0; seed < (g_test_slow () ? 2000 : 30); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (SmDraft) draft = open_text (texts[seed % G_N_ELEMENTS (texts)]);

      g_test_message ("seed %u", seed);
      check_random_edits (draft, rand);
    }
}

static void
test_id_from_the_first_name (void)
{
  g_autoptr (SmDraft) draft = open_text (GAME);
  SmEdit *edit = sm_draft_view (draft);

  sm_edit_add (edit, NULL, &sm_item_shape, "Oda's tank");
  sm_edit_add (edit, NULL, &sm_item_shape, "Key");
  sm_edit_add (edit, NULL, &sm_counter_shape, "Dice");
  sm_edit_add (edit, NULL, &sm_counter_shape, "2 bones");
  sm_edit_duplicate (edit, find (draft, SM_KIND_PROFESSION, "clerk"), "Scribe");
  ASSERT_READS (draft, "id=\"odas-tank\"", "id=\"key-2\" name=\"Key 2\"", "id=\"dice_2\"",
                "id=\"counter_2_bones\"", "<row profession=\"scribe\" values=\"7 8\"/>");
}

static SmDraft *
open_blank (void)
{
  g_autoptr (GBytes) text = sm_starter_make_blank (sm_test_scratch ("game.xml"), "Blank");
  g_autofree char *xml = g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));

  return open_text (xml);
}

static void
assert_no_warning (SmDraft *draft)
{
  g_autoptr (SmValidation) validation = NULL;

  sm_draft_record (draft, FALSE, NULL);
  validation = sm_validation_new (sm_draft_text (draft), sm_draft_path (draft));
  g_assert_cmpstr (validation->diagnostics->len > 0
                       ? g_array_index (validation->diagnostics, SmDiagnostic, 0).text
                       : NULL,
                   ==, NULL);
  g_assert_true (sm_draft_require_sound (draft, NULL));
}

static void
test_ready_made_variants (void)
{
  g_autoptr (SmDraft) draft = open_blank ();
  const SmPack *pack;

  g_assert_cmpstr (sm_draft_pack (draft)->default_variant->entry.shape->element, ==, "go-first");
  for (guint i = 0; sm_methods[i] != NULL; i++)
    sm_edit_add_variant (sm_draft_view (draft), &sm_methods[i]->shape, NULL);
  assert_no_warning (draft);
  pack = sm_draft_pack (draft);
  for (guint i = 0; i < pack->variants.len; i++)
    {
      SmCheck check = sm_variant_plain_check (pack->variants.at[i], 3, 2, pack->professions.at[0],
                                              pack->attributes.at[0]);
      SmOdds odds = sm_variant_odds (pack->variants.at[i], &check, NULL);

      g_assert_cmpfloat (sm_odds_success (&odds), >, 0.4);
    }
}

static void
test_ready_made_missions (void)
{
  for (SmReadyMade which = 0; sm_ready_made_names[which] != NULL; which++)
    {
      g_autoptr (SmDraft) draft = open_blank ();
      SmEdit *edit = sm_draft_view (draft);
      xmlNode *mission = sm_edit_add (edit, NULL, &sm_mission_shape, NULL);
      g_autoptr (GPtrArray) scenes = sm_element_list (mission, NULL);
      g_autoptr (GArray) outline = NULL;
      const SmOutlineStop *stops;

      sm_element_set (scenes->pdata[0], "text", "Here.");
      g_assert_nonnull (
          sm_edit_add_ready_made (edit, scenes->pdata[0], which, &(const char *){ NULL }, NULL));
      outline = sm_outline_mission (mission);
      stops = (const SmOutlineStop *) outline->data;
      /* The clock is a rule of the whole mission, and no way out of its first scene. */
      g_assert_cmpuint (stops[0].ways->len, ==, which != SM_READY_CLOCK);
      g_assert_cmpuint (outline->len, ==, 2 + (which == SM_READY_CLOCK));
      g_assert_null (sm_edit_add_ready_made (edit, (xmlNode *) stops[1].scene, SM_READY_DOOR,
                                             &(const char *){ NULL }, NULL));
      if (which == SM_READY_CLOCK)
        sm_edit_add_ready_made (edit, scenes->pdata[0], SM_READY_FIGHT, &(const char *){ NULL },
                                NULL);
      assert_no_warning (draft);
    }
}

static void
test_door_on_a_map (void)
{
  g_autofree char *xml = sm_test_mod_xml (
      "<mission id='m' actions='1'><map id='p'><section id='a'/><section id='b'/><link from='a' to='b'/></map>"
      "<scene id='s' text='t' map='p'><option text='Out' at='b' to='end'/></scene><scene id='end' text='t' ending='won'/></mission>");
  g_autoptr (SmDraft) draft = open_text (xml);
  g_autoptr (GPtrArray) parts = sm_element_list (find (draft, SM_KIND_MISSION, "m"), NULL);

  sm_edit_add_ready_made (sm_draft_view (draft), parts->pdata[1], SM_READY_DOOR,
                          &(const char *){ NULL }, NULL);
  ASSERT_READS (draft, "closed=\"true\"", "at=\"a\" needs=\"door-key\"", "<open link=\"a-b\"/>");
  assert_no_warning (draft);
}

static void
test_aimed_effect (void)
{
  g_autoptr (SmDraft) draft = open_text (GAME);
  SmEdit *edit = sm_draft_view (draft);
  xmlNode *ability = sm_edit_add (edit, NULL, &sm_ability_shape, "Bandage");

  sm_edit_add (edit, ability, sm_effect_shape ("boost"), NULL);
  sm_element_set (ability, "aim", "hero");
  sm_edit_add (edit, ability, sm_effect_shape ("heal"), NULL);
  ASSERT_READS (draft, "<boost amount=\"1\"/>", "<heal amount=\"1\" who=\"other\"/>");
}

static void
test_formula_names (void)
{
  static const char *const cases[][2] = {
    { "has(key) and min(air, air_supply) > roll(cube)",
      "has(Key) and min(Air, Air supply) > roll(Cube)" },
    { "enemies(hive-queen) = 0 or not (air_supply)",
      "enemies(Hive Queen) = 0 or not (Air supply)" },
    { "unknown + has(nothing", "unknown + has(nothing" },
    { "round + round_2", "round + round_2" },
    { "has(key-old)", "has(key-old)" },
  };
  g_autoptr (SmDraft) draft = open_text (GAME);
  SmEdit *edit = sm_draft_view (draft);
  const xmlNode *mission = find (draft, SM_KIND_MISSION, "trip");

  sm_edit_add (edit, NULL, &sm_enemy_shape, "Hive Queen");
  sm_element_set (sm_edit_add (edit, NULL, &sm_counter_shape, "Round"), "name", "Round");
  sm_edit_add (edit, NULL, &sm_item_shape, "Key (old)");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *names = sm_formula_to_names (edit, mission, cases[i][0]);
      g_autofree char *ids = sm_formula_to_ids (edit, mission, cases[i][1]);

      g_assert_cmpstr (names, ==, cases[i][1]);
      g_assert_cmpstr (ids, ==, cases[i][0]);
    }
}

static void
test_named_numbers_outlast_a_gap (void)
{
  static const char xml[] =
      "<pack format='1' id='p'><attribute id='luck'/><attribute id='body'/><attribute id='mind'/><profession id='a' attributes='mind=4 body=3'/></pack>";
  g_autoptr (GBytes) text = g_bytes_new_static (xml, strlen (xml));
  g_autoptr (SmEdit) edit = sm_edit_new (text, "p.xml", NULL);
  g_auto (GStrv) numbers =
      sm_edit_get_numbers (edit, sm_edit_lookup (edit, SM_KIND_PROFESSION, "a"),
                           sm_shape_find_field (&sm_profession_shape, "attributes"));

  g_assert_cmpstrv (numbers, ((const char *const[]){ "", "3", "4", NULL }));
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/design/short-forms", test_short_forms);
  g_test_add_func ("/design/rename", test_rename);
  g_test_add_func ("/design/lists-follow", test_lists_follow);
  g_test_add_func ("/design/unfinished", test_unfinished);
  g_test_add_func ("/design/mod", test_mod);
  g_test_add_func ("/design/starters", test_starters);
  g_test_add_func ("/design/ready-made-variants", test_ready_made_variants);
  g_test_add_func ("/design/ready-made-missions", test_ready_made_missions);
  g_test_add_func ("/design/door-on-a-map", test_door_on_a_map);
  g_test_add_func ("/design/aimed-effect", test_aimed_effect);
  g_test_add_func ("/design/formula-names", test_formula_names);
  g_test_add_func ("/design/recovery", test_recovery);
  g_test_add_func ("/design/random-edits", test_random_edits);
  g_test_add_func ("/design/id-from-the-first-name", test_id_from_the_first_name);
  g_test_add_func ("/design/named-numbers-outlast-a-gap", test_named_numbers_outlast_a_gap);
  return g_test_run ();
}
