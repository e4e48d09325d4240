/* What a player gathers from reading a mission's rules, before any game of it. */
#pragma once

#include "sm-state.h"
#include "sm-toll.h"

enum
{
  SM_NO_WAY = 255
};

enum
{
  SM_MAX_SHUNNED = 8
};

/* What the prices cannot settle, and so is tried out. */
typedef struct
{
  double caution; /* by which it multiplies the price of health */
  guint n_shunned;
  guint shunned[SM_MAX_SHUNNED]; /* options and <go>s, to be taken only as a last resort */
} SmStyle;

typedef struct
{
  const SmMission *mission;
  GPtrArray *effects; /* of the mission and of the pack's own entries */
  GPtrArray *leaps;   /* of those, the <go>s */
  guint8 *steps;      /* from each scene to each, or SM_NO_WAY */

  GPtrArray *tolls;  /* by condition, an array by stage */
  SmToll *hit_tolls; /* by kind of enemy */

  /* By slot: what every round does to a counter that can end the mission, or 0. */
  int ticks[SM_MAX_COUNTERS];

  SmSections watched; /* in which its formulas count the enemies, on any of its maps */
  gboolean reads_round;
  gboolean has_secrets;   /* a die may set a hidden counter. Else whoever remembers knows them */
  gboolean has_surprises; /* those, hidden sections or story cards */
} SmRulebook;

SmRulebook *sm_rulebook_new (const SmPack *pack, const SmMission *mission);
void sm_rulebook_free (SmRulebook *self);

/* A style holds for any version of its pack in which the missions are the same. */
void sm_style_shun (SmStyle *self, const SmEntry *way);
gboolean sm_style_shuns (const SmStyle *self, const SmEntry *way);

static inline int
sm_rulebook_count_steps (const SmRulebook *self, const SmScene *from, const SmScene *to)
{
  return self->steps[from->entry.index * self->mission->scenes.len + to->entry.index];
}

/* The option, check or link whose taking runs @effect, or else the trigger, scene, card, item,
 * ability or tactic that holds it. */
const SmEntry *sm_effect_find_cause (const SmEffect *effect);

/* The value of @formula for the first hero. A roll comes out the same each time. */
int sm_state_guess (const SmState *state, const SmFormula *formula);
