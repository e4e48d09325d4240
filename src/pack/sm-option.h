/* What the party can do in a scene: an option, or a check. */
#pragma once

#include "sm-content.h"
#include "sm-outcome.h"

typedef struct SmScene SmScene;
typedef struct SmSection SmSection;

/* An <option>, which has "to" and effects, or a <check>, which has all that follows them. */
typedef struct
{
  SmEntry entry;
  const char *text;
  const SmItem *needs;
  const SmFormula *guard;
  const char *hint; /* shown while the guard fails; without one, the option is hidden */
  gboolean once;
  const SmSection *at; /* where its taker must stand, or NULL */

  const SmScene *to;
  SmList effects;

  const SmAttribute *attribute;
  const SmSkill *skill;
  const SmFormula *target;
  int dc;
  const SmScene *branches[SM_N_OUTCOMES];
  SmList ons;
} SmOption;

extern const SmShape sm_option_shape, sm_check_shape;

/* What a check tests. The fields of a link are the same. */
#define SM_CHECK_FIELDS(...)                                                                       \
  { SM_FIELD ("attribute", REFERENCE, SmOption, attribute), .label = N_("Attribute"),             \
    .refers = "attribute" },                                                                       \
      { SM_FIELD ("skill", REFERENCE, SmOption, skill), .label = N_("Skill"),                     \
        .refers = "skill" },                                                                       \
      { SM_FIELD ("target", FORMULA, SmOption, target), .label = N_("Target"),                    \
        .max = SM_MAX_SCORE, __VA_ARGS__ },                                                        \
  {                                                                                                \
    SM_FIELD ("dc", NUMBER, SmOption, dc), .label = N_("DC under the d20"), .max = SM_MAX_DC,     \
                                           .fallback = SM_UNSET                                    \
  }

/* A check is an option too. */
static inline gboolean
sm_entry_is_option (const SmEntry *entry)
{
  return entry->shape == &sm_option_shape || entry->shape == &sm_check_shape;
}

static inline gboolean
sm_option_is_check (const SmOption *self)
{
  return self->entry.shape == &sm_check_shape;
}

/* The attribute or skill of a check. */
const SmEntry *sm_option_trait (const SmOption *self);

/* A critical with no scene of its own goes where the plain outcome goes. NULL if the party stays.
 */
const SmScene *sm_option_follow (const SmOption *self, SmOutcome outcome);
