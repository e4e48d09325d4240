/* Carries the mission in play over to an adopted pack. Private to the table. */
#pragma once

#include "sm-change.h"

/* @next has the new pack, and the heroes and enemies already. */
void sm_change_adopt_story (SmChange *change, SmState *next);
