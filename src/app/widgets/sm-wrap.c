#include "sm-wrap.h"

#include "sm-widgets.h"

enum
{
  GAP = 8
};

typedef struct
{
  double cell;
} SmWrapPrivate;

typedef struct
{
  GtkWidget *widget;
  int min_width, width;
} Item;

typedef struct
{
  guint first, count;
  int min_height, height;
} Row;

enum
{
  PROP_CELL = 1
};

G_DEFINE_TYPE_WITH_PRIVATE (SmWrap, sm_wrap, SM_TYPE_CONTAINER)

static double
get_cell (SmWrap *self)
{
  return ((SmWrapPrivate *) sm_wrap_get_instance_private (self))->cell;
}

static GArray *
list_items (SmWrap *self)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));
  int cell = (int) (get_cell (self) * sm_widget_em (GTK_WIDGET (self)));

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      Item item = { .widget = child };

      if (!gtk_widget_should_layout (child))
        continue;
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &item.min_width, &item.width, NULL,
                          NULL);
      if (cell > 0)
        item.width = MAX (cell, item.min_width);
      g_array_append_val (items, item);
    }
  return items;
}

/* Equal columns, as few as give the same number of rows, so that the last row is not a stub. */
static void
share_columns (GArray *items, int width)
{
  int count = (int) items->len;
  int widest = 1;
  int columns;
  int rows;

  for (int i = 0; i < count; i++)
    widest = MAX (widest, g_array_index (items, Item, i).width);
  columns = MAX ((width + GAP) / (widest + GAP), 1);
  rows = (count + columns - 1) / columns;
  for (int i = 0; i < count; i++)
    g_array_index (items, Item, i).width = (width + GAP) / ((count + rows - 1) / rows) - GAP;
}

static Row
fill_row (SmWrap *self, GArray *items, guint first, int width)
{
  Item *row_items = &g_array_index (items, Item, first);
  Row row = { .first = first };
  int spare = width + GAP;
  int n_expanding = 0;

  for (Item *item = row_items;
       first + row.count < items->len && (row.count == 0 || item->width + GAP <= spare);
       item++, row.count++)
    {
      item->width = MAX (MIN (item->width, width), item->min_width);
      spare -= item->width + GAP;
      n_expanding += gtk_widget_get_hexpand (item->widget);
    }
  for (Item *item = row_items; item < row_items + row.count; item++)
    {
      int least;
      int natural;

      if (get_cell (self) == 0 && spare > 0 && n_expanding > 0 &&
          gtk_widget_get_hexpand (item->widget))
        item->width += spare / n_expanding;
      gtk_widget_measure (item->widget, GTK_ORIENTATION_VERTICAL, item->width, &least, &natural,
                          NULL, NULL);
      row.min_height = MAX (row.min_height, least);
      row.height = MAX (row.height, natural);
    }
  return row;
}

/* Breaks @items into rows, settles their widths, and adds up the heights in @total. */
static GArray *
break_rows (SmWrap *self, GArray *items, int width, Row *total)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));

  *total = (Row){ 0 };
  if (get_cell (self) > 0)
    share_columns (items, width);
  while (total->count < items->len)
    {
      Row row = fill_row (self, items, total->count, width);

      total->count += row.count;
      total->min_height += row.min_height + (rows->len > 0 ? GAP : 0);
      total->height += row.height + (rows->len > 0 ? GAP : 0);
      g_array_append_val (rows, row);
    }
  return rows;
}

static void
sm_wrap_measure (GtkWidget *widget,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  SmWrap *self = SM_WRAP (widget);
  g_autoptr (GArray) items = list_items (self);
  Row total;

  *minimum = *natural = 0;
  for (guint i = 0; i < items->len; i++)
    {
      *minimum = MAX (*minimum, g_array_index (items, Item, i).min_width);
      *natural += g_array_index (items, Item, i).width + (i > 0 ? GAP : 0);
    }
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  g_array_unref (break_rows (self, items, for_size >= 0 ? for_size : *natural, &total));
  *minimum = total.min_height;
  *natural = total.height;
}

int
sm_wrap_measure_row (SmWrap *self, GtkWidget *child, int width)
{
  g_autoptr (GArray) items = list_items (self);
  g_autoptr (GArray) rows = break_rows (self, items, width, &(Row){ 0 });

  for (guint r = 0; r < rows->len; r++)
    for (guint i = 0; i < g_array_index (rows, Row, r).count; i++)
      if (g_array_index (items, Item, g_array_index (rows, Row, r).first + i).widget == child)
        return g_array_index (rows, Row, r).height;
  return 0;
}

static void
sm_wrap_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SmWrap *self = SM_WRAP (widget);
  g_autoptr (GArray) items = list_items (self);
  Row total;
  g_autoptr (GArray) rows = break_rows (self, items, width, &total);
  gboolean is_roomy = height >= total.height;
  int spare = MAX (height - (is_roomy ? total.height : total.min_height), 0);
  int y = 0;

  for (guint r = 0; r < rows->len; r++)
    {
      const Row *row = &g_array_index (rows, Row, r);
      int row_height = (is_roomy ? row->height : row->min_height) + spare / (int) rows->len;
      int x = 0;

      for (guint i = row->first; i < row->first + row->count; i++)
        {
          const Item *item = &g_array_index (items, Item, i);

          gtk_widget_size_allocate (item->widget, &(GtkAllocation){ x, y, item->width, row_height },
                                    -1);
          x += item->width + GAP;
        }
      y += row_height + GAP;
    }
}

static void
sm_wrap_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  sm_wrap_set_cell (SM_WRAP (object), g_value_get_double (value));
}

static void
sm_wrap_class_init (SmWrapClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sm_wrap_set_property;
  widget_class->measure = sm_wrap_measure;
  widget_class->size_allocate = sm_wrap_size_allocate;
  g_object_class_install_property (
      object_class, PROP_CELL,
      g_param_spec_double ("cell", NULL, NULL, 0, G_MAXDOUBLE, 0, SM_PARAM_SETTABLE));
}

static void
sm_wrap_init (SmWrap *self)
{
}

GtkWidget *
sm_wrap_new (double cell)
{
  return g_object_new (SM_TYPE_WRAP, "cell", cell, NULL);
}

void
sm_wrap_set_cell (SmWrap *self, double cell)
{
  SmWrapPrivate *priv = sm_wrap_get_instance_private (self);

  if (priv->cell == cell)
    return;
  priv->cell = cell;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
