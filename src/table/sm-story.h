/* A mission from its first scene to its end. Private to the table. */
#pragma once

#include "sm-change.h"

/* Gives back what a new mission does: health, pools, uses and the decks. */
void sm_change_restore_party (SmChange *change);

void sm_change_begin_mission (SmChange *change, const SmMission *mission, guint scene);
void sm_change_enter_scene (SmChange *change, const SmScene *scene);

/* The "self" of a scene's or a mission's own effects. May be NULL. */
SmActor *sm_change_find_leader (const SmChange *change);

/* Tries the <when>s, and then loses a mission in turns if nobody stands. Returns FALSE if the
 * mission has ended by that, or the step has run away. */
gboolean sm_change_settle (SmChange *change);
