/* Carries an action from its declaration, through any answers, to its consequences. */
#pragma once

#include "sm-change.h"

/* Takes a valid action as far as it can go without a player. */
void sm_resolve_start (SmChange *change, const SmAction *action);

/* Every enemy, or @only those letters, acts in turn, and in turns the round is then finished.
 * If none of them attacks, it returns FALSE and leaves the round to the caller. */
gboolean sm_resolve_enemy_turn (SmChange *change, guint only);

/* Goes on after the open attempt has been given an answer. @odds replaces the recorded ones. */
void sm_resolve_resume (SmChange *change, const SmOdds *odds);

/* Goes on with an outcome that the table reached for itself. */
void sm_resolve_accept (SmChange *change, SmOutcome outcome);
