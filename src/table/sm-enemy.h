/* An enemy in play. It has its own numbers, so the table can type them in or correct them. */
#pragma once

#include "sm-actor.h"

enum
{
  SM_NOBODY = -1
};

typedef struct
{
  SmActor actor;
  char label[2];           /* "A" to "Z" */
  const SmEnemyKind *kind; /* NULL if it was typed in */
  char *own_name;          /* if it has no kind */

  int attack;
  const SmDefence *against;
  int damage;
  int prey;               /* the seat of the hero it last attacked, or SM_NOBODY */
  int aim;                /* what the table has said: a hero's id, SM_NOBODY, or 0 if nothing */
  gboolean acted;         /* it has attacked in this round */
  gboolean passed;        /* or has had its turn without attacking */
  gboolean waits;         /* for the next round, as a tactic has brought it in */
  const SmTactic *tactic; /* the one that it has picked, or NULL */
} SmEnemy;

/* An enemy with no label yet. A NULL @kind leaves its numbers to the caller. */
SmEnemy *sm_enemy_new (const SmEnemyKind *kind);
void sm_enemy_assign (SmEnemy *self, const SmEnemy *source);
void sm_enemy_free (SmEnemy *self);

/* Whether there is more to its turn than an attack. */
static inline gboolean
sm_enemy_runs_itself (const SmEnemy *self)
{
  return self->actor.at != NULL || self->tactic != NULL;
}

const char *sm_enemy_name (const SmEnemy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmEnemy, sm_enemy_free)
