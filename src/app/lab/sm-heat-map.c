#include "sm-heat-map.h"

#include "sm-survey.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* In ems. */
#define CELL_WIDTH 2.3
#define LINE_HEIGHT 1.3
#define GAP 0.12

enum
{
  N_BANDS = 5,
  NO_BAND = -1,
  N_COLUMNS = SM_GRID_SIZE + 1
};

typedef struct
{
  PangoLayout *text;
  int band;
} Cell;

struct _SmHeatMap
{
  GtkWidget parent_instance;
  GArray *cells;        /* row by row, the headings included */
  gboolean has_changes; /* so its cells have a second line */
};

G_DEFINE_FINAL_TYPE (SmHeatMap, sm_heat_map, GTK_TYPE_WIDGET)

static int
measure_labels (SmHeatMap *self)
{
  int widest = 0;

  for (guint i = 0; i < self->cells->len; i += N_COLUMNS)
    {
      int width;

      pango_layout_get_pixel_size (g_array_index (self->cells, Cell, i).text, &width, NULL);
      widest = MAX (widest, width);
    }
  return widest + (int) (3 * GAP * sm_widget_em (GTK_WIDGET (self)));
}

static double
find_row_height (SmHeatMap *self)
{
  return (LINE_HEIGHT * (1 + self->has_changes) + 3 * GAP) * sm_widget_em (GTK_WIDGET (self));
}

static void
sm_heat_map_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  SmHeatMap *self = SM_HEAT_MAP (widget);
  double em = sm_widget_em (widget);
  guint n_rows = self->cells->len / N_COLUMNS;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = measure_labels (self) + (int) (SM_GRID_SIZE * CELL_WIDTH * em);
  else
    *minimum = (int) (LINE_HEIGHT * em + (MAX (n_rows, 1) - 1) * find_row_height (self));
  *natural = *minimum;
}

static void
snapshot_cell (GtkWidget *widget, GtkSnapshot *snapshot, const Cell *cell, graphene_rect_t box)
{
  char ground[] = "sm_heat_0";
  GdkRGBA ink = sm_widget_colour (widget, cell->band == NO_BAND ? "sm_dim"
                                          : cell->band < 3      ? "sm_on_cool"
                                                                : "sm_on_warm");
  int width;
  int height;

  if (cell->band != NO_BAND)
    {
      GdkRGBA colour;

      ground[strlen (ground) - 1] = (char) ('0' + cell->band);
      colour = sm_widget_colour (widget, ground);
      gtk_snapshot_append_color (snapshot, &colour, &box);
    }
  pango_layout_get_pixel_size (cell->text, &width, &height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (roundf (box.origin.x + (box.size.width - (float) width) / 2),
                            roundf (box.origin.y + (box.size.height - (float) height) / 2)));
  gtk_snapshot_append_layout (snapshot, cell->text, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
sm_heat_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SmHeatMap *self = SM_HEAT_MAP (widget);
  int gap = (int) ceil (GAP * sm_widget_em (widget));
  int top = (int) (LINE_HEIGHT * sm_widget_em (widget));
  int left = measure_labels (self);
  int width = (gtk_widget_get_width (widget) - left) / SM_GRID_SIZE;
  int height = (int) find_row_height (self);

  for (int i = 0; i < (int) self->cells->len; i++)
    {
      int row = i / N_COLUMNS;
      int column = i % N_COLUMNS;
      int x = column == 0 ? 0 : left + (column - 1) * width;
      int y = row == 0 ? 0 : top + (row - 1) * height;

      snapshot_cell (widget, snapshot, &g_array_index (self->cells, Cell, i),
                     GRAPHENE_RECT_INIT ((float) x, (float) y,
                                         (float) ((column == 0 ? left : width) - gap),
                                         (float) ((row == 0 ? top : height) - gap)));
    }
}

static void
sm_heat_map_finalize (GObject *object)
{
  g_array_unref (SM_HEAT_MAP (object)->cells);
  G_OBJECT_CLASS (sm_heat_map_parent_class)->finalize (object);
}

static void
sm_heat_map_class_init (SmHeatMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_heat_map_finalize;
  widget_class->measure = sm_heat_map_measure;
  widget_class->snapshot = sm_heat_map_snapshot;
  gtk_widget_class_set_css_name (widget_class, "heatmap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
clear_cell (gpointer cell)
{
  g_clear_object (&((Cell *) cell)->text);
}

static void
sm_heat_map_init (SmHeatMap *self)
{
  self->cells = g_array_new (FALSE, TRUE, sizeof (Cell));
  g_array_set_clear_func (self->cells, clear_cell);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

/* Most maps come out of an edit unchanged, and then nothing is laid out or drawn again. */
static void
set_cell (SmHeatMap *self, guint position, const char *text, int band)
{
  Cell *cell = &g_array_index (self->cells, Cell, position);

  if (cell->text == NULL)
    {
      cell->text = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
      pango_layout_set_alignment (cell->text, PANGO_ALIGN_CENTER);
    }
  else if (cell->band == band && g_str_equal (pango_layout_get_text (cell->text), text))
    return;

  pango_layout_set_text (cell->text, text, -1);
  cell->band = band;
  (position % N_COLUMNS == 0 ? gtk_widget_queue_resize : gtk_widget_queue_draw) (GTK_WIDGET (self));
}

/* What a cell shows, as a whole number: its cost if it has one, else its percentage. */
static int
read_cell (const SmForecast *cell, int outcome)
{
  return outcome == SM_UNSET && cell->cost != SM_UNSET
             ? cell->cost
             : (int) lround (100 * sm_odds_measure (&cell->odds, outcome) + 1e-9);
}

static gboolean
fill_row (SmHeatMap *self,
          guint first,
          const SmMapRow *row,
          const SmMapRow *before,
          int outcome,
          GString *spoken)
{
  gboolean has_changes = FALSE;

  set_cell (self, first, row->label, NO_BAND);
  g_string_append_printf (spoken, " %s:", row->label);
  for (guint i = 0; i < SM_GRID_SIZE; i++)
    {
      const SmForecast *cell = &row->cells[i];
      gboolean is_cost = outcome == SM_UNSET && cell->cost != SM_UNSET;
      int change =
          before != NULL ? read_cell (cell, outcome) - read_cell (&before->cells[i], outcome) : 0;
      g_autofree char *figure =
          is_cost ? g_strdup (SM_NUMBER (cell->cost)) : sm_odds_to_figure (&cell->odds, outcome);
      g_autofree char *moved =
          change != 0 ? g_strconcat (change > 0 ? "+" : "", SM_NUMBER (change), NULL) : NULL;
      g_autofree char *text = g_strjoin ("\n", figure, moved, NULL);
      int band = is_cost && sm_odds_success (&cell->odds) > 0 ? N_BANDS - 1 - cell->cost
                 : is_cost                                    ? 0
                           : read_cell (cell, outcome) * N_BANDS / 100;

      set_cell (self, first + 1 + i, text, CLAMP (band, 0, N_BANDS - 1));
      g_string_append_printf (spoken, moved != NULL ? " %s (%s)" : " %s", figure, moved);
      g_string_append_c (spoken, i + 1 < SM_GRID_SIZE ? ',' : '.');
      has_changes |= change != 0;
    }
  return has_changes;
}

void
sm_heat_map_set (
    SmHeatMap *self, const char *title, const GArray *map, const GArray *before, int outcome)
{
  gboolean shows_cost =
      outcome == SM_UNSET && g_array_index (map, SmMapRow, 0).cells[0].cost != SM_UNSET;
  gboolean was_as_tall = self->cells->len == (map->len + 1) * N_COLUMNS;
  g_autoptr (GString) spoken = g_string_new (NULL);
  gboolean has_changes = FALSE;

  g_string_printf (spoken,
                   shows_cost ? _("%s, costs at targets 1 to 5.")
                              : _("%s, percent at targets 1 to 5."),
                   title);
  g_array_set_size (self->cells, (map->len + 1) * N_COLUMNS);
  for (int target = 0; target < N_COLUMNS; target++)
    set_cell (self, (guint) target, target > 0 ? SM_NUMBER (target) : "", NO_BAND);
  for (guint i = 0; i < map->len; i++)
    has_changes |= fill_row (
        self, (i + 1) * N_COLUMNS, &g_array_index (map, SmMapRow, i),
        before != NULL && before->len == map->len ? &g_array_index (before, SmMapRow, i) : NULL,
        outcome, spoken);

  if (has_changes != self->has_changes || !was_as_tall)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->has_changes = has_changes;
  sm_widget_name (self, spoken->str);
}
