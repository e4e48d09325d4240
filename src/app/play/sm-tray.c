#include "sm-tray.h"

#include "sm-piece-view.h"
#include "sm-widgets.h"

/* In ems. */
#define LEAST_DIE_HEIGHT 3.0
#define LEAST_CARD_HEIGHT 5.5

/* In pixels. Past this the pieces are large already, and asking for more would only cost their
 * place. */
#define LARGEST_EM 26.0

struct _SmTray
{
  SmContainer parent_instance;
};

G_DEFINE_FINAL_TYPE (SmTray, sm_tray, SM_TYPE_CONTAINER)

static SmPieceShape
shape_of (GtkWidget *child)
{
  return sm_piece_view_get_piece (SM_PIECE_VIEW (child))->shape;
}

/* Counts the row that starts at *@child, and moves past it. With @apart, a row has one shape. */
static int
take_row (GtkWidget **child, int most, gboolean apart)
{
  SmPieceShape shape = shape_of (*child);
  int count = 0;

  for (; *child != NULL && count < most && (!apart || shape_of (*child) == shape); count++)
    *child = gtk_widget_get_next_sibling (*child);
  return count;
}

static int
count_rows (GtkWidget *child, int most, gboolean apart)
{
  int rows = 0;

  for (; child != NULL; rows++)
    take_row (&child, most, apart);
  return rows;
}

/* The greatest width of a piece at which all of them fit. */
static int
find_size (GtkWidget *first, int width, int height, gboolean apart)
{
  double aspect = sm_piece_view_get_aspect (SM_PIECE_VIEW (first));
  int size = MIN (width, (int) (height / aspect));

  while (size > 1 && count_rows (first, width / size, apart) * size * aspect > height)
    size -= 1 + size / 32;
  return MAX (size, 1);
}

static void
sm_tray_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *next = gtk_widget_get_first_child (widget);
  gboolean apart;
  int size;
  int row_height;
  int most;
  int y;

  if (next == NULL)
    return;

  /* The two sides read best on rows of their own, unless that makes them much smaller. */
  apart = 3 * find_size (next, width, height, TRUE) > 2 * find_size (next, width, height, FALSE);
  size = find_size (next, width, height, apart);
  most = MAX (width / size, 1);
  row_height = (int) (size * sm_piece_view_get_aspect (SM_PIECE_VIEW (next)));
  for (y = (height - count_rows (next, most, apart) * row_height) / 2; next != NULL;
       y += row_height)
    {
      GtkWidget *child = next;

      for (int x = (width - take_row (&next, most, apart) * size) / 2; child != next;
           x += size, child = gtk_widget_get_next_sibling (child))
        {
          gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
          gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, size, row_height }, -1);
        }
    }
}

static void
sm_tray_measure (GtkWidget *widget,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && first != NULL)
    *minimum = *natural =
        (int) (MIN (sm_widget_em (widget), LARGEST_EM) *
               (shape_of (first) == SM_PIECE_CARD ? LEAST_CARD_HEIGHT : LEAST_DIE_HEIGHT));
}

static void
sm_tray_class_init (SmTrayClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = sm_tray_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = sm_tray_size_allocate;
}

static void
on_released (GtkWidget *self, int n_presses, double x, double y)
{
  GtkWidget *piece = gtk_widget_pick (self, x, y, GTK_PICK_DEFAULT);

  if (piece != NULL && piece != self)
    gtk_widget_activate_action (self, "win.pick-card", "i", (int) sm_widget_position (piece));
}

static void
sm_tray_init (SmTray *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

void
sm_tray_set_pieces (SmTray *self, const GPtrArray *pieces)
{
  GtkWidget *view = sm_widget_sync_children (self, pieces->len, sm_piece_view_new);

  for (guint i = 0; i < pieces->len; i++, view = gtk_widget_get_next_sibling (view))
    sm_piece_view_set_piece (SM_PIECE_VIEW (view), pieces->pdata[i]);
  gtk_widget_set_visible (GTK_WIDGET (self), pieces->len > 0);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
