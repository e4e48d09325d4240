/* What the shipped campaign promises of its play. Its win rates are among the benchmarks. */
#include "sm-test.h"

#include "sm-moves.h"
#include "sm-trial.h"
#include "sm-verb.h"

enum
{
  GAMES = 250,
  MOST_CHECKS = 60,
  LONGEST_RUN = 4
};

static SmSetup
set_up (SmPack *pack, const char *mission)
{
  return (SmSetup){ pack, sm_pack_lookup (pack, SM_KIND_MISSION, mission), pack->default_variant,
                    .n_heroes = 4, .seed = 1 };
}

static void
check_map (const SmMap *map)
{
  gboolean has_hidden = FALSE;
  gboolean has_check = FALSE;

  g_assert_cmpuint (map->sections.len, >=, 6);
  g_assert_cmpuint (map->sections.len, <=, 12);
  /* One link more than a tree has makes a second way. */
  g_assert_cmpuint (map->links.len, >=, map->sections.len);
  for (guint i = 0; i < map->sections.len; i++)
    has_hidden |= ((const SmSection *) map->sections.at[i])->hidden;
  for (guint i = 0; i < map->links.len; i++)
    has_check |= ((const SmLink *) map->links.at[i])->check.target != NULL;
  g_assert_true (has_hidden && has_check);
}

static void
check_spawn (const SmEntry *entry, gpointer unused)
{
  const SmEnemyKind *kind = sm_effect_find_subject (entry, &sm_enemy_shape);

  g_assert_true (kind == NULL || kind->tactics.len == 2 || kind->tactics.len == 3);
}

static void
test_shape (gconstpointer id)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);
  const SmMission *mission = set_up (pack, id).mission;

  g_assert_cmpuint (mission->maps.len, >, 0);
  for (guint i = 0; i < mission->maps.len; i++)
    check_map (mission->maps.at[i]);
  sm_entry_walk (mission, check_spawn, NULL);
}

/* The most times running that one hero gave the same command. */
static guint
find_longest_run (const GPtrArray *script, const SmState *seated)
{
  guint longest = 0;

  for (guint seat = 0; seat < seated->heroes->len; seat++)
    {
      const char *const *last = NULL;
      guint run = 0;

      for (guint i = 0; i < script->len; i++)
        if (g_strv_contains (script->pdata[i], sm_state_hero (seated, seat)->name))
          {
            run = last != NULL && g_strv_equal (last, script->pdata[i]) ? run + 1 : 1;
            last = script->pdata[i];
            longest = MAX (longest, run);
          }
    }
  return longest;
}

/* Misses can always lengthen a fight, so a few games may go beyond either limit. */
static void
test_no_grind (gconstpointer id)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);
  g_autoptr (GPtrArray) books = g_ptr_array_new_with_free_func ((GDestroyNotify) sm_rulebook_free);
  g_autofree SmOddsMemo *memo = g_new0 (SmOddsMemo, 1);
  g_auto (SmTotals) totals = { .marks = NULL };
  SmSetup setup = set_up (pack, id);
  guint n_games = g_test_slow () ? 1000 : GAMES;
  guint n_grinds = 0;
  guint n_long = 0;

  for (guint i = 0; i < pack->missions.len; i++)
    g_ptr_array_add (books, sm_rulebook_new (pack, pack->missions.at[i]));
  for (guint number = 0; number < n_games; number++)
    {
      g_autoptr (GPtrArray) script = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
      g_autoptr (SmState) seated = sm_setup_seat (&setup, number);
      guint64 before = totals.counts[SM_COUNT_CHECKS];

      sm_playout_run (&(SmPlayout){ &setup, (SmRulebook **) books->pdata, NULL, &(SmStyle){ 1 },
                                    memo, &totals, .script = script },
                      number);
      n_grinds += find_longest_run (script, seated) > LONGEST_RUN;
      n_long += totals.counts[SM_COUNT_CHECKS] - before > MOST_CHECKS;
    }
  sm_odds_memo_clear (memo);
  g_test_message ("Of %u games, %u have a longer run, and %u more checks", n_games, n_grinds,
                  n_long);
  g_assert_cmpuint (totals.counts[SM_COUNT_UNFINISHED], ==, 0);
  g_assert_cmpuint (n_long, <=, n_games / 7);
  g_assert_cmpuint (n_grinds, <=, n_games / 10);
}

static void
test_suggestions_do_not_win (gconstpointer id)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);
  g_auto (SmMoves) moves = { NULL };
  SmSetup setup = set_up (pack, id);
  guint n_games = g_test_slow () ? 1000 : GAMES;
  guint n_won = 0;

  for (guint number = 0; number < n_games; number++)
    {
      g_autoptr (SmState) state = sm_setup_seat (&setup, number);

      sm_move_apply (&(SmMove){ &sm_verb_mission, .entry = setup.mission }, state, NULL, NULL);
      for (int step = 0; !sm_state_mission_is_over (state); step++)
        {
          g_assert_cmpint (step, <, SM_MAX_GAME_STEPS);
          sm_moves_list (&moves, state, sm_state_next_hero (state, 0));
          g_assert_true (sm_move_apply (sm_moves_get (&moves, (guint) MAX (moves.suggested, 0)),
                                        state, NULL, NULL));
        }
      n_won += sm_state_result (state) == SM_ENDING_WON;
    }
  g_test_message ("%u of %u games are won", n_won, n_games);
  g_assert_cmpuint (n_won, <, n_games / 4);
}

int
main (int argc, char **argv)
{
  static const char *const missions[] = { "kittiwake", "breakers-yard", "last-lullaby" };
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = { { "shape", test_shape },
                { "no-grind", test_no_grind },
                { "suggestions-do-not-win", test_suggestions_do_not_win } };

  sm_test_init (&argc, &argv);
  for (guint m = 0; m < G_N_ELEMENTS (missions); m++)
    for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
      {
        g_autofree char *path = g_strdup_printf ("/lab/campaign/%s/%s", missions[m], tests[i].name);

        g_test_add_data_func (path, missions[m], tests[i].run);
      }
  return g_test_run ();
}
