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
  int prey;       /* the seat of the hero it last attacked, or SM_NOBODY */
  int aim;        /* what the table has said: a hero's id, SM_NOBODY, or 0 if nothing */
  gboolean acted; /* it has attacked in this round */
} SmEnemy;

/* An enemy with no label yet. A NULL @kind leaves its numbers to the caller. */
SmEnemy *sm_enemy_new (const SmEnemyKind *kind);
void sm_enemy_assign (SmEnemy *self, const SmEnemy *source);
void sm_enemy_free (SmEnemy *self);

const char *sm_enemy_name (const SmEnemy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmEnemy, sm_enemy_free)
