/* What follows from the outcome of a check. Private to the table. */
#pragma once

#include "sm-change.h"

/* @outcome is the hero's: an enemy's roll has been reversed. @attempt is what the hero played and
 * now pays for, or NULL. */
void sm_change_conclude (SmChange *change,
                         const SmAction *action,
                         SmOutcome outcome,
                         const SmAttempt *attempt);

void sm_change_rest (SmChange *change, SmHero *hero);
