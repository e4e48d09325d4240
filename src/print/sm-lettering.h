/* Makes users' text fit to be painted beside other text. */
#pragma once

#include "sm-legibility.h"

/* Parts two texts that must not affect each other's direction, as a tab or a line break does. */
#define SM_APART "\x1f"

/* Drops the controls that force a direction, isolates each part that is written from right to
 * left, and replaces the noncharacters that Cairo refuses, noting them in @legibility. */
char *sm_lettering_prepare (const char *text, SmLegibility *legibility);
