/* The part of adopting that concerns the map and the tactics. Private to the table. */
#pragma once

#include "sm-change.h"

/* @next has its scene, and its heroes and enemies in the order of the change's state. */
void sm_change_adopt_map (SmChange *change, SmState *next);
