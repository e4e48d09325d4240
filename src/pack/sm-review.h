/* Finds what is valid in a pack but cannot be what its author meant. No load pays for it. */
#pragma once

#include "sm-pack.h"

/* The warnings from reading @pack, and those about its missions and items. */
SmProblems *sm_pack_review (const SmPack *pack);
