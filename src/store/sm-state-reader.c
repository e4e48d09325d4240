/* Reads a saved state, checking everything that the rest of the program takes for granted. */
#include "sm-action.h"
#include "sm-codec.h"
#include "sm-layout.h"
#include "sm-raise.h"

static gconstpointer
read_optional (SmJson json, const SmPack *pack, SmKind kind)
{
  gconstpointer entry =
      sm_json_is_null (json) ? NULL : sm_pack_lookup (pack, kind, sm_json_string (json));

  sm_json_require (json, entry != NULL || sm_json_is_null (json));
  return entry;
}

static gconstpointer
read_entry (SmJson json, const SmPack *pack, SmKind kind)
{
  sm_json_require (json, !sm_json_is_null (json));
  return read_optional (json, pack, kind);
}

static void
read_entries (SmJson json, const SmPack *pack, SmKind kind, GPtrArray *entries)
{
  g_ptr_array_set_size (entries, 0);
  for (guint i = 0; i < sm_json_length (json, G_MAXUINT); i++)
    g_ptr_array_add (entries, (gpointer) read_entry (sm_json_element (json, i), pack, kind));
}

static void
read_field (SmJson json, const SmStateField *field, gpointer value, const SmPack *pack)
{
  const SmList *entries = &pack->of[field->kind];

  switch (field->type)
    {
    case SM_STATE_NUMBER:
      *(int *) value = sm_json_int (json, field->min, field->max);
      break;
    case SM_STATE_FLAG:
      *(gboolean *) value = sm_json_flag (json);
      break;
    case SM_STATE_KEYWORD:
      *(int *) value = sm_json_keyword (json, field->keywords);
      break;
    case SM_STATE_ENTRY:
      *(gconstpointer *) value = read_entry (json, pack, field->kind);
      break;
    case SM_STATE_NUMBERS:
    case SM_STATE_RANKS:
      for (guint i = 0; i < entries->len; i++)
        ((int *) value)[i] = (field->type == SM_STATE_RANKS ? sm_json_optional_int : sm_json_int) (
            sm_json_member (json, ((const SmEntry *) entries->at[i])->id), field->min, field->max);
      break;
    case SM_STATE_GENERATOR:
      sm_json_require (json, g_ascii_string_to_unsigned (sm_json_string (json), 16, 0, G_MAXUINT64,
                                                         &((SmRandom *) value)->state, NULL));
      break;
    }
}

/* A field that is missing or null stays as it is. */
static void
read_fields (SmJson json, SmHolder holder, gpointer owner, const SmPack *pack)
{
  SM_FOR_EACH_STATE_FIELD (field, holder)
    {
      SmJson member = sm_json_member (json, field->name);

      if (!sm_json_is_null (member) || (field->flags & SM_STATE_REQUIRED) != 0)
        read_field (member, field, sm_state_field_address (field, owner), pack);
    }
}

static void
read_pools (SmJson json, const SmPack *pack, const SmHero *hero)
{
  for (guint v = 0; v < pack->variants.len; v++)
    {
      const SmVariant *variant = pack->variants.at[v];
      SmPoolList pools = sm_hero_list_pools (hero, pack, variant);

      for (guint i = 0; i < pools.len; i++)
        {
          g_autofree char *id = sm_pool_id (&pools.at[i]);

          *pools.at[i].left =
              sm_json_int (sm_json_member (sm_json_member (json, variant->entry.id), id), 0,
                           pools.at[i].capacity);
        }
    }
}

/* Format 1 has no ids. Its heroes go by seat, and its enemies by letter after them. */
static int
make_up_id (char label)
{
  return g_ascii_isupper (label) ? SM_MAX_HEROES + 1 + label - 'A' : 0;
}

static void
read_conditions (SmJson json, const SmPack *pack, SmActor *actor)
{
  SmJson conditions = sm_json_member (json, "conditions");

  for (guint i = 0; i < sm_json_optional_length (conditions, G_MAXUINT); i++)
    {
      const SmCondition *condition =
          read_entry (sm_json_element (conditions, i), pack, SM_KIND_CONDITION);

      if (condition != NULL)
        sm_actor_set_stage (
            actor, condition,
            sm_json_int_or (
                sm_json_optional_member (sm_json_member (json, "stages"), condition->entry.id), 1,
                condition->stages, 1));
    }
}

static int
read_uses (SmJson json, const SmAbility *ability)
{
  return ability->uses != SM_UNSET ? sm_json_int (json, 0, ability->uses)
                                   : sm_json_optional_int (json, 0, 0);
}

static void
read_abilities (SmJson json, const SmPack *pack, SmHero *hero)
{
  SmJson learnt = sm_json_member (json, "learnt");

  for (guint i = 0; i < pack->abilities.len; i++)
    {
      const SmAbility *ability = pack->abilities.at[i];
      SmJson uses = sm_json_member (sm_json_member (json, "abilities"), ability->entry.id);

      if (uses.node != NULL)
        sm_hero_learn (hero, ability)->left = read_uses (uses, ability);
    }
  for (guint i = 0; i < sm_json_optional_length (learnt, G_MAXUINT); i++)
    {
      SmHeroAbility *held = sm_hero_find_ability (
          hero, read_entry (sm_json_element (learnt, i), pack, SM_KIND_ABILITY));

      sm_json_require (json, held != NULL);
      if (held != NULL)
        held->is_new = TRUE;
    }
}

/* One of @entries, which may be NULL, by its id. A null is none. */
static gconstpointer
read_local (SmJson json, const SmList *entries)
{
  gconstpointer entry = entries != NULL && !sm_json_is_null (json)
                            ? sm_list_find (entries, sm_json_string (json))
                            : NULL;

  sm_json_require (json, entry != NULL || sm_json_is_null (json));
  return entry;
}

static void
read_raises (SmJson json, const SmPack *pack, SmHero *hero)
{
  for (guint i = 0; i < sm_json_optional_length (json, G_MAXUINT); i++)
    {
      SmJson each = sm_json_element (json, i);
      SmRaise raise = { sm_pack_lookup_raised (pack, sm_json_string (sm_json_member (each, "kind")),
                                               sm_json_string (sm_json_member (each, "id"))),
                        sm_json_int (sm_json_member (each, "by"), -SM_MAX_HEALTH, SM_MAX_HEALTH),
                        sm_json_flag (sm_json_member (each, "taught")) };

      if (sm_json_require (json, raise.trait != NULL && (!raise.was_untrained ||
                                                         raise.trait->shape == &sm_skill_shape)))
        g_array_append_val (hero->raises, raise);
    }
}

/* The @actor is not in the state yet. */
static void
read_actor (SmJson json, const SmState *state, SmActor *actor, int made_up_id)
{
  const SmMap *map = sm_state_map (state);

  actor->id = (guint) made_up_id;
  actor->at = read_local (sm_json_member (json, "at"), map != NULL ? &map->sections : NULL);
  sm_json_require (json,
                   map == NULL || (actor->at != NULL && !sm_state_is_hidden (state, actor->at)));
  read_fields (json, sm_actor_holder (actor), actor, state->pack);
  read_conditions (json, state->pack, actor);
  sm_json_require (json, actor->id <= state->last_id && sm_state_actor (state, actor->id) == NULL &&
                             actor->health >= actor->is_enemy &&
                             actor->health <= actor->max_health);
}

static void
read_hero (SmJson json, SmState *state)
{
  const SmPack *pack = state->pack;
  const SmProfession *profession =
      read_entry (sm_json_member (json, "profession"), pack, SM_KIND_PROFESSION);
  SmHero *hero;

  if (profession == NULL)
    return;

  hero = sm_hero_new (pack, sm_json_string (sm_json_member (json, "name")), profession);
  read_actor (json, state, &hero->actor, (int) state->heroes->len + 1);
  g_ptr_array_add (state->heroes, hero);
  read_pools (sm_json_member (json, "pools"), pack, hero);
  read_entries (sm_json_member (json, "items"), pack, SM_KIND_ITEM, hero->items);
  read_abilities (json, pack, hero);
  read_raises (sm_json_member (json, "raised"), pack, hero);
}

static void
read_enemy (SmJson json, SmState *state)
{
  const SmPack *pack = state->pack;
  const SmEnemy *before =
      state->enemies->len > 0 ? state->enemies->pdata[state->enemies->len - 1] : NULL;
  SmEnemy *enemy =
      sm_enemy_new (read_optional (sm_json_member (json, "kind"), pack, SM_KIND_ENEMY));
  enemy->label[0] = sm_json_string (sm_json_member (json, "label"))[0];
  sm_json_require (json, g_ascii_isupper (enemy->label[0]) &&
                             (before == NULL || before->label[0] < enemy->label[0]));
  if (enemy->kind == NULL)
    enemy->own_name = g_strdup (sm_json_string (sm_json_member (json, "name")));
  enemy->acted = state->enemies_acted;
  enemy->tactic = read_local (sm_json_member (json, "tactic"),
                              enemy->kind != NULL ? &enemy->kind->tactics : NULL);
  read_actor (json, state, &enemy->actor, make_up_id (enemy->label[0]));
  sm_json_require (json, enemy->prey < (int) state->heroes->len);
  g_ptr_array_add (state->enemies, enemy);
}

static void
read_pile (SmJson json, const SmDeck *deck, SmPile *pile)
{
  SmJson cards = sm_json_member (json, "cards");
  int copies[SM_MAX_CARDS] = { 0 };
  int size = (int) sm_deck_size (deck);

  pile->size = (guint) (size - sm_json_int_or (sm_json_member (json, "out"), 0,
                                               sm_deck_is_story (deck) ? size : 0, 0));

  pile->n_discard = (guint) sm_json_int (sm_json_member (json, "discard"), 0, (int) pile->size);
  pile->n_hand =
      (guint) sm_json_int (sm_json_member (json, "hand"), 0, (int) (pile->size - pile->n_discard));
  pile->n_known =
      (guint) sm_json_int (sm_json_member (json, "known"), 0, (int) sm_pile_count_draw (pile));
  sm_json_require (json, sm_json_length (cards, SM_MAX_CARDS) == pile->size);
  for (guint i = 0; i < pile->size; i++)
    {
      pile->cards[i] =
          (guint16) sm_json_int (sm_json_element (cards, i), 0, (int) deck->cards.len - 1);
      sm_json_require (json, ++copies[pile->cards[i]] <=
                                 ((const SmCard *) deck->cards.at[pile->cards[i]])->copies);
    }
}

/* The option is of the scene in play, unless the action names another. */
static const SmOption *
read_option (SmJson json, const SmState *state)
{
  SmJson id = sm_json_member (json, "scene");
  const SmScene *scene = state->scene != NULL && !sm_json_is_null (id)
                             ? sm_list_find (&state->mission->scenes, sm_json_string (id))
                             : state->scene;
  int option = sm_json_optional_int (sm_json_member (json, "option"), 0,
                                     scene != NULL ? (int) scene->options.len - 1 : -1);

  return *json.ok && option != SM_UNSET && scene != NULL ? scene->options.at[option] : NULL;
}

static const SmOption *
read_link (SmJson json, const SmState *state)
{
  const SmMap *map = read_local (sm_json_member (json, "map"),
                                 state->mission != NULL ? &state->mission->maps : NULL);
  int index =
      sm_json_int (sm_json_member (json, "link"), 0, map != NULL ? (int) map->links.len - 1 : -1);

  return *json.ok && map != NULL ? &((const SmLink *) map->links.at[index])->check : NULL;
}

static SmAction
read_action (SmJson json, const SmState *state)
{
  const SmPack *pack = state->pack;
  SmAction action = { SM_ACTION_NONE };

  if (sm_json_is_null (json))
    return action;

  action.kind = (SmActionKind) sm_json_keyword (sm_json_member (json, "kind"), sm_action_ids);
  action.seat =
      (guint) sm_json_int (sm_json_member (json, "seat"), 0, (int) state->heroes->len - 1);
  action.bonus = sm_json_int (sm_json_member (json, "bonus"), -SM_MAX_SCORE, SM_MAX_SCORE);
  action.trait = read_optional (sm_json_member (json, "skill"), pack, SM_KIND_SKILL);
  if (action.trait == NULL)
    action.trait = read_optional (sm_json_member (json, "attribute"), pack, SM_KIND_ATTRIBUTE);
  action.target = sm_json_int (sm_json_member (json, "target"), 0, SM_MAX_SCORE);
  action.dc = sm_json_optional_int (sm_json_member (json, "dc"), 0, SM_MAX_DC);
  action.label = sm_json_string (sm_json_member (json, "label"))[0];
  action.enemy = (guint) sm_json_int_or (sm_json_member (json, "enemy"), 0, G_MAXINT,
                                         make_up_id (action.label));
  action.weapon = read_optional (sm_json_member (json, "weapon"), pack, SM_KIND_ITEM);
  action.against = read_optional (sm_json_member (json, "against"), pack, SM_KIND_DEFENCE);
  action.whole_turn = sm_json_flag (sm_json_member (json, "whole_turn"));

  action.only =
      (guint) sm_json_int_or (sm_json_member (json, "only"), 0, (1 << SM_MAX_ENEMIES) - 1, 0);
  action.option = sm_json_is_null (sm_json_member (json, "link")) ? read_option (json, state)
                                                                  : read_link (json, state);

  sm_json_require (json, action.label == '\0' || g_ascii_isupper (action.label));
  sm_json_require (json, sm_state_actor (state, action.enemy) == NULL ||
                             sm_state_actor (state, action.enemy) ==
                                 sm_state_enemy (state, action.label));
  sm_json_require (json, action.kind != SM_ACTION_CHECK || action.trait != NULL);
  sm_json_require (json, action.kind != SM_ACTION_ATTACK || action.weapon != NULL ||
                             (action.trait != NULL && action.against != NULL));
  sm_json_require (json, action.kind == SM_ACTION_DEFEND || !action.whole_turn);
  return action;
}

/* Feeds the saved answers to the method, which brings back the open prompt. Returns how many
 * cards they put in hand. */
static guint
read_attempt (SmJson json, SmState *state)
{
  SmAttempt *attempt = &state->attempt;
  const SmLink *link = sm_action_link (&state->open);
  guint n_drawn = 0;
  SmCheck check;

  if (!sm_json_require (
          json,
          sm_action_validate (&state->open, state, NULL) &&
              sm_action_needs_check (&state->open, state) &&
              (link == NULL ||
               sm_link_follow (link, sm_state_hero (state, state->open.seat)->actor.at) != NULL)))
    return 0;

  check = sm_action_to_check (&state->open, state);
  sm_attempt_begin (attempt, state->variant, &check);
  for (guint a = 0; a < sm_json_length (json, SM_MAX_PROMPTS); a++)
    {
      SmJson values = sm_json_element (json, a);
      SmAnswer answer = { .count = sm_json_length (values, SM_MAX_PIECES) };

      for (guint i = 0; i < answer.count; i++)
        answer.values[i] = sm_json_int (sm_json_element (values, i), G_MININT, G_MAXINT);
      if (!attempt->done && sm_attempt_prompt (attempt)->kind == SM_PROMPT_DRAW)
        n_drawn += answer.count;
      sm_json_require (json, sm_attempt_answer (attempt, &answer));
    }
  sm_json_require (json,
                   state->resolver == SM_RESOLVER_TABLE ||
                       (!attempt->done && sm_attempt_prompt (attempt)->kind != SM_PROMPT_DRAW));
  return n_drawn;
}

static void
read_retry (SmJson json, SmState *state)
{
  const SmHero *hero;

  state->retry.action = read_action (sm_json_member (json, "action"), state);
  state->retry.steps = (guint) sm_json_int (sm_json_member (json, "steps"), 1, G_MAXINT / 2);
  hero = *json.ok ? sm_state_retrier (state) : NULL;
  for (guint i = 0; hero != NULL && i < hero->abilities->len; i++)
    {
      SmHeroAbility *held = sm_hero_ability (hero, i);

      held->spare = read_uses (
          sm_json_member (sm_json_member (json, "spare"), held->ability->entry.id), held->ability);
    }
}

static gconstpointer
find_place (const SmMission *mission, const char *name)
{
  g_auto (GStrv) words = g_strsplit (name, " ", 3);
  guint n_words = g_strv_length (words);
  const SmScene *scene = n_words % 2 == 1 ? sm_list_find (&mission->scenes, words[0]) : NULL;
  const SmList *list = &mission->whens;
  guint64 number;

  if (n_words < 2 || (n_words == 3 && scene == NULL))
    return scene;
  if (scene != NULL)
    list = g_str_equal (words[1], "when") ? &scene->whens : &scene->options;
  return list->len > 0 &&
                 g_ascii_string_to_unsigned (words[n_words - 1], 10, 1, list->len, &number, NULL)
             ? list->at[number - 1]
             : NULL;
}

static void
read_story (SmJson json, SmState *state)
{
  SmJson mission = sm_json_member (json, "mission");
  SmJson done = sm_json_member (json, "done");
  const SmCounter *counter;

  if (!sm_json_is_null (mission))
    {
      state->mission = sm_pack_lookup (state->pack, SM_KIND_MISSION, sm_json_string (mission));
      if (sm_json_require (json, state->mission != NULL))
        state->scene =
            sm_list_find (&state->mission->scenes, sm_json_string (sm_json_member (json, "scene")));
      sm_json_require (json, state->scene != NULL);
    }
  sm_json_require (json, !state->wiped_out || state->scene != NULL);

  for (guint i = 0; (counter = sm_state_nth_counter (state, i)) != NULL; i++)
    {
      SmJson brought =
          sm_json_optional_member (sm_json_optional_member (json, "brought"), counter->entry.id);

      state->counters[i] = sm_json_int (
          sm_json_member (sm_json_member (json, "counters"), counter->entry.id), 0, counter->max);
      state->brought[i] = sm_json_int_or (brought, 0, counter->max, counter->start);
    }
  for (guint i = 0; i < sm_json_optional_length (done, G_MAXUINT); i++)
    {
      gconstpointer place =
          state->mission != NULL
              ? find_place (state->mission, sm_json_string (sm_json_element (done, i)))
              : NULL;

      if (sm_json_require (json, place != NULL && !sm_state_has_done (state, place)))
        g_ptr_array_add (state->done, (gpointer) place);
    }
}

static const SmSection *
read_section (SmJson json, const SmMap *map, int first)
{
  int number = sm_json_int (json, first, (int) map->sections.len);

  return map->sections.at[*json.ok ? number - 1 : 0];
}

static void
read_map (SmJson json, SmState *state)
{
  const SmMap *map = sm_state_map (state);
  SmJson hidden = sm_json_member (json, "hidden");
  SmJson closed = sm_json_member (json, "closed");

  for (guint i = 0; i < sm_json_length (hidden, SM_MAX_SECTIONS); i++)
    state->hidden |= sm_section_bit (read_section (sm_json_element (hidden, i), map, 2));
  for (guint i = 0; i < sm_json_length (closed, SM_MAX_LINKS); i++)
    {
      SmJson ends = sm_json_element (closed, i);
      const SmLink *link = sm_map_find_link (map, read_section (sm_json_element (ends, 0), map, 1),
                                             read_section (sm_json_element (ends, 1), map, 1));

      if (sm_json_require (json, link != NULL))
        sm_state_set_closed (state, link, TRUE);
    }
}

static void
read_state (SmJson json, SmState *state)
{
  const SmPack *pack = state->pack;
  const SmDeck *deck;
  SmJson heroes = sm_json_member (json, "heroes");
  SmJson enemies = sm_json_member (json, "enemies");
  guint n_drawn = 0;

  state->last_id = (guint) make_up_id ('Z');
  read_fields (json, SM_OF_GAME, state, pack);
  read_story (json, state);
  if (sm_state_map (state) != NULL)
    read_map (sm_json_member (json, "map"), state);

  for (guint i = 0; i < sm_json_length (heroes, SM_MAX_HEROES); i++)
    read_hero (sm_json_element (heroes, i), state);
  for (guint i = 0; i < sm_json_length (enemies, SM_MAX_ENEMIES); i++)
    read_enemy (sm_json_element (enemies, i), state);
  for (guint i = 0; (deck = sm_state_nth_deck (state, i)) != NULL; i++)
    read_pile (sm_json_member (sm_json_member (json, "decks"), deck->entry.id), deck,
               &state->piles[i]);

  state->last = read_action (sm_json_member (json, "last"), state);
  state->open = read_action (sm_json_member (json, "open"), state);
  if (!sm_json_is_null (sm_json_member (json, "retry")))
    read_retry (sm_json_member (json, "retry"), state);
  if (*json.ok && sm_state_is_waiting (state))
    n_drawn = read_attempt (sm_json_member (sm_json_member (json, "open"), "answers"), state);
  for (guint i = 0; *json.ok && sm_state_nth_deck (state, i) != NULL; i++)
    sm_json_require (json, state->piles[i].n_hand ==
                               (&state->piles[i] == sm_state_pile (state) ? n_drawn : 0));
}

SmState *
sm_state_from_json (const char *text, SmPack *pack)
{
  g_autoptr (JsonNode) root = sm_json_parse (text);
  g_autoptr (SmState) state = sm_state_new (pack, 0);
  gboolean ok = TRUE;

  read_state ((SmJson){ root, &ok }, state);
  return ok ? g_steal_pointer (&state) : NULL;
}
