/* Has Graphviz place boxes of one size in rows, and route arrows around them. Measures are in ems.
 */
#pragma once

#include "sm-plan.h"

#define SM_NODE_WIDTH 7.0
#define SM_NODE_HEIGHT 2.8

typedef struct
{
  double width, height;
  GArray *centres;   /* of SmPoint, one for each node */
  GPtrArray *arrows; /* of such arrays: a start, three points for each curve, and the tip */
} SmGraphLayout;

/* @edges has two nodes' positions for each, as guint. It may run on any thread. */
SmGraphLayout *sm_graph_lay_out (guint n_nodes, const GArray *edges);
void sm_graph_layout_free (SmGraphLayout *self);
