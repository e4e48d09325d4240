/* A move at work: the state being changed, the facts being recorded, and the small changes that
 * everything else is made of. Private to the table. */
#pragma once

#include "sm-facts.h"

enum
{
  SM_MOST_OF_A_LOOP = 6
};

typedef struct
{
  SmState *state;
  SmFacts *facts;
  SmHero *leader;       /* who has acted in this step, if anybody */
  gboolean began_down;  /* nobody stood as the step began */
  gboolean keeps_retry; /* the step belongs to a check that may be made again */
  gboolean has_shown;   /* a hidden section or a story card, which no re-roll could take back */
  gboolean is_in_tactic;
  guint n_scenes;       /* entered so far */
  gboolean is_supposed; /* see sm_move_suppose() */
  int supposed;         /* the outcome, or SM_UNSET once a check has had it */
  const SmAttempt *sample;
  guint n_effects;
  const SmEntry *loop[SM_MOST_OF_A_LOOP]; /* what held the last effects before the limit */
} SmChange;

static inline gboolean
sm_change_is_heard (const SmChange *self)
{
  return self->facts->list != NULL;
}

static inline void
sm_change_show_watcher (const SmChange *self, SmFactKind kind)
{
  if (self->facts->watch != NULL)
    self->facts->watch (kind, self->state, self->facts->data);
}

/* Whether the step has passed the limit of effects. It is refused then, so all may stop. */
static inline gboolean
sm_change_has_run_away (const SmChange *self)
{
  return self->n_effects > SM_MAX_EFFECTS;
}

/* Records a fact, given as an SmFact's initializer. That is not evaluated if nobody listens. */
#define sm_change_note(change, ...)                                                                \
  (sm_change_is_heard (change)                                                                     \
       ? (void) g_array_append_vals ((change)->facts->list, &(SmFact){ .kind = __VA_ARGS__ }, 1)   \
       : (void) 0)

#define sm_change_title(change, ...) sm_change_note (change, SM_FACT_DEED, .wording = __VA_ARGS__)
#define sm_change_tell(change, ...) sm_change_note (change, SM_FACT_REMARK, .wording = __VA_ARGS__)

static inline guint
sm_change_count_facts (const SmChange *self)
{
  return sm_change_is_heard (self) ? self->facts->list->len : 0;
}

/* Puts @cause before the facts that have come since there were @n_before, if any have. */
void sm_change_name_cause (SmChange *self, guint n_before, const SmFact *cause);

/* Keeps @text, which it takes, for a fact. */
static inline const char *
sm_change_keep_text (SmChange *self, char *text)
{
  return sm_facts_keep (self->facts, text, g_free);
}

/* The hero does something that counts as an action, and in turns pays for it. */
void sm_change_spend_action (SmChange *self, SmHero *hero);

/* Moves anybody's health, and returns by how much. What follows for an enemy is the caller's. */
int sm_change_health (SmChange *self, SmActor *actor, int by);

/* Moves a condition's stage. Above 0 it is borne, and at 0 it has ended. */
void sm_change_stage (SmChange *self, SmActor *actor, const SmCondition *condition, int by);

void sm_change_regain (SmChange *self, const SmHero *hero, const SmPool *pool, int amount);

/* Shows the top @count cards of @deck. */
void sm_change_show_cards (SmChange *self, const SmDeck *deck, guint count);

/* These take enemies out of play. They stay valid to the end of the move. */
void sm_change_remove_enemy (SmChange *self, SmEnemy *enemy);
void sm_change_dismiss_enemies (SmChange *self);

/* Puts @next, which it takes, in the place of the whole state. */
void sm_change_replace_state (SmChange *self, SmState *next);
