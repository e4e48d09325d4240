/* A map as the pack prints it: sections, and the links between them. */
#pragma once

#include "sm-option.h"

enum
{
  SM_FARTHEST_CELL = 99
};

/* A set of one map's sections, with a bit for each. */
typedef guint64 SmSections;

struct SmSection
{
  SmEntry entry;
  const char *text; /* may be NULL */
  int x, y, width, height;
  int spaces; /* or SM_UNSET for no limit */
  SmList sight;
  gboolean hidden, goal;
  SmList ons;

  SmSections sees; /* itself too */
};

typedef enum
{
  SM_SIDE_HEROES,
  SM_SIDE_ENEMIES
} SmSide;

typedef struct
{
  union
  {
    SmEntry entry;
    SmOption check; /* of a hero's crossing, if it has a target */
  };
  const SmSection *from, *to;
  gboolean closed;
  int only; /* the SmSide that alone may cross, or SM_UNSET */
} SmLink;

typedef struct
{
  SmEntry entry;
  SmList sections; /* the first is the start */
  SmList links;
} SmMap;

extern const SmShape sm_map_shape, sm_section_shape, sm_link_shape;

static inline SmSections
sm_section_bit (const SmSection *self)
{
  return (SmSections) 1 << self->entry.index;
}

static inline int
sm_section_number (const SmSection *self)
{
  return (int) self->entry.index + 1;
}

/* Where the link leads from @here, or NULL if it does not begin there. */
static inline const SmSection *
sm_link_follow (const SmLink *self, const SmSection *here)
{
  return here == self->from ? self->to : here == self->to ? self->from : NULL;
}

static inline gboolean
sm_link_admits (const SmLink *self, SmSide side)
{
  return self->only == SM_UNSET || self->only == (int) side;
}

/* Its id, or else the numbers of its sections: "2-5". */
char *sm_link_spell (const SmLink *self);

/* The link between the two, or NULL. */
const SmLink *sm_map_find_link (const SmMap *self, const SmSection *a, const SmSection *b);

/* The sections that some enemies make for. */
SmSections sm_map_find_goals (const SmMap *self);

/* Gives each of the @sections that has no cell the first that is free. */
void sm_sections_place (const SmList *sections);
gboolean sm_sections_overlap (const SmSection *a, const SmSection *b);
