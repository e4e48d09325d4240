#include "sm-scene-diagram.h"

#include "sm-graph-layout.h"
#include "sm-outline.h"
#include "sm-pen.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* In ems. */
#define MARGIN 0.6
#define THICKNESS 0.12

/* Beyond this many scenes and ways, Graphviz can take minutes. */
enum
{
  LARGEST = 1000
};

typedef struct
{
  char *name;
  SmPlace place;
  int ending;
  gboolean is_scene, is_here;
} Node;

struct _SmSceneDiagram
{
  GtkWidget parent_instance;

  SmLab *lab;
  GArray *nodes, *edges;
  SmGraphLayout *layout; /* of those edges, or NULL while it is being made */
  gboolean is_working;
  SmPlace followed;
};

G_DEFINE_FINAL_TYPE (SmSceneDiagram, sm_scene_diagram, GTK_TYPE_WIDGET)

static GtkScrolledWindow *
get_scroller (gpointer self)
{
  return GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (self, GTK_TYPE_SCROLLED_WINDOW));
}

/* Where the layout's origin lies, in ems. A narrow diagram stands in the middle. */
static SmPoint
find_origin (SmSceneDiagram *self)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self)) / sm_widget_em (GTK_WIDGET (self));

  return (SmPoint){ fmax (MARGIN, (width - self->layout->width) / 2), MARGIN };
}

gboolean
sm_scene_diagram_locate (SmSceneDiagram *self, guint scene, graphene_point_t *point)
{
  double em = sm_widget_em (GTK_WIDGET (self));
  SmPoint centre;

  if (self->layout == NULL || scene >= self->layout->centres->len)
    return FALSE;
  centre = g_array_index (self->layout->centres, SmPoint, scene);
  graphene_point_init (point, (float) (em * (find_origin (self).x + centre.x)),
                       (float) (em * (find_origin (self).y + centre.y)));
  return TRUE;
}

static void
set_colour (GtkWidget *widget, cairo_t *cr, const char *colour)
{
  GdkRGBA ink = sm_widget_colour (widget, colour);

  gdk_cairo_set_source_rgba (cr, &ink);
}

static void
draw_arrow (cairo_t *cr, const GArray *arrow)
{
  const SmPoint *points = (const SmPoint *) arrow->data;
  SmPoint tip = points[arrow->len - 1];
  SmPoint neck = points[arrow->len - 2];
  SmPoint barb = { (tip.y - neck.y) / 2, (neck.x - tip.x) / 2 };

  cairo_move_to (cr, points[0].x, points[0].y);
  for (const SmPoint *p = points + 1; p + 3 < points + arrow->len; p += 3)
    cairo_curve_to (cr, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
  cairo_stroke (cr);
  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, neck.x + barb.x, neck.y + barb.y);
  cairo_line_to (cr, neck.x - barb.x, neck.y - barb.y);
  cairo_fill (cr);
}

/* A win has a solid edge and a loss a dashed one, each with a sign before its name. */
static void
draw_node (GtkWidget *widget, cairo_t *cr, const Node *node, SmPoint centre)
{
  double em = sm_widget_em (widget);
  SmBox box = { centre.x - SM_NODE_WIDTH / 2, centre.y - SM_NODE_HEIGHT / 2, SM_NODE_WIDTH,
                SM_NODE_HEIGHT };
  g_autofree char *text = g_strconcat (node->ending == SM_ENDING_WON    ? "✓ "
                                       : node->ending == SM_ENDING_LOST ? "✕ "
                                                                        : "",
                                       node->name, NULL);
  g_autoptr (PangoLayout) label = gtk_widget_create_pango_layout (widget, text);
  int height;

  sm_trace_round_box (cr, box, node->is_scene ? 0.5 : SM_NODE_HEIGHT / 2);
  set_colour (widget, cr, node->is_here ? "sm_accent" : node->is_scene ? "sm_raised" : "sm_panel");
  cairo_fill_preserve (cr);
  set_colour (widget, cr,
              node->ending == SM_ENDING_WON    ? "sm_good"
              : node->ending == SM_ENDING_LOST ? "sm_bad"
              : node->is_scene                 ? "sm_outline"
                                               : "sm_dim");
  cairo_set_dash (cr, (double[]){ 0.4 }, node->ending == SM_ENDING_LOST, 0);
  cairo_stroke (cr);

  pango_layout_set_width (label, pango_units_from_double ((SM_NODE_WIDTH - 0.4) * em));
  pango_layout_set_height (label, -2);
  pango_layout_set_wrap (label, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (label, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (label, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (label, NULL, &height);
  set_colour (widget, cr, node->is_here ? "sm_on_colour" : "sm_text");
  cairo_save (cr);
  cairo_move_to (cr, box.x + 0.2, centre.y - height / em / 2);
  cairo_scale (cr, 1 / em, 1 / em);
  pango_cairo_show_layout (cr, label);
  cairo_restore (cr);
  cairo_new_path (cr);
}

/* Only what is in view is drawn, as the whole may be many screens long. */
static void
sm_scene_diagram_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SmSceneDiagram *self = SM_SCENE_DIAGRAM (widget);
  double em = sm_widget_em (widget);
  graphene_rect_t view;
  cairo_t *cr;

  if (self->layout == NULL ||
      !gtk_widget_compute_bounds (GTK_WIDGET (get_scroller (self)), widget, &view))
    return;
  cr = gtk_snapshot_append_cairo (snapshot, &view);
  cairo_scale (cr, em, em);
  cairo_translate (cr, find_origin (self).x, find_origin (self).y);
  cairo_set_line_width (cr, THICKNESS);
  set_colour (widget, cr, "sm_dim");
  for (guint i = 0; i < self->layout->arrows->len; i++)
    draw_arrow (cr, self->layout->arrows->pdata[i]);
  graphene_rect_inset (&view, (float) (-SM_NODE_WIDTH * em), (float) (-SM_NODE_HEIGHT * em));
  for (guint i = 0; i < self->nodes->len; i++)
    {
      graphene_point_t centre;

      if (sm_scene_diagram_locate (self, i, &centre) &&
          graphene_rect_contains_point (&view, &centre))
        draw_node (widget, cr, &g_array_index (self->nodes, Node, i),
                   g_array_index (self->layout->centres, SmPoint, i));
    }
  cairo_destroy (cr);
}

static void
sm_scene_diagram_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  const SmGraphLayout *layout = SM_SCENE_DIAGRAM (widget)->layout;
  double size = layout == NULL                              ? 0
                : orientation == GTK_ORIENTATION_HORIZONTAL ? layout->width
                                                            : layout->height;

  *natural = *minimum = (int) ((size + 2 * MARGIN) * sm_widget_em (widget));
}

static void
centre_on (GtkAdjustment *adjustment, double position)
{
  gtk_adjustment_set_value (adjustment, position - gtk_adjustment_get_page_size (adjustment) / 2);
}

/* Scrolls to the scene that is open, or else to the first, once the sizes are known. */
static gboolean
follow (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  SmSceneDiagram *self = SM_SCENE_DIAGRAM (widget);
  graphene_point_t centre;
  guint here = 0;

  if (gtk_widget_get_height (widget) <
          sm_widget_least_size (widget, GTK_ORIENTATION_VERTICAL, -1) ||
      gtk_widget_get_width (widget) < sm_widget_least_size (widget, GTK_ORIENTATION_HORIZONTAL, -1))
    return gtk_widget_get_mapped (widget);
  for (guint i = 0; i < self->nodes->len; i++)
    here = g_array_index (self->nodes, Node, i).is_here ? i : here;
  if (sm_scene_diagram_locate (self, here, &centre))
    {
      centre_on (gtk_scrolled_window_get_hadjustment (get_scroller (self)), centre.x);
      centre_on (gtk_scrolled_window_get_vadjustment (get_scroller (self)), centre.y);
    }
  return G_SOURCE_REMOVE;
}

/* The edges are followed by the number of nodes. */
static void
lay_out_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GArray) edges = g_array_copy (data);
  guint n_nodes = g_array_index (edges, guint, edges->len - 1);

  g_task_return_pointer (task, sm_graph_lay_out (n_nodes, g_array_set_size (edges, edges->len - 1)),
                         (GDestroyNotify) sm_graph_layout_free);
}

static void lay_out (SmSceneDiagram *self);

static void
on_laid_out (GObject *object, GAsyncResult *result, gpointer unused)
{
  SmSceneDiagram *self = SM_SCENE_DIAGRAM (object);

  self->is_working = FALSE;
  if (g_task_get_task_data (G_TASK (result)) != self->edges)
    {
      lay_out (self);
      return;
    }
  self->layout = g_task_propagate_pointer (G_TASK (result), NULL);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), follow, NULL, NULL);
}

static void
lay_out (SmSceneDiagram *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_laid_out, NULL);

  self->is_working = TRUE;
  g_task_set_task_data (task, g_array_ref (self->edges), (GDestroyNotify) g_array_unref);
  g_task_run_in_thread (task, lay_out_in_thread);
}

static void
add_node (SmSceneDiagram *self, const SmOutlineStop *stop, const xmlNode *mission, SmPlace *place)
{
  Node node = { stop->scene != NULL ? sm_element_name (stop->scene)
                                    : g_strdup (_("From any scene")),
                stop->scene != NULL ? *place : sm_edit_place (sm_lab_edit (self->lab), mission),
                stop->ending, stop->scene != NULL };

  node.is_here = node.is_scene && sm_place_contains (&node.place, &self->lab->place);
  g_array_append_val (self->nodes, node);
}

gboolean
sm_scene_diagram_show (SmSceneDiagram *self, SmLab *lab)
{
  xmlNode *mission = sm_element_top (sm_edit_locate (sm_lab_edit (lab), lab->place));
  g_autoptr (GPtrArray) children = sm_element_list (mission, NULL);
  g_autoptr (GArray) stops = sm_outline_mission (mission);
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (guint));
  SmPlace place = { SM_KIND_MISSION, lab->place.index, .depth = 1 };

  self->lab = lab;
  g_array_set_size (self->nodes, 0);
  for (guint i = 0; i < stops->len; i++)
    {
      const SmOutlineStop *stop = &g_array_index (stops, SmOutlineStop, i);

      while (stop->scene != NULL && children->pdata[place.path[0]] != stop->scene)
        place.path[0]++;
      add_node (self, stop, mission, &place);
      for (guint j = 0; j < stop->ways->len; j++)
        g_array_append_vals (edges, (guint[]){ i, g_array_index (stop->ways, guint, j) }, 2);
    }
  if (stops->len + edges->len / 2 > LARGEST)
    return FALSE;

  /* The number of nodes goes last, so that one comparison and one datum for the task cover both. */
  g_array_append_val (edges, stops->len);
  if (edges->len != self->edges->len ||
      memcmp (edges->data, self->edges->data, edges->len * sizeof (guint)) != 0)
    {
      g_array_unref (self->edges);
      self->edges = g_steal_pointer (&edges);
      g_clear_pointer (&self->layout, sm_graph_layout_free);
      if (!self->is_working)
        lay_out (self);
    }
  else if (!sm_place_equal (&self->followed, &lab->place))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), follow, NULL, NULL);
  self->followed = lab->place;
  sm_widget_name (self, _("Diagram of the scenes"));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return TRUE;
}

static void
on_pressed (SmSceneDiagram *self, int n_presses, double x, double y)
{
  double em = sm_widget_em (GTK_WIDGET (self));
  graphene_point_t centre;

  for (guint i = 0; i < self->nodes->len && sm_scene_diagram_locate (self, i, &centre); i++)
    if (fabs (x - centre.x) <= em * SM_NODE_WIDTH / 2 &&
        fabs (y - centre.y) <= em * SM_NODE_HEIGHT / 2)
      {
        /* What was pressed is in view, and must not move from under the pointer. */
        self->followed = g_array_index (self->nodes, Node, i).place;
        sm_lab_go (self->lab, self->followed, NULL);
        return;
      }
}

static void
sm_scene_diagram_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sm_scene_diagram_parent_class)->root (widget);
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (get_scroller (widget)),
                           "value-changed", G_CALLBACK (gtk_widget_queue_draw), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (get_scroller (widget)),
                           "value-changed", G_CALLBACK (gtk_widget_queue_draw), widget,
                           G_CONNECT_SWAPPED);
}

static void
sm_scene_diagram_finalize (GObject *object)
{
  SmSceneDiagram *self = SM_SCENE_DIAGRAM (object);

  g_array_unref (self->nodes);
  g_array_unref (self->edges);
  g_clear_pointer (&self->layout, sm_graph_layout_free);
  G_OBJECT_CLASS (sm_scene_diagram_parent_class)->finalize (object);
}

static void
sm_scene_diagram_class_init (SmSceneDiagramClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_scene_diagram_finalize;
  widget_class->root = sm_scene_diagram_root;
  widget_class->measure = sm_scene_diagram_measure;
  widget_class->snapshot = sm_scene_diagram_snapshot;
  gtk_widget_class_set_css_name (widget_class, "diagram");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
node_clear (gpointer node)
{
  g_free (((Node *) node)->name);
}

static void
sm_scene_diagram_init (SmSceneDiagram *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_array_set_clear_func (self->nodes, node_clear);
  self->edges = g_array_new (FALSE, FALSE, sizeof (guint));
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
