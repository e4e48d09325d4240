#include "sm-table-view.h"

#include "sm-container.h"
#include "sm-text.h"
#include "sm-widgets.h"

#include <math.h>

/* In ems. Columns are sized by counting letters, so that no row has to measure the others. */
#define LETTER 0.54
#define BOLD 1.05 /* times as wide */
#define BAR 7.5
#define GAP 1.0
#define WIDEST_COLUMN 15.0
#define WIDEST_HEADING 7.0

enum
{
  MOST_COLUMNS = 8
};

typedef struct
{
  double widths[MOST_COLUMNS], total;
  double wish; /* of the first, for more */
} Columns;

#define SM_TYPE_TABLE_ROW (sm_table_row_get_type ())
G_DECLARE_FINAL_TYPE (SmTableRow, sm_table_row, SM, TABLE_ROW, SmContainer)

/* Its children are its cells, and then the lines that stand in for all but the first. */
struct _SmTableRow
{
  SmContainer parent_instance;
  Columns columns;
};

struct _SmTableView
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (SmTableRow, sm_table_row, SM_TYPE_CONTAINER)
G_DEFINE_FINAL_TYPE (SmTableView, sm_table_view, GTK_TYPE_BOX)

/* Returns the height that the children need, and gives them their places if @height is above 0. */
static int
arrange (GtkWidget *widget, int width, int height)
{
  const Columns *columns = &SM_TABLE_ROW (widget)->columns;
  double em = sm_widget_em (widget);
  gboolean is_abreast = width >= (int) (columns->total * em);
  double granted = fmin (columns->wish * em, width - columns->total * em);
  GtkAllocation place = { 0 };
  int needed = 0;
  guint column = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child), column++)
    {
      gboolean is_shown =
          column == 0 || is_abreast == (gtk_widget_get_next_sibling (child) != NULL);
      int share = is_abreast && is_shown
                      ? (int) ((width - granted) * columns->widths[column] / columns->total +
                               (column == 0) * granted)
                      : 0;

      if (height > 0)
        gtk_widget_set_child_visible (child, is_shown);
      if (!is_shown || !gtk_widget_get_visible (child))
        continue;
      place.width = MAX (is_abreast ? share - (int) (GAP * em) : width,
                         sm_widget_least_size (child, GTK_ORIENTATION_HORIZONTAL, -1));
      place.height = sm_widget_least_size (child, GTK_ORIENTATION_VERTICAL, place.width);
      place.y = is_abreast ? (height - place.height) / 2 : needed;
      needed = is_abreast ? MAX (needed, place.height) : needed + place.height;
      if (height > 0)
        gtk_widget_size_allocate (child, &place, -1);
      place.x += share;
    }
  return needed;
}

static void
sm_table_row_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  int abreast = (int) ceil (SM_TABLE_ROW (widget)->columns.total * sm_widget_em (widget));

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = arrange (widget, for_size >= 0 ? for_size : abreast, 0);
  else
    {
      *minimum = MIN ((int) (WIDEST_COLUMN * sm_widget_em (widget)), abreast);
      *natural = abreast;
    }
}

static void
sm_table_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  arrange (widget, width, MAX (height, 1));
}

static void
sm_table_row_class_init (SmTableRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = sm_table_row_measure;
  widget_class->size_allocate = sm_table_row_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
sm_table_row_init (SmTableRow *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "paragraph");
}

static GtkWidget *
create_row (void)
{
  return g_object_new (SM_TYPE_TABLE_ROW, NULL);
}

/* A bar, a text and a detail. */
static GtkWidget *
create_cell (void)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  sm_widget_add (cell,
                 g_object_new (GTK_TYPE_DRAWING_AREA, "css-name", "bar", "valign", GTK_ALIGN_CENTER,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  sm_widget_add (texts, sm_label_new (NULL, NULL));
  sm_widget_add (texts, sm_label_new (NULL, "detail"));
  sm_widget_add (cell, texts);
  return cell;
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const double *ends = data;
  GdkRGBA track = sm_widget_colour (GTK_WIDGET (area), "sm_track");
  GdkRGBA ink = sm_widget_colour (GTK_WIDGET (area), "sm_accent");
  double length = ends[1] > 0 ? fmax ((ends[1] - ends[0]) * width, height / 3.0) : 0;

  gdk_cairo_set_source_rgba (cr, &track);
  cairo_rectangle (cr, 0, height * 0.35, width, height * 0.3);
  cairo_fill (cr);
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_rectangle (cr, fmin (ends[0] * width, width - length), 0, length, height);
  cairo_fill (cr);
}

static void
show_cell (GtkWidget *box, const SmSheetCell *cell)
{
  GtkWidget *bar = gtk_widget_get_first_child (box);
  GtkWidget *texts = gtk_widget_get_last_child (box);

  gtk_widget_set_visible (bar, cell->has_bar);
  gtk_drawing_area_set_draw_func (
      GTK_DRAWING_AREA (bar), draw_bar,
      g_memdup2 ((double[]){ cell->low, cell->high }, 2 * sizeof (double)), g_free);
  sm_label_show (GTK_LABEL (gtk_widget_get_first_child (texts)), cell->text);
  sm_label_show (GTK_LABEL (gtk_widget_get_last_child (texts)), cell->detail);
}

static double
measure_text (const char *text, double most)
{
  return text != NULL ? fmin (LETTER * (double) (g_utf8_strlen (text, -1) + 1), most) : 0;
}

/* One that has nothing but its heading is left out, and gets 0. */
static double
measure_column (const SmSheet *sheet, guint column, double most)
{
  double widest = 0;

  for (guint row = 1; row <= sm_sheet_count_rows (sheet); row++)
    {
      const SmSheetCell *cell = sm_sheet_get_cell (sheet, row, column);

      widest = fmax (widest, cell->has_bar * BAR + fmax (measure_text (cell->text, most),
                                                         measure_text (cell->detail, most)));
    }
  return widest > 0 ? GAP + fmax (widest,
                                  BOLD * measure_text (sm_sheet_get_cell (sheet, 0, column)->text,
                                                       column > 0 ? WIDEST_HEADING : WIDEST_COLUMN))
                    : 0;
}

static void
show_row (SmTableRow *self, const SmSheet *sheet, guint row, const Columns *columns)
{
  guint n_columns = sm_sheet_count_columns (sheet);
  GtkWidget *box = sm_widget_sync_children (self, n_columns + 1, create_cell);
  const SmSheetCell *first = sm_sheet_get_cell (sheet, row, 0);
  g_autoptr (GString) lines = g_string_new (NULL);

  self->columns = *columns;
  for (guint column = 0; column < n_columns; column++, box = gtk_widget_get_next_sibling (box))
    {
      const SmSheetCell *cell = sm_sheet_get_cell (sheet, row, column);

      gtk_widget_set_visible (box, columns->widths[column] > 0);
      show_cell (box, cell);
      if (row > 0 && column > 0 && cell->text != NULL)
        sm_text_append_printf (lines, "\n", "%s: %s", sm_sheet_get_cell (sheet, 0, column)->text,
                               cell->text);
    }
  gtk_widget_set_visible (box, TRUE);
  show_cell (box, &(SmSheetCell){ lines->str });

  g_string_replace (lines, "\n", ". ", 0);
  sm_widget_name_printf (self, "%s. %s%s%s", first->text, lines->str, lines->len > 0 ? ". " : "",
                         first->detail != NULL ? first->detail : "");
  gtk_widget_set_focusable (GTK_WIDGET (self), row > 0);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
sm_table_view_class_init (SmTableViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "table");
}

static void
sm_table_view_init (SmTableView *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "panel");
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_START);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

GtkWidget *
sm_table_view_new (void)
{
  return g_object_new (SM_TYPE_TABLE_VIEW, NULL);
}

void
sm_table_view_show (gpointer self, const SmSheet *sheet)
{
  Columns columns = { .total = 0 };
  GtkWidget *row;

  g_return_if_fail (SM_IS_TABLE_VIEW (self) && sm_sheet_count_columns (sheet) <= MOST_COLUMNS);

  for (guint column = 0; column < sm_sheet_count_columns (sheet); column++)
    columns.total += columns.widths[column] = measure_column (sheet, column, WIDEST_COLUMN);
  columns.wish = measure_column (sheet, 0, 3 * WIDEST_COLUMN) - columns.widths[0];
  row = sm_widget_sync_children (self, sm_sheet_count_rows (sheet) + 1, create_row);
  for (guint i = 0; row != NULL; i++, row = gtk_widget_get_next_sibling (row))
    show_row (SM_TABLE_ROW (row), sheet, i, &columns);
  gtk_widget_set_visible (self, sm_sheet_count_rows (sheet) > 0);
}
