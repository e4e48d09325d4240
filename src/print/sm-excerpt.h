/* As much of a pack as one mission needs, so that it can be printed alone. */
#pragma once

#include "sm-pack.h"

typedef struct
{
  /* A view of the real pack, for reading its lists. An entry's index is still that in the whole. */
  SmPack pack;
  GPtrArray *kept[SM_N_KINDS];
} SmExcerpt;

/* With no @mission, it is the whole @pack. */
void sm_excerpt_init (SmExcerpt *self,
                      const SmPack *pack,
                      const SmVariant *variant,
                      const SmMission *mission);
void sm_excerpt_clear (SmExcerpt *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmExcerpt, sm_excerpt_clear)
