/* Warnings of rules that are sound, but cannot be what was meant. */
#pragma once

#include "sm-pack.h"

void sm_review_slips (const SmPack *pack, SmProblems *problems);
