#include "sm-test.h"

#include <glib/gstdio.h>

#define GAME sm_test_scratch ("game")

static void
assert_same (const SmGame *a, const SmGame *b)
{
  g_autofree char *first = sm_state_to_json (sm_game_state (a));
  g_autofree char *second = sm_state_to_json (sm_game_state (b));

  g_assert_cmpint (sm_game_step (a), ==, sm_game_step (b));
  g_assert_cmpstr (first, ==, second);
}

/* A game that is reopened before every command must go just as one that never closes. */
static void
test_reopening_mid_choice (void)
{
  static const char *const lines[] = {
    "hero add Ada scout",
    "mission shaft",
    "variant choice",
    "option 2",
    "choose 2",
    "enemy add drone",
    "enemy add drone",
    "variant tracks",
    "enemies attack",
    "spend 1",
    "undo",
    "redo",
    "spend 0",
    "undo",
    "resolver dice",
    "attack Ada A",
    "spend 2",
    "roll 0",
    "variant go-first",
    "defend Ada B",
    "roll 12 1",
    "roll 5",
    "resolver table",
    "variant ticks",
    "again",
    "choose 1",
    "resolver app",
    "again",
  };
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_REFERENCE);
  g_autoptr (SmGame) unbroken = sm_game_create (NULL, sm_state_new (pack, 1), NULL);

  sm_game_free (sm_test_saved_game (""));
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autoptr (SmGame) game = sm_test_open (GAME);

      sm_test_play (game, lines[i]);
      sm_test_play (unbroken, lines[i]);
      assert_same (game, unbroken);
    }
}

static void
test_new_step_ends_redo (void)
{
  g_autoptr (SmGame) game = sm_test_saved_game (SM_TEST_PARTY "; undo; undo");
  g_autoptr (SmGame) reopened = NULL;

  sm_assert_refused (game, "undo", "nothing to undo");
  sm_test_play (game, "round");
  reopened = sm_test_open (GAME);
  sm_assert_refused (reopened, "redo", "nothing to redo");
}

static void
test_two_programs (void)
{
  g_autoptr (SmGame) first = sm_test_saved_game (SM_TEST_PARTY);
  g_autoptr (SmGame) second = sm_test_open (GAME);
  g_autoptr (GError) error = NULL;

  /* This leaves the step number as the second program knows it. */
  sm_test_play (first, "undo; hero add Cy scout");
  g_assert_false (sm_test_try (second, "round", &error));
  g_assert_error (error, SM_ERROR, SM_ERROR_CONFLICT);
  assert_same (first, second);
  sm_test_play (second, "round");
  g_assert_false (sm_test_try (first, "undo", NULL));
  sm_assert_state (first, "heroes.1.name=Cy round=2");
}

static void
test_never_created_over (void)
{
  g_autoptr (SmGame) game = sm_test_saved_game (SM_TEST_PARTY);
  g_autoptr (SmGame) copy = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (sm_game_create (GAME, sm_state_copy (sm_game_state (game)), &error));
  g_assert_error (error, SM_ERROR, SM_ERROR_CONFLICT);
  g_assert_false (sm_game_save_copy (game, GAME, NULL));
  g_assert_true (sm_game_save_copy (game, sm_test_scratch ("copy"), NULL));
  copy = sm_test_open (sm_test_scratch ("copy"));
  sm_test_play (copy, "undo");
  sm_test_play (game, "undo");
  assert_same (game, copy);
}

static void
test_pack_edited_and_deleted (void)
{
  const char *path = sm_test_write (
      "mod.xml", "<pack format='1' id='m' extends='lighthouse'><item id='old'/></pack>");
  g_autoptr (SmPack) pack = sm_test_pack (path);
  g_autoptr (SmGame) game = NULL;

  sm_game_free (sm_game_create (GAME, sm_state_new (pack, 1), NULL));
  sm_test_write ("mod.xml", "<pack format='1' id='m' extends='lighthouse'><item id='new'/></pack>");
  game = sm_test_open (GAME);
  sm_test_play (game, "hero add Ada marine; give Ada old; adopt; give Ada new");
  sm_game_free (game);
  g_assert_no_errno (g_remove (path));
  game = sm_test_open (GAME);
  sm_assert_state (game, "heroes.0.items=[sword,new]");
  sm_assert_refused (game, "adopt", "Cannot read");
  sm_test_play (game, "undo; undo");
  sm_assert_state (game, "heroes.0.items=[sword,old]");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/store/game/reopening-mid-choice", test_reopening_mid_choice);
  g_test_add_func ("/store/game/new-step-ends-redo", test_new_step_ends_redo);
  g_test_add_func ("/store/game/two-programs", test_two_programs);
  g_test_add_func ("/store/game/never-created-over", test_never_created_over);
  g_test_add_func ("/store/game/pack-edited-and-deleted", test_pack_edited_and_deleted);
  return g_test_run ();
}
