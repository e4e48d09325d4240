/* What a state lacks for one comparison in a formula to come out as wanted. */
#pragma once

#include "sm-state.h"

enum
{
  SM_MAX_REMEDIES = 8
};

/* It would, if @name moved by so many @units. */
typedef struct
{
  SmName name;
  int direction, units;
} SmRemedy;

typedef struct
{
  gboolean holds; /* or may, by a roll */
  guint n_remedies;
  SmRemedy remedies[SM_MAX_REMEDIES];
} SmShortfall;

/* With @expects_enemies, as if one of each kind were in play. */
SmShortfall
sm_clause_find_shortfall (SmClause clause, const SmState *state, gboolean expects_enemies);
