/* What effects do. docs/effects.md has the rules. Private to the table. */
#pragma once

#include "sm-change.h"

/* Runs the @effects in order. Either actor may be NULL. Returns whether the party has gone to
 * another scene, which cuts the list short. */
gboolean sm_change_run (SmChange *change, const SmList *effects, SmActor *self, SmActor *other);

/* The same for each of the @ons that waits for the @occasion. */
gboolean sm_change_trigger (
    SmChange *change, const SmList *ons, int occasion, SmActor *self, SmActor *other);

/* What follows once @enemy has lost @lost health to @culprit, a hero or NULL: it is hurt, or
 * defeated. */
void sm_change_follow_wound (SmChange *change, SmEnemy *enemy, int lost, SmHero *culprit);

/* Refuses a step that has run away, and names its loop. */
gboolean sm_change_refuse_loop (const SmChange *change, GError **error);

/* The effect that the runner at @position is for, or NULL, so that a test can hold them in step. */
const char *sm_runner_element (guint position);
