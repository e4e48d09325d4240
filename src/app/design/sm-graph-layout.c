#include "sm-graph-layout.h"

#include <gvc.h>

/* An em is 18 points to Graphviz, which makes the sizes below those of the header. */
#define POINTS_PER_EM 18.0

/* The limits trade beauty for time in a large tangle. */
static const char preamble[] =
    "digraph { nodesep=0.2; ranksep=0.4; nslimit=4; nslimit1=4; mclimit=0.5; edge [arrowsize=0.8];"
    "node [shape=box, fixedsize=true, label=\"\", width=1.75, height=0.7];";

/* Graphviz counts upwards. */
static void
add_point (GArray *points, const SmGraphLayout *self, pointf point)
{
  g_array_append_vals (
      points, &(SmPoint){ point.x / POINTS_PER_EM, self->height - point.y / POINTS_PER_EM }, 1);
}

static void
add_arrow (SmGraphLayout *self, const bezier *curve)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SmPoint));

  for (guint i = 0; i < (guint) curve->size; i++)
    add_point (points, self, curve->list[i]);
  add_point (points, self, curve->ep);
  g_ptr_array_add (self->arrows, points);
}

SmGraphLayout *
sm_graph_lay_out (guint n_nodes, const GArray *edges)
{
  static GMutex lock; /* as Graphviz keeps its state in globals */
  static GVC_t *context;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  g_autoptr (GString) text = g_string_new (preamble);
  SmGraphLayout *self = g_new0 (SmGraphLayout, 1);
  Agraph_t *graph;

  self->centres = g_array_new (FALSE, FALSE, sizeof (SmPoint));
  self->arrows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (guint i = 0; i < n_nodes; i++)
    g_string_append_printf (text, "%u;", i);
  for (guint i = 0; i < edges->len; i++)
    g_string_append_printf (text, i % 2 == 0 ? "%u->" : "%u;", g_array_index (edges, guint, i));
  if (context == NULL)
    context = gvContext ();
  graph = agmemread (g_string_append_c (text, '}')->str);
  if (gvLayout (context, graph, "dot") == 0)
    {
      self->width = GD_bb (graph).UR.x / POINTS_PER_EM;
      self->height = GD_bb (graph).UR.y / POINTS_PER_EM;
      for (Agnode_t *node = agfstnode (graph); node != NULL; node = agnxtnode (graph, node))
        {
          add_point (self->centres, self, ND_coord (node));
          for (Agedge_t *edge = agfstout (graph, node); edge != NULL; edge = agnxtout (graph, edge))
            if (ED_spl (edge) != NULL)
              add_arrow (self, ED_spl (edge)->list);
        }
      gvFreeLayout (context, graph);
    }
  agclose (graph);
  return self;
}

void
sm_graph_layout_free (SmGraphLayout *self)
{
  g_array_unref (self->centres);
  g_ptr_array_unref (self->arrows);
  g_free (self);
}
