/* What can be wrong with a map beyond any one of its elements. */
#pragma once

#include "sm-blame.h"

/* Errors, for a map or an option whose own fields are sound. */
void sm_check_map (SmReader *reader, const SmMap *map);
void sm_check_option_site (SmReader *reader, const SmOption *option);

/* Warnings, for a sound pack. */
void sm_review_maps (const SmPack *pack, SmProblems *problems);
