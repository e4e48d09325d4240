#include "sm-intention.h"

#include "sm-scope.h"
#include "sm-turns.h"

/* The table as the enemies find it, one after another. */
typedef struct
{
  const SmState *state;
  int preys[SM_MAX_ENEMIES];

  /* Only on a map. */
  guint8 crowds[SM_MAX_SECTIONS];
  SmSections heroes;
  SmWays ways;
  SmDistances to_heroes, to_goal;
} Field;

SmStance
sm_enemy_stance (const SmEnemy *self, const SmState *state)
{
  const SmTactic *tactic = self->tactic;
  SmStance stance = { self->kind != NULL ? self->kind->speed : 1,
                      self->kind != NULL ? self->kind->range : SM_RANGE_CLOSE,
                      tactic != NULL ? tactic->toward : SM_TOWARD_HEROES,
                      tactic == NULL || tactic->attack != 0,
                      self->attack,
                      self->damage,
                      self->against };

  if (tactic != NULL)
    {
      stance.speed = sm_unless_unset (tactic->speed, stance.speed);
      stance.range = sm_unless_unset (tactic->range, stance.range);
    }
  if (tactic != NULL && stance.attacks)
    {
      stance.attack = sm_unless_unset (tactic->attack, stance.attack);
      stance.damage = sm_unless_unset (tactic->damage, stance.damage);
      stance.against = tactic->against != NULL ? tactic->against : stance.against;
    }
  stance.attack = CLAMP (stance.attack + sm_state_shift (state), 0, SM_MAX_SCORE);
  return stance;
}

int
sm_actor_measure_distance (const SmActor *actor, const SmState *state)
{
  SmWays ways;

  if (actor == NULL || !sm_state_has_on_map (state, actor->at))
    return 0;
  sm_ways_init (&ways, state, SM_SIDE_ENEMIES, FALSE);
  return sm_ways_measure (&ways, sm_state_locate_heroes (state)).of[actor->at->entry.index];
}

/* The seat that the table has aimed @enemy at, or else the one that it last attacked. */
static int
find_own_prey (const SmEnemy *enemy, const SmState *state)
{
  if (enemy->aim > 0 && sm_actor_as_hero (sm_state_actor (state, (guint) enemy->aim)) != NULL)
    return (int) sm_state_seat (state, (guint) enemy->aim);
  return enemy->aim == SM_NOBODY ? SM_NOBODY : enemy->prey;
}

static void
field_init (Field *self, const SmState *state)
{
  const SmMap *map = sm_state_map (state);
  const SmActor *actor;

  self->state = state;
  for (guint i = 0; i < state->enemies->len; i++)
    self->preys[i] = find_own_prey (state->enemies->pdata[i], state);
  if (map == NULL)
    return;

  memset (self->crowds, 0, sizeof self->crowds);
  for (guint i = 0; (actor = sm_state_nth_actor (state, i)) != NULL; i++)
    self->crowds[actor->at->entry.index]++;
  self->heroes = sm_state_locate_heroes (state);
  sm_ways_init (&self->ways, state, SM_SIDE_ENEMIES, FALSE);
  self->to_heroes = sm_ways_measure (&self->ways, self->heroes);
  self->to_goal = sm_ways_measure (&self->ways, sm_map_find_goals (map) & ~state->hidden);
}

/* The next section on the way from @here, or NULL to stay. */
static const SmSection *
find_step (const Field *self, const SmSection *here, const SmStance *stance)
{
  const guint8 *distances =
      stance->toward == SM_TOWARD_GOAL ? self->to_goal.of : self->to_heroes.of;
  int distance = distances[here->entry.index];
  int stops_within = stance->toward == SM_TOWARD_GOAL ? SM_RANGE_CLOSE : stance->range;

  if (distance == SM_NO_PATH ||
      (stance->toward != SM_TOWARD_AWAY &&
       (sm_state_find_reach (self->state, here, stops_within) & self->heroes) != 0))
    return NULL;

  for (SmSections left = self->ways.from[here->entry.index]; left != 0;)
    {
      guint index = sm_sections_pop (&left);
      const SmSection *next = sm_state_map (self->state)->sections.at[index];

      if ((stance->toward == SM_TOWARD_AWAY ? distances[index] > distance
                                            : distances[index] < distance) &&
          (next->spaces == SM_UNSET || self->crowds[index] < next->spaces))
        return next;
    }
  return NULL;
}

static const SmSection *
walk (Field *self, const SmSection *here, const SmStance *stance)
{
  const SmSection *next;

  for (int i = 0; i < stance->speed && (next = find_step (self, here, stance)) != NULL; i++)
    {
      self->crowds[here->entry.index]--;
      self->crowds[next->entry.index]++;
      here = next;
    }
  return here;
}

static gboolean
is_fair_game (const Field *self, int seat, const SmSection *from, int range)
{
  const SmActor *hero = &sm_state_hero (self->state, (guint) seat)->actor;

  return hero->health > 0 && (from == NULL || (sm_state_find_reach (self->state, from, range) &
                                               sm_section_bit (hero->at)) != 0);
}

/* An enemy stays with its hero while it can, and then turns on the least beset. Unless it
 * @needs_fair_game, it picks somebody even if all are down or out of range. */
static int
choose_prey (const Field *self, int own, const SmSection *from, int range, gboolean needs_fair_game)
{
  int best = SM_NOBODY;
  guint least = needs_fair_game ? SM_MAX_ENEMIES + 1 : G_MAXUINT;

  if (own != SM_NOBODY && is_fair_game (self, own, from, range))
    return own;

  for (int seat = 0; seat < (int) self->state->heroes->len; seat++)
    {
      guint burden = is_fair_game (self, seat, from, range) ? 0 : SM_MAX_ENEMIES + 1;

      for (guint i = 0; i < self->state->enemies->len; i++)
        burden += self->preys[i] == seat;
      if (burden < least)
        {
          best = seat;
          least = burden;
        }
    }
  return best;
}

static SmIntention
act (Field *self, const SmEnemy *enemy)
{
  SmStance stance = sm_enemy_stance (enemy, self->state);
  SmIntention intention = { enemy->actor.at, SM_NOBODY };

  if (sm_state_map (self->state) != NULL)
    intention.to = walk (self, enemy->actor.at, &stance);
  if (stance.attacks)
    intention.prey = choose_prey (self, find_own_prey (enemy, self->state), intention.to,
                                  stance.range, sm_enemy_runs_itself (enemy));
  return intention;
}

SmIntention
sm_enemy_intend (const SmEnemy *self, const SmState *state)
{
  Field field;

  field_init (&field, state);
  return act (&field, self);
}

SmIntention
sm_enemy_foresee (const SmEnemy *self, const SmState *state)
{
  gboolean is_in_turns = sm_state_is_in_turns (state);
  Field field;

  if (!sm_enemy_takes_part (self, 0) || (is_in_turns && self->actor.actions <= 0))
    return (SmIntention){ self->actor.at, SM_NOBODY };

  field_init (&field, state);
  for (guint i = 0; state->enemies->pdata[i] != self; i++)
    {
      const SmEnemy *other = state->enemies->pdata[i];
      gboolean goes_first = sm_enemy_takes_part (other, 0) &&
                            (is_in_turns ? other->actor.actions > 0 : other->acted == self->acted);
      int prey = goes_first ? act (&field, other).prey : SM_NOBODY;

      if (prey != SM_NOBODY)
        field.preys[i] = prey;
    }
  return act (&field, self);
}

int
sm_enemy_foresee_harm (const SmEnemy *self, const SmHero *hero, const SmState *state)
{
  SmRandom spare_random = state->random; /* a formula may roll, and looking must not */
  gboolean acts =
      sm_enemy_takes_part (self, 0) && (!sm_state_is_in_turns (state) || self->actor.actions > 0);
  int harm = 0;

  for (guint i = 0; acts && self->tactic != NULL && i < self->tactic->effects.len; i++)
    {
      const SmEffect *effect = self->tactic->effects.at[i];
      gconstpointer place =
          effect->at == &sm_whereabouts[SM_WHO_SELF] ? (gconstpointer) self->actor.at : effect->at;

      if (sm_entry_is (effect, "damage") && effect->who == SM_WHO_PARTY &&
          (place == NULL || place == hero->actor.at) &&
          (effect->guard == NULL ||
           sm_state_evaluate (state, effect->guard, &self->actor, &spare_random) != 0))
        harm += MAX (sm_state_evaluate (state, effect->amount, &self->actor, &spare_random), 0);
    }
  return hero->actor.health > 0 ? harm : 0;
}
