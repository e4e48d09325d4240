/* What heroes and enemies have in common. It is the first member of both. */
#pragma once

#include "sm-pack.h"

typedef struct
{
  guint id; /* from 1. Nobody else in the game gets it, whatever becomes of names and letters */
  gboolean is_enemy;
  int health;
  int max_health;
  int cut_health; /* what a wounded actor had before an adopted pack cut it to full, or 0 */
  int defences[SM_MAX_ATTRIBUTES];
} SmActor;

/* Changes health within its range, and returns by how much it moved. */
int sm_actor_adjust_health (SmActor *self, int change);

/* A hero's name, or an enemy's with its letter: "Drone A". */
char *sm_actor_title (const SmActor *self);
