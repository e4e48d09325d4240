/* What follows from an outcome: damage, costs, scenes and recovery, and the words for them. */
#pragma once

#include "sm-change.h"

/* Takes what the verdict spent from the hero's pools, and applies its drawback. */
void sm_effects_pay (SmChange *change, const SmAction *action, const SmAttempt *attempt);

/* @outcome is the hero's: an enemy's roll has been reversed. */
void sm_effects_apply (SmChange *change, const SmAction *action, SmOutcome outcome);

/* Writes the headline of a whole enemy turn. */
void sm_effects_sum_up_turn (SmChange *change);

/* Moves to @scene, whose effects fall on @leader, if there is one. */
void sm_effects_enter_scene (SmChange *change, const SmScene *scene, SmHero *leader);

void sm_effects_rest (SmChange *change, guint seat);
void sm_effects_refill (SmChange *change);
