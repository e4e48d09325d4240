/* The end of a round, in the parts that docs/rules.md numbers. The second is the enemy turn, which
 * may pause, so it stands between these two. Private to the table. */
#pragma once

#include "sm-change.h"

/* Returns whether the round goes on. */
gboolean sm_round_start_ending (SmChange *change);
void sm_round_finish (SmChange *change);
