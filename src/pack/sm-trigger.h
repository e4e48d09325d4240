/* Effects that wait: an <on> for an event, and a <when> for a formula to hold. */
#pragma once

#include "sm-effect.h"
#include "sm-outcome.h"

/* The outcomes come first, so an SmOutcome is one of these too. */
typedef enum
{
  SM_ON_HIT = SM_N_OUTCOMES,
  SM_ON_HURT,
  SM_ON_DEFEATED,
  SM_ON_ROUND,
  SM_ON_REVEAL,
  SM_ON_ENTER,
} SmOccasion;

/* The spellings for files, NULL-terminated. */
extern const char *const sm_occasion_ids[];
extern const char *const sm_occasion_names[]; /* untranslated */

typedef struct
{
  SmEntry entry;
  int occasion; /* of an <on> */
  const SmFormula *guard;
  SmList effects;
} SmTrigger;

extern const SmShape sm_on_shape, sm_when_shape;
extern const SmShape *const sm_on_shapes[], *const sm_when_shapes[];

#define SM_ONS_FIELD(Struct)                                                                       \
  SM_FIELD ("ons", CHILDREN, Struct, ons), .label = N_("Events"), .shapes = sm_on_shapes
#define SM_WHENS_FIELD(Struct)                                                                     \
  SM_FIELD ("whens", CHILDREN, Struct, whens), .label = N_("Triggers"), .shapes = sm_when_shapes

/* Whether that can happen to what has the element @holder. */
gboolean sm_occasion_fits (int occasion, const char *holder);

/* A critical with no <on> of its own among @ons runs the plain outcome's. */
int sm_triggers_match_outcome (const SmList *ons, SmOutcome outcome);
