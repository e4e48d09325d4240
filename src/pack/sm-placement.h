/* Checks what depends on where an entry stands: effects, events, counters and campaigns. */
#pragma once

#include "sm-blame.h"

/* For a pack whose entries have all been read. */
void sm_check_placement (SmReader *reader);
