/* A move at work: the state being changed and the facts being recorded. Private to the table. */
#pragma once

#include "sm-facts.h"

typedef struct
{
  SmState *state;
  SmFacts *facts;
} SmChange;

static inline gboolean
sm_change_is_heard (const SmChange *self)
{
  return self->facts->list != NULL;
}

/* Records a fact, given as the initializer of an SmFact, which nobody's hearing leaves unevaluated.
 */
#define sm_change_note(change, ...)                                                                \
  (sm_change_is_heard (change)                                                                     \
       ? (void) g_array_append_vals ((change)->facts->list, &(SmFact){ .kind = __VA_ARGS__ }, 1)   \
       : (void) 0)

#define sm_change_title(change, ...) sm_change_note (change, SM_FACT_DEED, .wording = __VA_ARGS__)
#define sm_change_tell(change, ...) sm_change_note (change, SM_FACT_REMARK, .wording = __VA_ARGS__)

/* Keeps @text, which it takes, for a fact. */
static inline const char *
sm_change_keep_text (SmChange *self, char *text)
{
  return sm_facts_keep (self->facts, text, g_free);
}

/* Takes @enemy out of play. It stays valid to the end of the move. */
void sm_change_remove_enemy (SmChange *self, SmEnemy *enemy);
