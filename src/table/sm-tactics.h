/* Enemies arriving, picking a tactic and acting on it. Private to the table. */
#pragma once

#include "sm-change.h"

/* Puts @enemy, which the state takes, into @section, which is known; NULL is the first, if there is
 * a map.
 * @is_deed says that this is what the step is about. */
void
sm_change_bring_in (SmChange *change, SmEnemy *enemy, const SmSection *section, gboolean is_deed);

void sm_enemy_pick_tactic (SmEnemy *enemy, SmState *state);
void sm_state_pick_tactics (SmState *state);

/* One action of the enemy turn up to its attack. Returns the seat to attack, or SM_NOBODY. */
int sm_change_move_enemy (SmChange *change, SmEnemy *enemy);

/* What follows a hit. */
void sm_change_follow_hit (SmChange *change, SmEnemy *enemy, SmHero *hero);
