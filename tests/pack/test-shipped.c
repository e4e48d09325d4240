/* What the shipped packs promise. */
#include "sm-action.h"
#include "sm-choice.h"
#include "sm-test.h"
#include "sm-text.h"

static void
assert_has (const SmPack *pack, SmKind kind, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, ",", -1);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; list[i] != NULL; i++)
    {
      sm_pack_find (pack, kind, list[i], &error);
      g_assert_no_error (error);
    }
}

static void
test_contents (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);
  g_autoptr (GHashTable) methods = g_hash_table_new (NULL, NULL);

  assert_has (pack, SM_KIND_PROFESSION, "Scout,Engineer,Doctor,Spy,Security Officer,Lawyer");
  assert_has (pack, SM_KIND_CONDITION, "Weakened,Slowed,Blinded,Distracted,Frightened,Charmed");
  g_assert_cmpuint (pack->enemies.len, >=, 8);
  g_assert_cmpuint (pack->items.len, >=, 12);
  g_assert_cmpuint (((const SmMission *) pack->missions.at[0])->scenes.len, >=, 12);
  for (guint i = 0; i < pack->variants.len; i++)
    g_hash_table_add (methods, (gpointer) sm_variant_method (pack->variants.at[i]));
  g_assert_cmpuint (g_hash_table_size (methods), ==, 8);
  sm_assert_contains (
      sm_pack_entry_xml (pack, sm_pack_lookup (pack, SM_KIND_VARIANT, "hidden-tokens")),
      "critical-tokens=\"2\" refill-die=");
  sm_assert_contains (pack->description, "starting values");
}

static void
test_three_against_two (void)
{
  static const char *const ids[] = { "go-first", "symbols", "ticks", "choice", "d20" };
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      const SmVariant *variant = sm_pack_lookup (pack, SM_KIND_VARIANT, ids[i]);
      SmCheck check = sm_test_check (pack, variant, 3, 2);
      SmOdds odds = sm_variant_odds (variant, &check, NULL);

      g_assert_cmpfloat (sm_odds_success (&odds), >=, 0.55);
      g_assert_cmpfloat (sm_odds_success (&odds), <=, 0.80);
    }
}

static void
test_grades (void)
{
  static const char *const best[][2] = { { "scout", "vision" }, { "engineer", "intelligence" } };
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);
  const SmVariant *single = sm_pack_lookup (pack, SM_KIND_VARIANT, "single");

  for (guint i = 0; i < G_N_ELEMENTS (best); i++)
    for (guint a = 0; a < pack->attributes.len; a++)
      {
        const SmEntry *attribute = pack->attributes.at[a];
        SmGrade grade = sm_variant_method (single)->grade (
            single, sm_pack_lookup (pack, SM_KIND_PROFESSION, best[i][0]), attribute);

        g_assert_cmpint (grade == SM_GRADE_EXCELLENT, ==, g_str_equal (attribute->id, best[i][1]));
      }
}

static void
assert_all_can_hurt (const SmState *state)
{
  for (guint seat = 0; seat < state->heroes->len; seat++)
    for (guint i = 0; i < state->enemies->len; i++)
      {
        const SmEnemy *enemy = state->enemies->pdata[i];
        SmAction action = sm_action_defend (seat, enemy);
        SmOdds odds = sm_action_forecast (&action, state).odds;
        double hit = sm_action_is_rolled_by_enemy (&action, state) ? sm_odds_success (&odds)
                                                                   : sm_odds_failure (&odds);

        if (hit == 0 || enemy->damage == 0)
          g_error ("%s cannot hurt %s under %s, %s", sm_enemy_name (enemy),
                   sm_state_hero (state, seat)->name, state->variant->entry.id,
                   sm_enemy_mode_ids[state->enemy_mode]);
      }
}

static void
test_every_enemy_can_hurt (void)
{
  static const char *const packs[] = { "shipmate", "lighthouse" };

  for (guint p = 0; p < G_N_ELEMENTS (packs); p++)
    {
      g_autoptr (SmPack) pack = sm_test_pack (packs[p]);
      g_autoptr (SmState) state = sm_state_new (pack, 1);

      for (guint i = 0; i < pack->professions.len; i++)
        g_ptr_array_add (state->heroes,
                         sm_hero_new (pack, ((const SmEntry *) pack->professions.at[i])->id,
                                      pack->professions.at[i]));
      for (guint i = 0; i < pack->enemies.len; i++)
        sm_state_add_enemy (state, sm_enemy_new (pack->enemies.at[i]));
      for (guint v = 0; v < pack->variants.len; v++)
        {
          state->variant = pack->variants.at[v];
          if (g_str_equal (state->variant->entry.shape->element, "tokens"))
            continue;
          for (state->enemy_mode = SM_ENEMIES_DEFEND; state->enemy_mode <= SM_ENEMIES_ACT;
               state->enemy_mode++)
            assert_all_can_hurt (state);
        }
    }
}

/* Plays the first mission by random options and choices, and adds each last scene to @endings. */
static void
find_endings (SmPack *pack, const SmVariant *variant, GHashTable *endings, guint wanted)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *start = g_strdup_printf (
      "hero add Ada %s; variant %s; mission %s", ((const SmEntry *) pack->professions.at[0])->id,
      variant->entry.id, ((const SmEntry *) pack->missions.at[0])->id);

  for (guint seed = 0; seed < 300 && g_hash_table_size (endings) < wanted; seed++)
    {
      g_autoptr (SmGame) game = sm_game_create (NULL, sm_state_new (pack, seed), NULL);

      sm_test_play (game, start);
      for (int turn = 0; sm_game_state (game)->scene->options.len > 0; turn++)
        {
          g_autofree char *line = g_strdup_printf (
              "%s %d", sm_state_is_waiting (sm_game_state (game)) ? "choose" : "option",
              g_rand_int_range (rand, 1, 4));

          g_assert_cmpint (turn, <, 1000);
          sm_test_try (game, line, NULL);
        }
      g_hash_table_add (endings, (gpointer) sm_game_state (game)->scene);
    }
}

static void
test_mission_is_won_and_lost (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);

  for (guint v = 0; v < pack->variants.len; v++)
    {
      g_autoptr (GHashTable) endings = g_hash_table_new (NULL, NULL);
      g_autofree const SmScene **scenes = NULL;

      find_endings (pack, pack->variants.at[v], endings, 2);
      g_assert_cmpuint (g_hash_table_size (endings), ==, 2);
      scenes = (const SmScene **) g_hash_table_get_keys_as_array (endings, NULL);
      g_assert_cmpint (MIN (scenes[0]->ending, scenes[1]->ending), ==, SM_ENDING_LOST);
      g_assert_cmpint (MAX (scenes[0]->ending, scenes[1]->ending), ==, SM_ENDING_WON);
    }
}

static void
test_second_pack (void)
{
  g_autoptr (SmPack) pack = sm_test_pack ("lighthouse");
  g_autoptr (GHashTable) endings = g_hash_table_new (NULL, NULL);
  const SmMission *mission = pack->missions.at[0];
  const SmScene *gap = sm_list_find (&mission->scenes, "gap");
  const SmOption *jump = gap->options.at[0];

  assert_has (pack, SM_KIND_ATTRIBUTE, "Strength,Agility,Endurance,Wit,Education,Social");
  assert_has (pack, SM_KIND_SKILL, "Unarmed,Blade,Handgun,Throwing,Athletics");
  assert_has (pack, SM_KIND_ITEM, "Sword,Health pack,Keycard");
  g_assert_cmpstr (pack->default_variant->entry.shape->element, ==, "d20");
  g_assert_cmpstr (jump->skill->entry.name, ==, "Athletics");
  g_assert_cmpint (jump->dc, ==, 15);
  find_endings (pack, pack->default_variant, endings, 4);
  g_assert_cmpuint (g_hash_table_size (endings), ==, 4);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/pack/shipped/contents", test_contents);
  g_test_add_func ("/pack/shipped/three-against-two", test_three_against_two);
  g_test_add_func ("/pack/shipped/grades", test_grades);
  g_test_add_func ("/pack/shipped/every-enemy-can-hurt", test_every_enemy_can_hurt);
  g_test_add_func ("/pack/shipped/mission-is-won-and-lost", test_mission_is_won_and_lost);
  g_test_add_func ("/pack/shipped/second-pack", test_second_pack);
  return g_test_run ();
}
