/* How much a variant lets the heroes achieve, by the exact odds of the checks that a mission makes.
 * It costs no games, and so sorts hundreds of settings before a few are played. */
#pragma once

#include "sm-pack.h"

/* The commonest checks of some games. */
typedef struct SmWorkload SmWorkload;

typedef struct
{
  double strength; /* a logarithm; only differences within one variant mean anything */
  double foregone; /* the share of checks */
} SmStrength;

/* @checks is of SmCheck. Their pack must outlive it. */
SmWorkload *sm_workload_new (const GArray *checks);
void sm_workload_free (SmWorkload *self);

/* Under a @variant of any version of that pack, with the targets moved by @shift. */
SmStrength sm_workload_measure (const SmWorkload *self,
                                const SmPack *pack,
                                const SmVariant *variant,
                                int shift);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmWorkload, sm_workload_free)
