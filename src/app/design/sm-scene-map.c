#include "sm-scene-map.h"

#include "sm-passage.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

/* In ems. */
#define THICKNESS 0.16
#define BOW 7.0 /* of a line that passes a row, or goes back */

typedef struct
{
  GtkWidget *from, *to;
} Way;

struct _SmSceneMap
{
  GtkBox parent_instance;

  GArray *ways;
};

G_DEFINE_FINAL_TYPE (SmSceneMap, sm_scene_map, GTK_TYPE_BOX)

static void
draw_way (GtkWidget *widget, cairo_t *cr, const Way *way)
{
  double em = sm_widget_em (widget);
  graphene_rect_t from;
  graphene_rect_t to;
  graphene_point_t start;
  graphene_point_t end;

  if (!gtk_widget_compute_bounds (way->from, widget, &from) ||
      !gtk_widget_compute_bounds (way->to, widget, &to))
    return;
  graphene_rect_get_center (&from, &start);
  graphene_rect_get_center (&to, &end);
  cairo_set_line_width (cr, em * THICKNESS);
  if (gtk_widget_get_next_sibling (gtk_widget_get_parent (way->from)) ==
      gtk_widget_get_parent (way->to))
    {
      cairo_move_to (cr, start.x, from.origin.y + from.size.height - 0.3 * em);
      cairo_line_to (cr, end.x, to.origin.y + 0.3 * em);
    }
  else
    {
      double side = MIN (MAX (start.x + from.size.width / 2, end.x) + BOW * em,
                         gtk_widget_get_width (widget));

      cairo_move_to (cr, start.x, start.y);
      cairo_curve_to (cr, side, start.y, side, MAX (end.y - 4 * em, 0), end.x,
                      to.origin.y + 0.3 * em);
    }
  cairo_stroke (cr);
}

static void
sm_scene_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SmSceneMap *self = SM_SCENE_MAP (widget);
  GdkRGBA ink = sm_widget_colour (widget, "sm_dim");
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                     (float) gtk_widget_get_height (widget)));

  gdk_cairo_set_source_rgba (cr, &ink);
  for (guint i = 0; i < self->ways->len; i++)
    draw_way (widget, cr, &g_array_index (self->ways, Way, i));
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (sm_scene_map_parent_class)->snapshot (widget, snapshot);
}

static void
sm_scene_map_finalize (GObject *object)
{
  g_array_unref (SM_SCENE_MAP (object)->ways);
  G_OBJECT_CLASS (sm_scene_map_parent_class)->finalize (object);
}

static void
sm_scene_map_class_init (SmSceneMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_scene_map_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sm_scene_map_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "scenemap");
}

static void
sm_scene_map_init (SmSceneMap *self)
{
  self->ways = g_array_new (FALSE, FALSE, sizeof (Way));
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

static GtkWidget *
create_level (void)
{
  return g_object_new (SM_TYPE_WRAP, "halign", GTK_ALIGN_CENTER, NULL);
}

GPtrArray *
sm_scene_map_lay_out (SmSceneMap *self, const guint *levels, guint count)
{
  GPtrArray *notes = g_ptr_array_new ();
  guint n_levels = 0;
  GtkWidget *level;

  g_array_set_size (self->ways, 0);
  g_ptr_array_set_size (notes, (int) count);
  for (guint i = 0; i < count; i++)
    n_levels = MAX (n_levels, levels[i] + 1);
  level = sm_widget_sync_children (self, n_levels, create_level);
  for (guint number = 0; level != NULL; number++, level = gtk_widget_get_next_sibling (level))
    {
      guint n_here = 0;
      GtkWidget *note;

      for (guint i = 0; i < count; i++)
        n_here += levels[i] == number;
      note = sm_widget_sync_children (level, n_here, sm_note_new);
      for (guint i = 0; note != NULL && i < count; i++)
        if (levels[i] == number)
          {
            notes->pdata[i] = note;
            note = gtk_widget_get_next_sibling (note);
          }
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return notes;
}

void
sm_scene_map_join (SmSceneMap *self, GtkWidget *from, GtkWidget *to)
{
  g_array_append_vals (self->ways, &(Way){ from, to }, 1);
}
