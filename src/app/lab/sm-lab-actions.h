/* The "lab" actions, which the Lab and the Design page share. */
#pragma once

#include "sm-lab.h"

void sm_lab_actions_install (SmLab *lab);
