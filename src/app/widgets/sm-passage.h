/* A column of things to read that Tab stops at as a whole. GtkBox and AdwBin only pass the focus
 * on. */
#pragma once

#include "sm-container.h"

#define SM_TYPE_PASSAGE (sm_passage_get_type ())
G_DECLARE_DERIVABLE_TYPE (SmPassage, sm_passage, SM, PASSAGE, SmContainer)

struct _SmPassageClass
{
  SmContainerClass parent_class;
};
