/* The names that the formulas of a game may use. */
#pragma once

#include "sm-formula.h"

/* The kind of an SmName. */
typedef enum
{
  SM_NAME_COUNTER, /* of its subject */
  SM_NAME_HEROES,
  SM_NAME_STANDING,
  SM_NAME_ENEMIES, /* of its subject's kind, if it has one */
  SM_NAME_ROUND,
  SM_NAME_HEALTH,
  SM_NAME_FULL,
  SM_NAME_HAS,       /* its subject, an item */
  SM_NAME_STAGE,     /* of its subject */
  SM_NAME_ROLL,      /* of its subject */
  SM_NAME_HEROES_AT, /* its subject: a section, or the whereabouts of "self" */
  SM_NAME_ENEMIES_AT,
  SM_NAME_DISTANCE,
} SmNameKind;
