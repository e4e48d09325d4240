/* Three scrolled windows, each around a viewport: an index, the content, and a side.
 *
 * They stand abreast and scroll by themselves. As the text grows the index goes, unless it is asked
 * for, and then the others follow each other and are shown whole, for the page around to scroll. */
#pragma once

#include "sm-container.h"

#define SM_TYPE_PANES (sm_panes_get_type ())
G_DECLARE_FINAL_TYPE (SmPanes, sm_panes, SM, PANES, SmContainer)

typedef enum
{
  SM_INDEX_IF_ROOM,
  SM_INDEX_ALWAYS,
  SM_INDEX_NEVER
} SmIndexPolicy;

/* @side_width is in ems. */
void sm_panes_arrange (SmPanes *self, SmIndexPolicy policy, double side_width);
