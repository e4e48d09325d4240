/* The checks that a pack really asks: each scene's check, and the attack and the defence in each
 * fight, for each profession as it starts out. */
#pragma once

#include "sm-pack.h"
#include "sm-ranking.h"

typedef struct
{
  const SmPack *pack;
  const SmVariant *variant;
  const SmMission *mission; /* or NULL for all; a pack with none asks each enemy's fight */
  const SmProfession *const *professions; /* NULL-terminated; NULL or empty for all */
} SmDemands;

/* Means over those checks, all NAN if there are none. */
typedef struct
{
  SmMerit merit;
  double success;
  double tension;
  double cost; /* in tokens or points; NAN too where nothing is spent */
} SmAsked;

/* If @findings is not NULL, adds a line to it for each of the first checks that can never succeed.
 */
SmAsked sm_demands_measure (const SmDemands *self, GString *findings);

/* For a variant with a cost: whether what is spent comes back by chance. */
char *sm_asked_describe_spending (const SmAsked *self);
