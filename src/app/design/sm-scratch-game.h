/* A scratch game of the draft, which lives only in memory. */
#pragma once

#include "sm-lab.h"

/* It begins at the scene or the mission that the Design page shows, if any. */
void sm_lab_play_from_here (SmLab *lab);
