#include "sm-sight.h"

#include "sm-intention.h"
#include "sm-names.h"
#include "sm-turns.h"

#include <math.h>

enum
{
  N_PLACES = 96
};

typedef enum
{
  /* Sums over the party or the enemies. */
  TIME,  /* the actions left, those of the rounds on the clock included */
  TASKS, /* what the counters say has been achieved */
  HEALTH,
  FRAILTY,
  DOWN,
  BOOST,
  POOL,
  POOL_ROOT,
  ENEMY_HEALTH,
  ENEMY_ROOT,
  THREAT,
  ENEMY_TURN,
  ROUND,
  CARDS_SEEN,
  REMOTENESS, /* of the heroes from the nearest thing to do */
  UNEXPLORED,
  N_SUMS,

  /* One sign for each entry of a list. */
  SCENE = N_SUMS,
  SCENE_TIME,
  SCENE_TASKS,
  SCENE_ENEMY_HEALTH,
  COUNTER,
  COUNTER_ROOT,
  PROFESSION,
  ITEM,
  ABILITY,
  CONDITION,
  ENEMY_CONDITION,
  ENEMY_KIND,
  ENEMY_KIND_HEALTH,
  PLACE,
  N_GROUPS
} Group;

/* A root makes the last points count for more: of a clock, of a pool, of an enemy's health. */
static const SmHunch hunches[N_GROUPS] = {
  [TIME] = { 0.2F, 0.2F },
  [TASKS] = { 0.35F, 0.3F },
  [HEALTH] = { 0.02F, 0.03F },
  [FRAILTY] = { -1.5F, 1 },
  [DOWN] = { -1.5F, 1 },
  [BOOST] = { 0.03F, 0.05F },
  [POOL] = { 0.02F, 0.1F },
  [POOL_ROOT] = { 0.2F, 0.3F },
  [ENEMY_HEALTH] = { -0.1F, 0.1F },
  [ENEMY_ROOT] = { -0.15F, 0.15F },
  [THREAT] = { -0.08F, 0.1F },
  [ENEMY_TURN] = { -0.1F, 0.5F },
  [ROUND] = { 0, 0.5F },
  [CARDS_SEEN] = { 0.03F, 0.03F },
  [REMOTENESS] = { -0.25F, 0.1F },
  [UNEXPLORED] = { -0.6F, 0.3F },
  [SCENE] = { 0, 20 },
  [SCENE_TIME] = { 0, 0.05F },
  [SCENE_TASKS] = { 0, 0.1F },
  [SCENE_ENEMY_HEALTH] = { 0, 0.05F },
  [COUNTER] = { 0, 0.3F },
  [COUNTER_ROOT] = { 0, 0.3F },
  [PROFESSION] = { 0, 1 },
  [ITEM] = { 0.08F, 0.06F },
  [ABILITY] = { 0.03F, 0.04F },
  [CONDITION] = { -0.06F, 0.06F },
  [ENEMY_CONDITION] = { 0.1F, 0.1F },
  [ENEMY_KIND] = { -0.15F, 0.3F },
  [ENEMY_KIND_HEALTH] = { 0, 0.05F },
  [PLACE] = { 0.5F, 2 }, /* hopeful, so that what has not been tried is */
};

struct SmLore
{
  const SmPack *pack;
  const SmMission *mission;
  guint starts[N_GROUPS];
  SmHunch hunches[SM_MAX_SIGNS];
  float *depths;                                         /* by scene, from 0 to 1 */
  float clocks[SM_MAX_COUNTERS], tasks[SM_MAX_COUNTERS]; /* by slot: 1 if more is better, -1 or 0 */
  gboolean has_secrets, reads_round, has_way_back;
};

/* Scenes have places of their own, of which a very long mission reuses some. */
static guint
count_scene_signs (const SmLore *self)
{
  return MIN (self->mission->scenes.len, SM_MAX_SIGNS / 8);
}

static void
lay_out (SmLore *self)
{
  const SmPack *pack = self->pack;
  guint n_scenes = count_scene_signs (self);
  guint n_counters = pack->counters.len + self->mission->counters.len;
  const guint sizes[N_GROUPS] = {
    [SCENE] = n_scenes,
    [SCENE_TIME] = n_scenes,
    [SCENE_TASKS] = n_scenes,
    [SCENE_ENEMY_HEALTH] = n_scenes,
    [COUNTER] = n_counters,
    [COUNTER_ROOT] = n_counters,
    [PROFESSION] = pack->professions.len,
    [ITEM] = pack->items.len,
    [ABILITY] = pack->abilities.len,
    [CONDITION] = pack->conditions.len,
    [ENEMY_CONDITION] = pack->conditions.len,
    [ENEMY_KIND] = pack->enemies.len,
    [ENEMY_KIND_HEALTH] = pack->enemies.len,
    [PLACE] = N_PLACES,
  };
  guint next = 0;

  for (Group group = 0; group < N_GROUPS; group++)
    {
      self->starts[group] = next;
      for (guint i = 0; i < (group < N_SUMS ? 1 : sizes[group]); i++, next++)
        if (next < SM_MAX_SIGNS)
          self->hunches[next] = hunches[group];
    }
}

static gboolean
reads (const SmEntry *entry, SmNameKind kind)
{
  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    {
      const SmFormula *const *formula = sm_field_address (field, entry);

      if (field->type == SM_FIELD_FORMULA && *formula != NULL && sm_formula_reads (*formula, kind))
        return TRUE;
    }
  return FALSE;
}

/* What a success does to a counter is taken to be good, and what a failure or a round does to be
 * bad. */
static void
guess_at_counter (SmLore *self, const SmEffect *count)
{
  const SmTrigger *on = sm_entry_find_ancestor (count, &sm_on_shape);
  guint slot = sm_pack_counter_slot (self->pack, count->subject);
  float direction;

  if (on == NULL || !sm_formula_is_constant (count->amount))
    return;
  direction = sm_formula_evaluate (count->amount, NULL, NULL) > 0 ? 1 : -1;
  if (on->occasion == SM_SUCCESS || on->occasion == SM_CRITICAL_SUCCESS ||
      on->occasion == SM_ON_DEFEATED)
    self->tasks[slot] = direction;
  else if (on->occasion == SM_ON_ROUND)
    self->clocks[slot] = -direction;
  else if (self->tasks[slot] == 0)
    self->tasks[slot] = -direction;
}

static void
read_rule (const SmEntry *entry, gpointer data)
{
  SmLore *self = data;
  const SmMission *mission = sm_entry_find_ancestor (entry, &sm_mission_shape);
  const SmEffect *count =
      entry->shape == sm_effect_shape ("count") ? (const SmEffect *) entry : NULL;

  if (count != NULL && ((const SmCounter *) count->subject)->hidden)
    self->has_secrets |= reads (entry, SM_NAME_ROLL);
  if (mission != NULL && mission != self->mission)
    return;
  self->reads_round |= reads (entry, SM_NAME_ROUND);
  if (count != NULL)
    guess_at_counter (self, count);
}

static gboolean
find_way_back (const SmMission *mission, const int *depths)
{
  for (guint from = 0; from < mission->scenes.len; from++)
    {
      g_autoptr (GArray) exits = sm_scene_list_exits (mission->scenes.at[from]);

      for (guint i = 0; i < exits->len; i++)
        {
          const SmScene *to = g_array_index (exits, SmExit, i).to;

          if (!to->ends && depths[to->entry.index] <= depths[from])
            return TRUE;
        }
    }
  return FALSE;
}

SmLore *
sm_lore_new (const SmPack *pack, const SmMission *mission)
{
  SmLore *self = g_new0 (SmLore, 1);
  g_autofree int *depths = sm_mission_measure_depths (mission);
  int deepest = 1;

  self->pack = pack;
  self->mission = mission;
  self->has_way_back = find_way_back (mission, depths);
  self->depths = g_new (float, mission->scenes.len);
  for (guint i = 0; i < mission->scenes.len; i++)
    deepest = MAX (deepest, depths[i]);
  for (guint i = 0; i < mission->scenes.len; i++)
    self->depths[i] = (float) MAX (depths[i], 0) / (float) deepest;
  lay_out (self);
  sm_pack_walk (pack, read_rule, self);
  return self;
}

void
sm_lore_free (SmLore *self)
{
  g_free (self->depths);
  g_free (self);
}

double
sm_lore_depth (const SmLore *self, const SmScene *scene)
{
  return self->depths[scene->entry.index];
}

const SmHunch *
sm_lore_hunches (const SmLore *self)
{
  return self->hunches;
}

gboolean
sm_lore_reads_round (const SmLore *self)
{
  return self->reads_round;
}

gboolean
sm_lore_has_secrets (const SmLore *self)
{
  return self->has_secrets;
}

typedef struct
{
  SmSight *sight;
  const SmLore *lore;
  const SmState *state;
  guint len;
  float sums[N_SUMS];
  guint64 key;
  guint64 means; /* what the key leaves out until the end */
} Look;

static inline void
see (Look *look, Group group, guint index, float amount)
{
  SmSight *sight = look->sight;
  guint sign = look->lore->starts[group] + index;

  if (amount == 0 || look->len == SM_MAX_SEEN)
    return;
  sight->signs[look->len] =
      (guint16) (sign < SM_MAX_SIGNS ? sign
                                     : look->lore->starts[COUNTER] +
                                           sign % (SM_MAX_SIGNS - look->lore->starts[COUNTER]));
  sight->amounts[look->len++] = amount;
}

/* Three small numbers at a time, as mixing is most of what a look costs. */
static inline void
note (Look *look, int first, int second, int third)
{
  look->key = sm_key_mix (look->key, (guint64) (guint) first << 40 ^
                                         (guint64) (guint) second << 20 ^ (guint) third);
}

static void
see_conditions (Look *look, const SmActor *actor, Group group)
{
  for (guint i = 0; i < actor->conditions->len; i++)
    {
      const SmAffliction *borne = sm_actor_affliction (actor, i);

      see (look, group, borne->condition->entry.index, (float) borne->stage);
      note (look, group, (int) borne->condition->entry.index, borne->stage);
    }
}

static void
see_pools (Look *look, const SmHero *hero)
{
  SmPoolList pools = sm_hero_list_pools (hero, look->state->pack, look->state->variant);

  for (guint i = 0; i < pools.len; i++)
    {
      look->sums[POOL] += (float) *pools.at[i].left;
      look->sums[POOL_ROOT] += sqrtf ((float) *pools.at[i].left);
      note (look, POOL, (int) i, *pools.at[i].left);
    }
}

static void
see_hero (Look *look, const SmHero *hero)
{
  int health = hero->actor.health;
  guint kit = 0;

  look->sums[TIME] += health > 0 ? (float) hero->actor.actions : 0;
  look->sums[HEALTH] += (float) health;
  look->sums[FRAILTY] += 1.0F / (float) (health + 1);
  look->sums[DOWN] += (float) (health == 0);
  look->sums[BOOST] += (float) CLAMP (hero->boost, -3, 3);
  see (look, PROFESSION, hero->profession->entry.index, 1);
  for (guint i = 0; i < hero->items->len; i++)
    {
      guint index = ((const SmEntry *) hero->items->pdata[i])->index;

      see (look, ITEM, index, 1);
      kit += (index + 1) * (index + 77) * 2654435761U >> 7;
    }
  for (guint i = 0; i < hero->abilities->len; i++)
    {
      const SmHeroAbility *held = sm_hero_ability (hero, i);
      int left = held->left != SM_UNSET ? held->left : 1;

      see (look, ABILITY, held->ability->entry.index, (float) left);
      kit += (held->ability->entry.index + 1) * 40503;
      look->means = look->means * 131 + (guint) left;
    }
  look->means = look->means * 257 + (guint) hero->actor.actions;
  note (look, health << 8 ^ hero->boost, (int) hero->profession->entry.index, (int) kit);
  see_conditions (look, &hero->actor, CONDITION);
  if (sm_variant_method (look->state->variant)->resources[0] != NULL)
    see_pools (look, hero);
}

static void
see_enemy (Look *look, const SmEnemy *enemy)
{
  guint kind = enemy->kind != NULL ? enemy->kind->entry.index : 0;
  float health = (float) enemy->actor.health;

  look->sums[ENEMY_HEALTH] += health;
  look->sums[ENEMY_ROOT] += sqrtf (health);
  look->sums[THREAT] +=
      (float) (enemy->actor.actions * (enemy->tactic != NULL
                                           ? sm_enemy_stance (enemy, look->state).damage
                                           : enemy->damage));
  see (look, ENEMY_KIND, kind, 1);
  see (look, ENEMY_KIND_HEALTH, kind, health);
  note (look, enemy->actor.health, (int) kind * SM_MAX_ENEMIES + enemy->prey + 1,
        enemy->actor.actions);
  see_conditions (look, &enemy->actor, ENEMY_CONDITION);
}

static void
see_counters (Look *look)
{
  const SmList *own = &look->state->pack->counters;
  const SmList *missions = &look->state->mission->counters;
  float allowance =
      (float) look->state->heroes->len * (float) MAX (look->state->mission->actions, 1);

  for (guint slot = 0; slot < own->len + missions->len; slot++)
    {
      const SmCounter *counter = slot < own->len ? own->at[slot] : missions->at[slot - own->len];
      int value = look->state->counters[slot];

      if (value == 0 || (counter->hidden && look->lore->has_secrets))
        continue;
      look->sums[TASKS] += look->lore->tasks[slot] * (float) value;
      if (look->lore->tasks[slot] == 0)
        look->sums[TIME] += look->lore->clocks[slot] * (float) value * allowance;
      see (look, COUNTER, slot, (float) value);
      if (counter->max > 1)
        see (look, COUNTER_ROOT, slot, sqrtf ((float) value));
      note (look, COUNTER, (int) slot, value);
    }
}

/* An option in a section that a supposed walk has just revealed is not really known. */
static SmSections
locate_tasks (const SmState *state)
{
  SmSections tasks = 0;

  for (guint i = 0; i < state->scene->options.len; i++)
    {
      const SmOption *option = state->scene->options.at[i];

      if (option->at != NULL && sm_option_is_shown (option, state) &&
          sm_option_is_unlocked (option, state))
        tasks |= sm_section_bit (option->at);
    }
  for (guint i = 0; i < state->enemies->len; i++)
    tasks |= sm_section_bit (((const SmActor *) state->enemies->pdata[i])->at);
  return tasks & ~state->glimpsed;
}

static void
see_map (Look *look)
{
  const SmState *state = look->state;
  const SmActor *actor;
  SmDistances distances;
  SmWays ways;

  sm_ways_init (&ways, state, SM_SIDE_HEROES, FALSE);
  distances = sm_ways_measure (&ways, locate_tasks (state) | state->hidden | state->glimpsed);
  look->sums[UNEXPLORED] = (float) __builtin_popcountll (state->hidden);
  for (guint i = 0; (actor = sm_state_nth_actor (state, i)) != NULL; i++)
    {
      int distance = distances.of[actor->at->entry.index];

      note (look, REMOTENESS, (int) actor->at->entry.index, (int) look->sums[UNEXPLORED]);
      if (!actor->is_enemy && actor->health > 0 && distance != SM_NO_PATH)
        look->sums[REMOTENESS] += (float) distance;
    }
}

/* Where the party can turn back, a scene is worth going to or not by which doors are open. */
static guint
find_place (const SmState *state, guint64 done)
{
  const SmList *scenes = &state->mission->scenes;
  guint64 place = sm_key_mix (done, state->scene->entry.index + 1);

  for (guint s = 0; s < scenes->len; s++)
    for (guint i = 0; i < ((const SmScene *) scenes->at[s])->options.len; i++)
      {
        const SmOption *option = ((const SmScene *) scenes->at[s])->options.at[i];
        gboolean is_open = FALSE;

        if ((option->needs == NULL && option->guard == NULL) || option->at != NULL)
          continue;
        for (guint seat = 0; !is_open && seat < state->heroes->len; seat++)
          is_open = sm_option_is_open (option, state, sm_state_hero (state, seat), NULL);
        place = sm_key_mix (place, (guint64) is_open + 1);
      }
  return (guint) (place % N_PLACES);
}

/* By position, which is the same in every run where an address is not, and in any order. */
static guint64
hash_done (const SmState *state)
{
  guint64 hash = 0;

  for (guint i = 0; i < state->done->len; i++)
    {
      const SmEntry *entry = state->done->pdata[i];

      hash += sm_key_mix (sm_key_mix (entry->shape->size, entry->index), entry->parent->index + 1);
    }
  return hash;
}

void
sm_sight_take (SmSight *self, const SmLore *lore, const SmState *state)
{
  guint scene = state->scene->entry.index % count_scene_signs (lore);
  const SmPile *pile = sm_state_pile (state);
  guint64 done = hash_done (state);
  Look look = { self, lore, state, .key = done + state->mission->entry.index };

  see (&look, SCENE, scene, 1);
  look.sums[ENEMY_TURN] = sm_state_is_waiting (state) ? 1 : 0;
  look.sums[ROUND] = lore->reads_round ? (float) state->round : 0;
  look.sums[CARDS_SEEN] = pile != NULL ? (float) pile->n_known : 0;
  note (&look, (int) state->scene->entry.index + 1, (int) look.sums[ROUND],
        (int) look.sums[CARDS_SEEN]);
  if (sm_state_is_waiting (state))
    {
      note (&look, ENEMY_TURN, state->open.label, (int) state->open.seat);
      look.sums[THREAT] += (float) sm_state_enemy (state, state->open.label)->damage;
    }
  if (lore->has_way_back)
    see (&look, PLACE, find_place (state, done), 1);

  if (sm_state_map (state) != NULL)
    see_map (&look);
  see_counters (&look);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    see_hero (&look, sm_state_hero (state, seat));
  for (guint i = 0; i < state->enemies->len; i++)
    see_enemy (&look, state->enemies->pdata[i]);

  /* In the largest parties, the sums take the place of the last details. */
  look.len = MIN (look.len, SM_MAX_SEEN - N_SUMS - 3);
  for (Group group = 0; group < N_SUMS; group++)
    see (&look, group, 0, look.sums[group]);
  see (&look, SCENE_TIME, scene, look.sums[TIME]);
  see (&look, SCENE_TASKS, scene, look.sums[TASKS]);
  see (&look, SCENE_ENEMY_HEALTH, scene, look.sums[ENEMY_HEALTH]);
  self->len = look.len;
  self->standing = look.key;
  self->key = sm_key_mix (look.key, look.means);
}
