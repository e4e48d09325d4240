/* What an enemy will do on its turn. Nothing here changes the game. */
#pragma once

#include "sm-layout.h"

/* An enemy's numbers, with its tactic and the mission's shift. */
typedef struct
{
  int speed, range, toward;
  gboolean attacks; /* if not, the three below are its own, for "defend" */
  int attack, damage;
  const SmDefence *against;
} SmStance;

typedef struct
{
  const SmSection *to; /* where its walk ends; NULL without a map */
  int prey;            /* the seat that it then attacks, or SM_NOBODY */
} SmIntention;

SmStance sm_enemy_stance (const SmEnemy *self, const SmState *state);

/* How many links @actor is from the nearest standing hero, by the enemies' ways. */
int sm_actor_measure_distance (const SmActor *actor, const SmState *state);

/* The damage that its tactic is about to do to @hero without an attack. */
int sm_enemy_foresee_harm (const SmEnemy *self, const SmHero *hero, const SmState *state);

/* If it acted now. */
SmIntention sm_enemy_intend (const SmEnemy *self, const SmState *state);

/* In the coming enemy turn, where those before it act first. It knows nothing of a tactic's
 * effects. */
SmIntention sm_enemy_foresee (const SmEnemy *self, const SmState *state);
