/* How a variant differs between two versions of a pack, in words. */
#pragma once

#include "sm-pack.h"

/* "Symbol die: 3 blank, 2 open, 1 filled. Targets +1 in Kittiwake adrift." Empty if in nothing. */
char *
sm_variant_describe_changes (const SmVariant *variant, const SmPack *before, const SmPack *after);
