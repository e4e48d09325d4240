#include "sm-change.h"

#include <glib/gi18n.h>

void
sm_change_name_cause (SmChange *self, guint n_before, const SmFact *cause)
{
  if (sm_change_count_facts (self) > n_before)
    g_array_insert_vals (self->facts->list, n_before, cause, 1);
}

void
sm_change_spend_action (SmChange *self, SmHero *hero)
{
  self->leader = hero;
  hero->acted = TRUE;
  hero->actor.actions -= sm_state_is_in_turns (self->state);
}

int
sm_change_health (SmChange *self, SmActor *actor, int by)
{
  int moved = by < 0 ? -sm_actor_wound (actor, -by) : sm_actor_adjust_health (actor, by);

  if (moved != 0)
    sm_change_note (self, SM_FACT_HEALTH, .who = actor, .amount = moved, .total = actor->health);
  if (moved != 0 && actor->health == 0)
    sm_change_note (self, SM_FACT_DOWN, .who = actor);
  return moved;
}

void
sm_change_stage (SmChange *self, SmActor *actor, const SmCondition *condition, int by)
{
  SmAffliction *borne = sm_actor_find_affliction (actor, condition);
  int before = borne != NULL ? borne->stage : 0;
  int stage = CLAMP (before + by, 0, condition->stages);
  const char *wording = stage == 0    ? N_("{name}: {condition} has ended.")
                        : before == 0 ? N_("{name}: {condition}, stage {stage} of {last}.")
                        : stage > before
                            ? N_("{name}: {condition} rises to stage {stage} of {last}.")
                            : N_("{name}: {condition} falls to stage {stage} of {last}.");

  /* A renewal waits for the condition to take its course, so that no seat fares differently. */
  if (by > 0 && borne != NULL && borne->is_due)
    {
      borne->renewal = MIN (borne->renewal + by, condition->stages);
      return;
    }
  if (condition->stages == 1)
    wording =
        stage == 0 ? N_("{hero} is no longer {condition}.") : N_("{hero} is now {condition}.");
  sm_actor_set_stage (actor, condition, stage);
  if (stage != before)
    sm_change_note (self, SM_FACT_STAGE, wording, actor, .what = condition, .amount = stage,
                    .total = condition->stages, .before = before);
}

void
sm_change_regain (SmChange *self, const SmHero *hero, const SmPool *pool, int amount)
{
  int gained = MIN (amount, pool->capacity - *pool->left);

  *pool->left += gained;
  if (gained > 0)
    sm_change_tell (self, N_("{hero}, {pool}: +{count}, now {left}."), &hero->actor,
                    .text = pool->attribute != NULL ? pool->attribute->entry.name
                                                    : _(pool->resource->label),
                    .amount = gained, .total = *pool->left);
}

void
sm_change_show_cards (SmChange *self, const SmDeck *deck, guint count)
{
  for (guint i = 0; i < count; i++)
    sm_change_note (self, SM_FACT_CARD, .what = deck, .amount = (int) i + 1,
                    .total = sm_pile_top (sm_state_deck_pile (self->state, deck))[i]);
}

void
sm_change_remove_enemy (SmChange *self, SmEnemy *enemy)
{
  guint place;

  enemy->actor.is_gone = TRUE;
  if (g_ptr_array_find (self->state->enemies, enemy, &place))
    sm_facts_keep (self->facts, g_ptr_array_steal_index (self->state->enemies, place),
                   (GDestroyNotify) sm_enemy_free);
}

void
sm_change_dismiss_enemies (SmChange *self)
{
  GPtrArray *enemies = self->state->enemies;

  if (enemies->len > 0)
    sm_change_tell (self, NP_("The enemy leaves play.", "The {count} enemies leave play."),
                    .amount = (int) enemies->len);
  while (enemies->len > 0)
    sm_change_remove_enemy (self, enemies->pdata[0]);
}

void
sm_change_replace_state (SmChange *self, SmState *next)
{
  SmState old = *self->state;

  *self->state = *next;
  *next = old;
  sm_state_free (next);
}

typedef struct
{
  gpointer data;
  GDestroyNotify destroy;
} Kept;

void
sm_facts_init (SmFacts *self)
{
  *self = (SmFacts){ .list = g_array_new (FALSE, FALSE, sizeof (SmFact)) };
}

static void
release (gpointer data)
{
  Kept *kept = data;

  kept->destroy (kept->data);
  g_free (kept);
}

void
sm_facts_clear (SmFacts *self)
{
  g_clear_pointer (&self->list, g_array_unref);
  g_clear_slist (&self->kept, release);
}

gpointer
sm_facts_keep (SmFacts *self, gpointer data, GDestroyNotify destroy)
{
  self->kept = g_slist_prepend (self->kept, g_memdup2 (&(Kept){ data, destroy }, sizeof (Kept)));
  return data;
}
