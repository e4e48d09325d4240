#include "sm-draft.h"
#include "sm-test.h"

#include <glib/gstdio.h>

static const SmPlace first_tick_card = { SM_KIND_DECK, 0, 1, { 0 } };

static SmDraft *
open_copy (void)
{
  g_autofree char *text = sm_test_read_text (SM_TEST_REFERENCE);
  g_autoptr (SmPack) pack = sm_test_pack (sm_test_write ("pack.xml", text));

  return sm_draft_new (pack, NULL);
}

static gboolean
set (SmDraft *draft, SmPlace place, const char *attribute, const char *value, GError **error)
{
  g_autoptr (SmEdit) edit = sm_draft_begin (draft);

  sm_edit_set (edit, sm_edit_locate (edit, place), attribute, value);
  return sm_draft_commit (draft, edit, error);
}

static void
travel (SmDraft *draft, int by)
{
  sm_draft_travel (draft, by);
  g_assert_true (sm_draft_require_sound (draft, NULL));
}

static guint
count_ticks (const SmPack *pack)
{
  return sm_deck_size (sm_pack_lookup (pack, SM_KIND_DECK, "ticks"));
}

/* The reference pack with one piece of text replaced. */
static char *
vary (const char *old, const char *new)
{
  g_autofree char *text = sm_test_read_text (SM_TEST_REFERENCE);
  GString *varied = g_string_new (text);

  g_assert_cmpuint (g_string_replace (varied, old, new, 0), ==, 1);
  return g_string_free (varied, FALSE);
}

static void
test_save_keeps_the_rest (void)
{
  g_autoptr (SmDraft) draft = open_copy ();
  g_autoptr (GString) expected = NULL;
  g_autofree char *varied = vary ("copies=\"9\"", "copies=\"12\"");
  g_autofree char *saved = NULL;

  g_assert_true (set (draft, first_tick_card, "copies", "12", NULL));
  g_assert_true (sm_draft_is_dirty (draft));
  g_assert_cmpuint (count_ticks (sm_draft_saved_pack (draft)), ==, 30);
  g_assert_true (sm_draft_save (draft, NULL));
  g_assert_false (sm_draft_is_dirty (draft));

  /* All that is lost is a line break inside one tag. */
  expected = g_string_new (varied);
  g_string_replace (expected, "dc=\"15\"\n             ", "dc=\"15\" ", 0);
  saved = sm_test_read_text (sm_test_scratch ("pack.xml"));
  g_assert_cmpstr (saved, ==, expected->str);
}

static void
test_refusal_and_undo (void)
{
  g_autoptr (SmDraft) draft = open_copy ();
  g_autoptr (GError) error = NULL;

  g_assert_false (set (draft, (SmPlace){ SM_KIND_DIE }, "faces", "1 2 3", &error));
  sm_assert_contains (error->message, "share the number 2");
  g_assert_false (sm_draft_can_travel (draft, -1));

  g_assert_true (set (draft, first_tick_card, "copies", "10", NULL));
  g_assert_true (set (draft, first_tick_card, "copies", "11", NULL));
  travel (draft, -1);
  g_assert_cmpuint (count_ticks (sm_draft_pack (draft)), ==, 31);
  travel (draft, -1);
  g_assert_false (sm_draft_is_dirty (draft));
  travel (draft, 1);
  g_assert_true (set (draft, first_tick_card, "copies", "0", NULL));
  g_assert_false (sm_draft_can_travel (draft, 1));
  g_assert_cmpuint (count_ticks (sm_draft_pack (draft)), ==, 21);
}

static void
test_text_stays_text (void)
{
  g_autoptr (SmDraft) draft = open_copy ();
  g_autoptr (SmPiece) card = NULL;

  g_assert_true (set (draft, (SmPlace){ SM_KIND_DECK, 1, 1, { 0 } }, "drawback",
                      "<b>R&D</b> \"x\" %s &amp; é", NULL));
  card = sm_deck_to_piece (sm_draft_pack (draft)->decks.at[1], 0, NULL);
  sm_assert_contains (card->note, "<b>R&D</b> \"x\" %s &amp; é");
}

static void
test_shipped_becomes_a_mod (void)
{
  g_autoptr (SmPack) shipped = sm_test_pack (SM_DEFAULT_PACK);
  g_autoptr (SmDraft) draft = sm_draft_new (shipped, NULL);
  g_autoptr (SmDraft) second = NULL;
  g_autoptr (SmPack) mod = NULL;
  g_autofree char *text = NULL;
  const SmCard *card = ((const SmDeck *) shipped->decks.at[0])->cards.at[0];

  g_assert_true (set (draft, first_tick_card, "copies", "0", NULL));
  g_assert_true (sm_draft_save (draft, NULL));
  mod = sm_test_pack ("shipmate-mod");
  g_assert_cmpuint (count_ticks (mod), ==, count_ticks (shipped) - (guint) card->copies);
  text = sm_test_read_text (sm_draft_path (draft));
  sm_assert_contains (text, "extends=\"shipmate\"");
  g_assert_null (strstr (text, "<profession"));

  second = sm_draft_new (shipped, NULL);
  g_assert_cmpstr (sm_draft_path (second), !=, sm_draft_path (draft));
}

static void
test_duplicate_has_its_own_deck (void)
{
  g_autoptr (SmDraft) draft = open_copy ();
  g_autoptr (SmEdit) edit = sm_draft_begin (draft);
  const SmVariant *copy;

  sm_edit_duplicate (edit, sm_edit_lookup (edit, SM_KIND_VARIANT, "ticks"), NULL);
  g_assert_true (sm_draft_commit (draft, edit, NULL));
  g_assert_true (set (draft, first_tick_card, "copies", "1", NULL));

  copy = sm_pack_lookup (sm_draft_pack (draft), SM_KIND_VARIANT, "tick-cards-copy");
  g_assert_cmpstr (copy->entry.name, ==, "Tick cards copy");
  g_assert_cmpuint (sm_deck_size (copy->deck), ==, 30);
  g_assert_cmpuint (count_ticks (sm_draft_pack (draft)), ==, 22);
}

static void
test_cards_come_and_go (void)
{
  g_autoptr (SmDraft) draft = open_copy ();
  g_autoptr (SmEdit) edit = sm_draft_begin (draft);

  sm_edit_duplicate (edit, sm_edit_locate (edit, first_tick_card), NULL);
  sm_edit_delete (edit, sm_edit_locate (edit, (SmPlace){ SM_KIND_DECK, 0, 1, { 2 } }), NULL);
  g_assert_true (sm_draft_commit (draft, edit, NULL));
  g_assert_cmpuint (count_ticks (sm_draft_pack (draft)), ==, 30 + 9 - 10);
}

static void
test_another_editor (void)
{
  g_autoptr (SmDraft) draft = open_copy ();
  g_autofree char *broken = vary ("copies=\"9\"", "copies=9");
  g_autofree char *edited = vary ("copies=\"9\"", "copies=\"19\"");
  g_autofree char *on_disk = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_false (sm_draft_reload (draft, &error));
  g_assert_no_error (error);

  sm_test_write ("pack.xml", broken);
  g_assert_false (sm_draft_reload (draft, &error));
  sm_assert_contains (error->message, "pack.xml:38: ");
  g_assert_true (set (draft, first_tick_card, "copies", "10", NULL));
  g_assert_cmpuint (count_ticks (sm_draft_pack (draft)), ==, 31);
  g_assert_false (sm_draft_save (draft, NULL));
  on_disk = sm_test_read_text (sm_test_scratch ("pack.xml"));
  g_assert_cmpstr (on_disk, ==, broken);

  sm_test_write ("pack.xml", edited);
  g_assert_false (sm_draft_reload (draft, NULL));
  g_assert_cmpuint (count_ticks (sm_draft_pack (draft)), ==, 31);
  g_assert_true (sm_draft_take_disk_version (draft, NULL));
  g_assert_cmpuint (count_ticks (sm_draft_pack (draft)), ==, 40);
  travel (draft, -1);
  g_assert_cmpuint (count_ticks (sm_draft_pack (draft)), ==, 31);
  g_assert_true (sm_draft_is_dirty (draft));

  /* Undoing the other version does not make it safe to write over. */
  g_clear_error (&error);
  g_assert_false (sm_draft_save (draft, &error));
  g_assert_error (error, SM_ERROR, SM_ERROR_CONFLICT);
  travel (draft, 1);
  g_assert_true (set (draft, first_tick_card, "copies", "11", NULL));
  g_assert_true (sm_draft_save (draft, NULL));
}

static void
test_file_is_gone (void)
{
  g_autoptr (SmDraft) first = open_copy ();
  g_autoptr (SmDraft) draft = NULL;
  g_autoptr (SmPack) saved = NULL;

  g_assert_cmpint (g_remove (sm_draft_path (first)), ==, 0);
  draft = sm_draft_new (sm_draft_pack (first), NULL);
  g_assert_true (sm_draft_save (draft, NULL));
  saved = sm_test_pack (sm_draft_path (first));
  g_assert_cmpuint (count_ticks (saved), ==, 30);
}

static void
test_bases (void)
{
  g_autofree char *text = sm_test_read_text (SM_TEST_REFERENCE);
  g_autofree char *edited = vary ("health=\"5\"", "health=\"7\"");
  const char *base = sm_test_write ("base.xml", text);
  const char *middle = sm_test_write ("middle.xml", "<pack format='1' id='b' extends='base.xml'/>");
  const char *top = sm_test_write ("top.xml", "<pack format='1' id='c' extends='middle.xml'/>");
  g_autoptr (SmPack) pack = sm_test_pack (top);
  g_autoptr (SmDraft) draft = sm_draft_new (pack, NULL);
  g_auto (GStrv) files = sm_draft_list_files (draft);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstrv (files, ((const char *const[]){ top, middle, base, NULL }));
  g_assert_true (set (draft, first_tick_card, "copies", "10", NULL));
  g_assert_false (sm_draft_reload (draft, NULL));

  sm_test_write ("base.xml", "<pack");
  g_assert_false (sm_draft_reload (draft, &error));
  sm_assert_contains (error->message, "base.xml:1: ");

  sm_test_write ("base.xml", edited);
  g_assert_true (sm_draft_reload (draft, NULL));
  g_assert_cmpint (((const SmEnemyKind *) sm_draft_pack (draft)->enemies.at[0])->health, ==, 7);
  g_assert_cmpint (((const SmEnemyKind *) sm_draft_saved_pack (draft)->enemies.at[0])->health, ==,
                   7);
  g_assert_cmpuint (count_ticks (sm_draft_pack (draft)), ==, 31);
  g_assert_true (sm_draft_is_dirty (draft));
  g_assert_false (sm_draft_reload (draft, NULL));
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/draft/save-keeps-the-rest", test_save_keeps_the_rest);
  g_test_add_func ("/draft/refusal-and-undo", test_refusal_and_undo);
  g_test_add_func ("/draft/text-stays-text", test_text_stays_text);
  g_test_add_func ("/draft/shipped-becomes-a-mod", test_shipped_becomes_a_mod);
  g_test_add_func ("/draft/duplicate-has-its-own-deck", test_duplicate_has_its_own_deck);
  g_test_add_func ("/draft/cards-come-and-go", test_cards_come_and_go);
  g_test_add_func ("/draft/another-editor", test_another_editor);
  g_test_add_func ("/draft/file-is-gone", test_file_is_gone);
  g_test_add_func ("/draft/bases", test_bases);
  return g_test_run ();
}
