/* Long random games: under every variant of the shipped pack, and on random packs. */
#include "sm-bearings.h"
#include "sm-layout.h"
#include "sm-line.h"
#include "sm-moves.h"
#include "sm-progress.h"
#include "sm-test.h"
#include "sm-text.h"

/* A # stands for a small number, an @ for a hero and a $ for an enemy's letter. */
static const char *const moves[] = {
  "check @ vision #",
  "check @ hacking # +#",
  "check @ physique # -#",
  "attack @ $",
  "attack @ $ physique",
  "defend @ $",
  "enemies attack",
  "again",
  "rest @",
  "round",
  "enemy add drone",
  "enemy add warden",
  "enemy new Rat 3 # will # # # #",
  "enemy remove $",
  "enemies defend",
  "enemies enemy-acts",
  "enemies auto-hit",
  "deck look #",
  "deck reorder 2 1",
  "deck return #",
  "deck shuffle draw",
  "give @ grenade",
  "give @ health-pack",
  "use @ health-pack @",
  "pass @ pistol @",
  "condition @ add blinded",
  "condition @ remove blinded",
  "hero set @ vision #",
  "hero set @ health #",
  "hero remove @",
  "hero add @ spy",
  "hero add @ security",
  "option # @",
  "option 1",
  "mission halcyon",
  "resolver app",
  "resolver app",
  "resolver dice",
  "resolver table",
};
static const char *const answers[] = {
  "choose",   "choose #", "spend #",   "roll #",
  "roll 1 4", "roll 5",   "roll open", "roll open filled blank",
  "undo",
};

static char *
fill (const char *pattern, GRand *rand)
{
  char *line = g_strdup (pattern);

  for (char *p = line; *p != '\0'; p++)
    if (strchr ("#@$", *p) != NULL)
      *p = (*p == '#' ? "112340" : *p == '@' ? "XYZXYZ" : "ABCAAB")[g_rand_int_range (rand, 0, 6)];
  return line;
}

static void
assert_in_range (const SmState *state)
{
  const SmCounter *counter;
  const SmActor *actor;

  for (guint i = 0; (counter = sm_state_nth_counter (state, i)) != NULL; i++)
    g_assert_true (state->counters[i] >= 0 && state->counters[i] <= counter->max);
  for (guint i = 0; (actor = sm_state_nth_actor (state, i)) != NULL; i++)
    {
      g_assert_true (actor->health >= actor->is_enemy && actor->health <= actor->max_health);
      g_assert_cmpint (ABS (actor->actions), <=, SM_MAX_ACTIONS);
      for (guint c = 0; c < actor->conditions->len; c++)
        {
          const SmAffliction *borne = sm_actor_affliction (actor, c);

          g_assert_true (borne->stage >= 1 && borne->stage <= borne->condition->stages);
        }
    }
}

static void
assert_sound (const SmState *state)
{
  assert_in_range (state);
  for (guint d = 0; d < state->pack->decks.len; d++)
    {
      const SmDeck *deck = state->pack->decks.at[d];
      const SmPile *pile = &state->piles[d];
      int copies[SM_MAX_CARDS] = { 0 };

      g_assert_cmpuint (pile->n_discard + pile->n_hand + pile->n_known, <=, pile->size);
      g_assert_true (pile->n_hand == 0 || sm_state_is_waiting (state));
      for (guint i = 0; i < pile->size; i++)
        copies[pile->cards[i]]++;
      for (guint kind = 0; kind < deck->cards.len; kind++)
        if (sm_deck_is_story (deck) && ((const SmStoryCard *) deck->cards.at[kind])->once)
          g_assert_cmpint (copies[kind], <=, ((const SmCard *) deck->cards.at[kind])->copies);
        else
          g_assert_cmpint (copies[kind], ==, ((const SmCard *) deck->cards.at[kind])->copies);
    }
  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      const SmHero *hero = sm_state_hero (state, seat);

      for (guint v = 0; v < state->pack->variants.len; v++)
        {
          SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->pack->variants.at[v]);

          for (guint i = 0; i < pools.len; i++)
            g_assert_true (*pools.at[i].left >= 0 && *pools.at[i].left <= pools.at[i].capacity);
        }
    }
}

static void
assert_as_before (const SmGame *game, const GPtrArray *history)
{
  g_autofree char *json = sm_state_to_json (sm_game_state (game));

  g_assert_cmpstr (json, ==, history->pdata[sm_game_step (game)]);
}

static void
play_at_random (SmPack *pack, guint home, gint64 length)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (home);
  g_autoptr (SmGame) game = sm_game_create (NULL, sm_state_new (pack, home), NULL);
  g_autoptr (GPtrArray) history = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (history, sm_state_to_json (sm_game_state (game)));
  for (int turn = 0; sm_game_step (game) < length; turn++)
    {
      const SmEntry *variant =
          pack->variants.at[turn % 100 < 90 ? home : g_rand_int (rand) % pack->variants.len];
      gint64 step = sm_game_step (game);
      g_autofree char *line = NULL;

      g_assert_cmpint (turn, <, 20 * length);
      if (sm_state_is_waiting (sm_game_state (game)))
        line = fill (answers[g_rand_int (rand) % G_N_ELEMENTS (answers)], rand);
      else if (turn % 10 == 0)
        line = g_strconcat ("variant ", variant->id, NULL);
      else
        line = fill (moves[g_rand_int (rand) % G_N_ELEMENTS (moves)], rand);
      if (sm_test_try (game, line, NULL) && sm_game_step (game) > step)
        {
          g_ptr_array_set_size (history, (int) step + 1);
          g_ptr_array_add (history, sm_state_to_json (sm_game_state (game)));
        }
      else
        assert_as_before (game, history);
      assert_sound (sm_game_state (game));
    }
  while (sm_game_step (game) > 0)
    {
      sm_test_play (game, "undo");
      assert_as_before (game, history);
    }
  while (sm_game_can_redo (game))
    {
      sm_test_play (game, "redo");
      assert_as_before (game, history);
    }
  g_assert_cmpint (sm_game_step (game), ==, length);
}

static void
test_every_variant (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);

  for (guint v = 0; v < pack->variants.len; v++)
    play_at_random (pack, v, g_test_slow () ? 2000 : 250);
}

static void
list_moves_at_random (SmPack *pack, guint variant, SmResolver resolver)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (variant * 3 + resolver);
  SmState *start = sm_state_new (pack, variant);
  g_autoptr (SmGame) game = NULL;

  start->variant = pack->variants.at[variant];
  start->resolver = resolver;
  game = sm_game_create (NULL, start, NULL);
  sm_test_play (game, "hero add X doctor; hero add Y spy; mission halcyon; enemy add drone");
  for (int turn = 0; turn < (g_test_slow () ? 1000 : 30); turn++)
    {
      g_autofree char *line = sm_state_is_waiting (sm_game_state (game))
                                  ? fill (answers[g_rand_int (rand) % G_N_ELEMENTS (answers)], rand)
                                  : fill (moves[g_rand_int (rand) % G_N_ELEMENTS (moves)], rand);

      if (!g_str_has_prefix (line, "resolver") && sm_test_try (game, line, NULL))
        sm_assert_moves_are_accepted (game);
    }
}

static void
test_listed_moves_are_accepted (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);

  for (guint v = 0; v < pack->variants.len; v++)
    for (SmResolver resolver = 0; resolver <= SM_RESOLVER_TABLE; resolver++)
      list_moves_at_random (pack, v, resolver);
}

static char *
pick_listed_move (const SmState *state, GRand *rand)
{
  g_auto (SmMoves) listed = { NULL };
  g_auto (GStrv) words = NULL;

  sm_moves_list (&listed, state, sm_state_hero (state, g_rand_int (rand) % state->heroes->len));
  g_assert_cmpuint (listed.list->len, >, 0);
  words = sm_move_spell (sm_moves_get (&listed, g_rand_int (rand) % listed.list->len), state);
  return sm_line_join ((const char *const *) words);
}

/* The first section may start with more heroes than it has spaces. */
static void
assert_spaces_hold (const SmState *state)
{
  int crowds[SM_MAX_SECTIONS] = { 0 };
  const SmActor *actor;

  for (guint i = 0; (actor = sm_state_nth_actor (state, i)) != NULL; i++)
    {
      g_assert_true (sm_state_has_on_map (state, actor->at));
      g_assert_false (sm_state_is_hidden (state, actor->at));
      crowds[actor->at->entry.index]++;
      if (actor->at->spaces != SM_UNSET && actor->at->entry.index > 0)
        g_assert_cmpint (crowds[actor->at->entry.index], <=, actor->at->spaces);
    }
}

static void
assert_nothing_hidden_is_told (const SmGame *game)
{
  const SmState *state = sm_game_state (game);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (GString) told = g_string_new (NULL);
  g_autoptr (JsonNode) root = NULL;

  sm_state_write (state, SM_FOR_GUESTS, builder);
  root = json_builder_get_root (json_builder_end_object (builder));
  sm_text_take (told, " ", json_to_string (root, FALSE));
  sm_text_take (told, " ", sm_event_to_json (sm_game_event (game)));
  sm_text_take (told, " ", sm_describe_map (state));
  sm_text_take (told, " ", sm_describe_scene (state));
  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      g_auto (SmMoves) listed = { NULL };

      sm_text_take (told, " ", sm_describe_surroundings (state, sm_state_hero (state, seat)));
      sm_text_take (told, " ", sm_describe_objectives (state, sm_state_hero (state, seat)));
      sm_moves_list (&listed, state, sm_state_hero (state, seat));
      for (guint i = 0; i < listed.list->len; i++)
        {
          g_auto (GStrv) words = sm_move_spell (sm_moves_get (&listed, i), state);

          sm_text_take (told, " ", g_strjoinv (" ", words));
        }
    }
  for (SmSections left = state->hidden; left != 0;)
    {
      const SmEntry *section = sm_state_map (state)->sections.at[sm_sections_pop (&left)];

      if (strstr (told->str, section->id) != NULL)
        g_error ("“%s” is hidden, and named in: %s", section->id, told->str);
    }
}

static void
record_step (const SmGame *game, GPtrArray *history)
{
  const SmState *state = sm_game_state (game);
  g_autoptr (SmState) reopened = NULL;
  g_autofree char *json = NULL;

  g_ptr_array_add (history, sm_state_to_json (state));
  reopened = sm_state_from_json (history->pdata[history->len - 1], state->pack);
  g_assert_nonnull (reopened);
  json = sm_state_to_json (reopened);
  g_assert_cmpstr (json, ==, history->pdata[history->len - 1]);
  assert_sound (state);
  g_free (sm_describe_scene (state));
  if (sm_state_map (state) != NULL)
    {
      assert_spaces_hold (state);
      assert_nothing_hidden_is_told (game);
      if (history->len % 4 == 0)
        sm_assert_moves_are_accepted (game);
    }
}

/* Plays listed moves for a while, and then only ends rounds. Returns whether the mission ended,
 * which only a loop among the pack's effects may prevent. */
static gboolean
play_mission (SmPack *pack, const char *mission, GRand *rand, guint n_heroes)
{
  SmState *start = sm_state_new (pack, g_rand_int (rand));
  g_autoptr (GPtrArray) history = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (SmGame) game = NULL;
  g_autofree char *line = g_strconcat ("mission ", mission, NULL);
  gboolean has_ended;

  start->variant = pack->variants.at[g_rand_int (rand) % pack->variants.len];
  start->enemy_mode = g_rand_int (rand) % 3;
  for (guint i = 0; i < n_heroes; i++)
    sm_state_add_hero (
        start, (char[]){ (char) ('W' + i), '\0' },
        pack->professions.at[(i + start->variant->entry.index * n_heroes) % pack->professions.len]);
  game = sm_game_create (NULL, start, NULL);
  record_step (game, history);
  while (!sm_state_mission_is_over (sm_game_state (game)) && sm_test_try (game, line, &error))
    {
      record_step (game, history);
      g_assert_cmpuint (history->len, <, 3000);
      g_free (line);
      line = history->len < 40 || sm_state_is_waiting (sm_game_state (game))
                 ? pick_listed_move (sm_game_state (game), rand)
                 : g_strdup ("round");
    }

  has_ended = error == NULL;
  if (!has_ended)
    sm_assert_contains (error->message, "in a loop");
  while (sm_game_step (game) > 0)
    {
      sm_test_play (game, "undo");
      assert_as_before (game, history);
    }
  return has_ended;
}

static void
test_random_packs (gconstpointer has_map)
{
  guint n_packs = g_test_slow () ? 3000 : 120;
  guint n_ended = 0;

  for (guint seed = 0; seed < n_packs; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (SmPack) pack = sm_test_random_pack (rand, GPOINTER_TO_INT (has_map));

      g_test_message ("seed %u", seed);
      n_ended += play_mission (pack, "m", rand, 1 + seed % 3) ? 1 : 0;
    }
  g_assert_cmpuint (n_ended, >, n_packs / 2);
}

static void
test_campaign_always_ends (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_in_turns = 0;

  for (guint i = 0; i < pack->missions.len; i++)
    {
      const SmMission *mission = pack->missions.at[i];

      n_in_turns += mission->actions != SM_UNSET;
      for (guint n_heroes = 1; mission->actions != SM_UNSET && n_heroes <= 4; n_heroes++)
        g_assert_true (play_mission (pack, mission->entry.id, rand, n_heroes));
    }
  g_assert_cmpuint (n_in_turns, >=, 3);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/long-games/every-variant", test_every_variant);
  g_test_add_func ("/table/long-games/listed-moves-are-accepted", test_listed_moves_are_accepted);
  g_test_add_data_func ("/table/long-games/random-packs", GINT_TO_POINTER (FALSE),
                        test_random_packs);
  g_test_add_data_func ("/table/long-games/random-maps", GINT_TO_POINTER (TRUE), test_random_packs);
  g_test_add_func ("/table/long-games/campaign-always-ends", test_campaign_always_ends);
  return g_test_run ();
}
