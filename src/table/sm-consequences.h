/* What follows from an outcome: damage, costs, scenes and recovery. */
#pragma once

#include "sm-change.h"

/* Takes what the verdict spent from the hero's pools, and applies its drawback. */
void sm_change_pay (SmChange *change, const SmAction *action, const SmAttempt *attempt);

/* @outcome is the hero's: an enemy's roll has been reversed. */
void sm_change_conclude (SmChange *change, const SmAction *action, SmOutcome outcome);

void sm_change_health (SmChange *change, SmHero *hero, int by);

/* Moves to @scene, whose effects fall on @leader, if there is one. */
void sm_change_enter_scene (SmChange *change, const SmScene *scene, SmHero *leader);

void sm_change_rest (SmChange *change, guint seat);
void sm_change_refill (SmChange *change);
