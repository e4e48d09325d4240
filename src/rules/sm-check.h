/* What a method is asked to decide: a score against a target, and who is trying. */
#pragma once

#include "sm-entry.h"
#include "sm-limits.h"

/* The most kinds of thing, such as tokens, that one method gives a hero to spend. */
enum
{
  SM_MAX_RESOURCES = 2
};

typedef struct
{
  int base; /* the attribute */
  int modifier;
  int target;
  int dc;                    /* or SM_UNSET */
  const SmEntry *profession; /* NULL for an enemy */
  const SmEntry *attribute;  /* NULL for an enemy */
  gboolean defending;
  int pools[SM_MAX_RESOURCES]; /* what the hero has left to spend on this attribute */
  int spend;                   /* the amount that odds assume, or SM_UNSET for the suggested one */
} SmCheck;

static inline int
sm_check_score (const SmCheck *self)
{
  return CLAMP (self->base + self->modifier, 0, SM_MAX_SCORE);
}
