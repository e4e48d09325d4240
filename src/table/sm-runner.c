#include "sm-runner.h"

#include "sm-draw.h"
#include "sm-error.h"
#include "sm-raise.h"
#include "sm-scope.h"
#include "sm-story.h"
#include "sm-tactics.h"
#include "sm-text.h"
#include "sm-walking.h"

#include <glib/gi18n.h>

/* One effect about to act, on one actor if it has a "who". */
typedef struct
{
  SmChange *change;
  const SmEffect *effect;
  int amount;
  SmActor *self, *other;
  SmActor *actor;
  SmHero *hero; /* the actor, if that is one */
} Run;

/* The section that @place stands for on the map in play, or NULL. */
static const SmSection *
find_site (const Run *run, const SmEntry *place)
{
  return sm_state_find_site (run->change->state, place, run->self, run->other);
}

/* Counts the effect, and says whether it may still run. */
static gboolean
admit (SmChange *change, const SmEffect *effect)
{
  guint place = 0;

  if (++change->n_effects < SM_MAX_EFFECTS / 2)
    return TRUE;

  while (place < SM_MOST_OF_A_LOOP - 1 && change->loop[place] != NULL &&
         change->loop[place] != effect->entry.parent)
    place++;
  change->loop[place] = effect->entry.parent;
  return !sm_change_has_run_away (change);
}

static void
run_damage (const Run *run)
{
  int lost = -sm_change_health (run->change, run->actor, -run->amount);

  if (run->actor->is_enemy)
    sm_change_follow_wound (run->change, (SmEnemy *) run->actor, lost,
                            sm_actor_as_hero (run->self));
}

static void
run_heal (const Run *run)
{
  sm_change_health (run->change, run->actor, run->amount);
}

static void
run_inflict (const Run *run)
{
  sm_change_stage (run->change, run->actor, run->effect->subject, run->amount);
}

static void
run_cure (const Run *run)
{
  if (run->effect->subject != NULL)
    sm_change_stage (run->change, run->actor, run->effect->subject, -SM_MAX_VALUE);
  else
    while (run->actor->conditions->len > 0)
      sm_change_stage (run->change, run->actor, sm_actor_affliction (run->actor, 0)->condition,
                       -SM_MAX_VALUE);
}

static void
run_give (const Run *run)
{
  g_ptr_array_add (run->hero->items, (gpointer) run->effect->subject);
  sm_change_tell (run->change, N_("{hero} finds: {item}."), .who = run->actor,
                  .what = run->effect->subject, .for_all = N_("Every hero finds: {item}."));
}

static void
run_take (const Run *run)
{
  if (!sm_hero_holds (run->hero, run->effect->subject))
    return;

  sm_hero_drop (run->hero, run->effect->subject);
  sm_change_tell (run->change, N_("{hero} gives up: {item}."), run->actor,
                  .what = run->effect->subject);
}

static void
run_learn (const Run *run)
{
  if (sm_hero_find_ability (run->hero, run->effect->subject) != NULL)
    return;

  sm_hero_learn (run->hero, run->effect->subject)->is_new = TRUE;
  sm_change_tell (run->change, N_("{hero} learns: {ability}."), .who = run->actor,
                  .what = run->effect->subject, .for_all = N_("Every hero learns: {ability}."));
}

static void
run_boost (const Run *run)
{
  run->hero->boost = CLAMP (run->hero->boost + run->amount, -SM_MAX_SCORE, SM_MAX_SCORE);
  if (run->amount != 0)
    sm_change_tell (run->change, N_("{hero} has {bonus} on the next check."), run->actor,
                    .text =
                        sm_change_keep_text (run->change, g_strdup (SM_SIGNED (run->hero->boost))));
}

static void
run_act (const Run *run)
{
  int before = run->actor->actions;
  int moved = CLAMP (before + run->amount, -SM_MAX_ACTIONS, SM_MAX_ACTIONS) - before;

  if (moved == 0 || !sm_state_is_in_turns (run->change->state))
    return;

  run->actor->actions += moved;
  sm_change_tell (run->change,
                  moved > 0 ? NP_("{name} gains an action.", "{name} gains {count} actions.")
                            : NP_("{name} loses an action.", "{name} loses {count} actions."),
                  run->actor, .amount = ABS (moved));
}

static void
run_refill (const Run *run)
{
  const SmState *state = run->change->state;
  SmPoolList pools = sm_hero_list_pools (run->hero, state->pack, state->variant);

  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    if (pool->resource->recover != NULL)
      sm_change_regain (run->change, run->hero, pool, run->amount);
}

static void
run_count (const Run *run)
{
  const SmCounter *counter = run->effect->subject;
  int *value = sm_state_counter (run->change->state, counter);
  int before = *value;

  *value = CLAMP (before + run->amount, 0, counter->max);
  if (*value != before && !counter->hidden)
    sm_change_tell (run->change,
                    *value > before ? N_("{counter}: up {amount}, now {value}.")
                                    : N_("{counter}: down {amount}, now {value}."),
                    .what = counter, .amount = ABS (*value - before), .total = *value);
}

/* Where newcomers arrive if the effect does not say. NULL without a map. */
static const SmSection *
find_usual_site (const Run *run)
{
  const SmMap *map = sm_state_map (run->change->state);
  const SmSection *site = find_site (run, sm_entry_find_ancestor (run->effect, &sm_section_shape));

  if (site == NULL)
    site = find_site (run, &sm_whereabouts[SM_WHO_SELF]);
  return site != NULL || map == NULL ? site : map->sections.at[0];
}

static void
run_spawn (const Run *run)
{
  SmChange *change = run->change;
  SmState *state = change->state;
  const SmEnemyKind *kind = run->effect->subject;
  const SmEntry *at = run->effect->at;
  const SmSection *site = at != NULL ? find_site (run, at) : find_usual_site (run);
  int health = run->effect->health != NULL
                   ? sm_state_evaluate (state, run->effect->health, run->self, &state->random)
                   : kind->health;
  int left = run->amount;

  if (left == 0 || (sm_state_narrows (state, at) && site == NULL) ||
      (site != NULL && !sm_change_reveal (change, site)))
    return;

  for (; left > 0 && state->enemies->len < SM_MAX_ENEMIES &&
         (site == NULL || sm_state_has_room (state, site));
       left--)
    {
      SmEnemy *newcomer = sm_enemy_new (kind);

      newcomer->actor.health = newcomer->actor.max_health = CLAMP (health, 1, SM_MAX_HEALTH);
      sm_change_bring_in (change, newcomer, site, FALSE);
    }
  if (left > 0 && state->enemies->len == SM_MAX_ENEMIES)
    sm_change_tell (change, N_("No more enemies fit: the limit is {limit}."),
                    .amount = SM_MAX_ENEMIES);
  else if (left > 0)
    sm_change_tell (change, N_("No more enemies fit into {section}."), .what = site);
}

static void
run_dismiss (const Run *run)
{
  sm_change_dismiss_enemies (run->change);
}

static void
run_go (const Run *run)
{
  /* A story card may be drawn in an ending, or after it. */
  if (sm_state_mission_is_under_way (run->change->state))
    sm_change_enter_scene (run->change, run->effect->subject);
}

static const SmDeck *
find_deck (const Run *run)
{
  return run->effect->subject != NULL ? run->effect->subject : run->change->state->variant->deck;
}

static void
run_look (const Run *run)
{
  if (find_deck (run) != NULL)
    sm_change_look (run->change, find_deck (run), MIN ((guint) run->amount, SM_MAX_LOOKED_AT));
}

static void
run_return (const Run *run)
{
  if (find_deck (run) != NULL)
    sm_change_return_discard (run->change, find_deck (run));
}

static void
set_link (const Run *run, gboolean is_closed)
{
  if (sm_state_has_on_map (run->change->state, run->effect->subject))
    sm_change_link (run->change, run->effect->subject, is_closed, SM_FACT_REMARK);
}

static void
run_open (const Run *run)
{
  set_link (run, FALSE);
}

static void
run_close (const Run *run)
{
  set_link (run, TRUE);
}

static void
run_reveal (const Run *run)
{
  sm_change_reveal (run->change, run->effect->subject);
}

static void
run_place (const Run *run)
{
  const SmSection *site = find_site (run, run->effect->subject);

  if (site == NULL || site == run->actor->at || !sm_change_reveal (run->change, site) ||
      run->actor->is_gone || !sm_state_has_room (run->change->state, site))
    return;

  run->actor->at = site;
  sm_change_tell (run->change, N_("{name} is now in {section}."), .who = run->actor, .what = site,
                  .for_all = N_("Every hero is now in {section}."));
}

/* Each card counts against the limit of effects, even one that has none. */
static void
run_draw (const Run *run)
{
  SmChange *change = run->change;
  guint n_scenes = change->n_scenes;

  for (int i = 0;
       i < run->amount && change->n_scenes == n_scenes && (i == 0 || admit (change, run->effect));
       i++)
    if (!sm_change_draw (change, run->effect->subject, run->self))
      return;
}

static void
run_raise (const Run *run)
{
  const SmEntry *trait = run->effect->subject;
  int moved = sm_actor_raise (run->actor, trait, run->amount, run->change->state->pack);

  if (moved != 0)
    sm_change_tell (run->change,
                    moved > 0 ? N_("{name}: {figure} up {amount} for good, now {value}.")
                              : N_("{name}: {figure} down {amount} for good, now {value}."),
                    run->actor, .text = trait == &sm_full_health ? _("Full health") : trait->name,
                    .amount = ABS (moved), .total = *sm_actor_find_trait (run->actor, trait));
}

static void
run_say (const Run *run)
{
  sm_change_tell (run->change, "{text}", .text = run->effect->text);
}

typedef enum
{
  THE_GAME,
  ANYBODY,
  HEROES
} Audience;

/* In the order of sm_effect_shapes. A re-roll is a move of its own, so it is never run. */
#define RUNNER(element, audience)                                                                  \
  {                                                                                                \
#element, run_##element, audience                                                              \
  }
static const struct
{
  const char *element;
  void (*run) (const Run *run);
  Audience audience;
} runners[] = {
  RUNNER (damage, ANYBODY),   RUNNER (heal, ANYBODY),    RUNNER (inflict, ANYBODY),
  RUNNER (cure, ANYBODY),     RUNNER (give, HEROES),     RUNNER (take, HEROES),
  RUNNER (learn, HEROES),     RUNNER (boost, HEROES),    RUNNER (act, ANYBODY),
  RUNNER (refill, HEROES),    RUNNER (count, THE_GAME),  RUNNER (spawn, THE_GAME),
  RUNNER (dismiss, THE_GAME), RUNNER (go, THE_GAME),     RUNNER (look, THE_GAME),
  RUNNER (return, THE_GAME),  RUNNER (say, THE_GAME),    RUNNER (open, THE_GAME),
  RUNNER (close, THE_GAME),   RUNNER (reveal, THE_GAME), RUNNER (place, ANYBODY),
  RUNNER (draw, THE_GAME),    RUNNER (raise, ANYBODY),   { .element = "reroll" },
};

const char *
sm_runner_element (guint position)
{
  return position < G_N_ELEMENTS (runners) ? runners[position].element : NULL;
}

/* Those on whom an effect falls are fixed before it acts, as it may bring others in. */
static guint
list_targets (const Run *run, SmActor **targets)
{
  const SmState *state = run->change->state;
  const GPtrArray *side = run->effect->who == SM_WHO_PARTY ? state->heroes : state->enemies;
  gboolean is_one = run->effect->who == SM_WHO_SELF || run->effect->who == SM_WHO_OTHER;
  gboolean narrows = sm_state_narrows (state, run->effect->at);
  const SmSection *site = narrows ? find_site (run, run->effect->at) : NULL;
  guint count = 0;

  for (guint i = 0; i < (is_one ? 1 : side->len); i++)
    {
      SmActor *actor = !is_one                           ? side->pdata[i]
                       : run->effect->who == SM_WHO_SELF ? run->self
                                                         : run->other;

      if (actor != NULL && (!narrows || (site != NULL && actor->at == site)))
        targets[count++] = actor;
    }
  return count;
}

static void
run_effect (SmChange *change, const SmEffect *effect, SmActor *self, SmActor *other)
{
  SmState *state = change->state;
  Run run = { change, effect, .self = self, .other = other };
  SmActor *targets[SM_MAX_ENEMIES];
  guint type = 0;

  while (sm_effect_shapes[type] != effect->entry.shape)
    type++;

  if ((effect->guard != NULL &&
       sm_state_evaluate (state, effect->guard, self, &state->random) == 0) ||
      !admit (change, effect))
    return;

  if (effect->amount != NULL)
    run.amount = sm_state_evaluate (state, effect->amount, self, &state->random);
  if (!sm_effect_type (effect)->is_signed)
    run.amount = MAX (run.amount, 0);

  if (runners[type].audience == THE_GAME)
    {
      runners[type].run (&run);
      return;
    }

  for (guint i = 0, n_targets = list_targets (&run, targets); i < n_targets; i++)
    {
      run.actor = targets[i];
      run.hero = sm_actor_as_hero (run.actor);
      if (!run.actor->is_gone && (run.hero != NULL || runners[type].audience == ANYBODY))
        runners[type].run (&run);
    }
}

gboolean
sm_change_run (SmChange *change, const SmList *effects, SmActor *self, SmActor *other)
{
  guint n_scenes = change->n_scenes;

  for (guint i = 0;
       i < effects->len && change->n_scenes == n_scenes && !sm_change_has_run_away (change); i++)
    run_effect (change, effects->at[i], self, other);
  return change->n_scenes != n_scenes;
}

gboolean
sm_change_trigger (SmChange *change, const SmList *ons, int occasion, SmActor *self, SmActor *other)
{
  for (guint i = 0; i < ons->len; i++)
    {
      const SmTrigger *on = ons->at[i];

      /* A mission's own rules hold in whichever scene the party has gone to. */
      if (on->occasion == occasion && sm_state_passes (change->state, on->guard, self) &&
          sm_change_run (change, &on->effects, self, other) &&
          (on->entry.parent->shape != &sm_mission_shape ||
           sm_state_mission_is_over (change->state)))
        return TRUE;
    }
  return FALSE;
}

void
sm_change_follow_wound (SmChange *change, SmEnemy *enemy, int lost, SmHero *culprit)
{
  gboolean is_defeated = enemy->actor.health == 0;

  if (culprit != NULL)
    culprit->dealt = MIN (culprit->dealt + lost, SM_MAX_VALUE);
  if (is_defeated)
    sm_change_remove_enemy (change, enemy);
  if (lost > 0 && enemy->kind != NULL)
    sm_change_trigger (change, &enemy->kind->ons, is_defeated ? SM_ON_DEFEATED : SM_ON_HURT,
                       &enemy->actor, (SmActor *) culprit);
}

gboolean
sm_change_refuse_loop (const SmChange *change, GError **error)
{
  g_autoptr (GString) places = g_string_new (NULL);

  for (guint i = 0; i < SM_MOST_OF_A_LOOP && change->loop[i] != NULL; i++)
    {
      const SmEntry *holder = change->loop[i];
      const SmEntry *named = holder;

      while (named->id == NULL)
        named = named->parent;
      sm_text_append_printf (places, ", ", "<%s id=\"%s\">", named->shape->element, named->id);
      if (named != holder)
        g_string_append_printf (places, " <%s>", holder->shape->element);
    }
  return sm_refuse (
      error,
      _("That would run more than %d effects, so nothing was done. They go round in a loop: %s. Mend the pack, and adopt it."),
      SM_MAX_EFFECTS, places->str);
}
