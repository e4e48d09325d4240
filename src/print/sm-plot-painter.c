/* Every series has its name beside it, so there is no legend and no need to tell colours apart.
 * Each name takes the nearest free place, and a thin line leads to it if that is some way off. */

#include "sm-chart-painter.h"

#include "sm-phrase.h"

#include <math.h>

#define LINE 1.3
#define LEFT 3.4
#define WIDEST_NAME 9.0
#define DOT 0.38
#define NUDGE 0.325

typedef struct
{
  SmPen *pen;
  SmBox room, field;
  double x_low, x_high, x_step, y_high;
  GArray *taken; /* of SmBox */
} Plot;

static const SmChartPoint *
get_point (const SmSeries *series, guint position)
{
  return &g_array_index (series->points, SmChartPoint, position);
}

static SmPoint
locate (const Plot *self, double x, double y)
{
  return (SmPoint){ self->field.x +
                        self->field.width * (x - self->x_low) / (self->x_high - self->x_low),
                    self->field.y + self->field.height * (1 - y / self->y_high) };
}

/* The first of 1, 2, 5, 10 and so on that parts @range into few enough steps. */
static double
find_step (double range, double most_steps)
{
  double step = 1;

  for (int i = 0; range / step > most_steps; i++)
    step *= i % 3 == 1 ? 2.5 : 2;
  return step;
}

/* Returns the room that the names of lines need after their ends. */
static double
find_scales (Plot *self, const SmChart *chart)
{
  double low = G_MAXDOUBLE;
  double high = 0;
  double top = 0;
  double margin = LINE;

  for (guint s = 0; s < chart->series->len; s++)
    {
      const SmSeries *series = chart->series->pdata[s];

      for (guint i = 0; i < series->points->len; i++)
        {
          low = fmin (low, series->has_line ? get_point (series, i)->x : G_MAXDOUBLE);
          high = i + s == 0 ? get_point (series, i)->x : fmax (high, get_point (series, i)->x);
          top = fmax (top, fmax (get_point (series, i)->y, get_point (series, i)->high));
        }
      if (series->has_line && series->name != NULL)
        margin = fmax (margin, 2.5 + sm_pen_set_text (self->pen, series->name, 1, PANGO_WEIGHT_BOLD,
                                                      WIDEST_NAME));
    }
  low = low == G_MAXDOUBLE ? 0 : low;
  self->x_step = find_step (high - low, CLAMP (self->room.width / 3.5, 4, 10));
  self->x_low = floor (low / self->x_step) * self->x_step;
  self->x_high = fmax (ceil (high / self->x_step) * self->x_step, self->x_low + self->x_step);
  self->y_high = top < 0.18 ? 0.2 : top < 0.36 ? 0.4 : 1;
  return margin;
}

static void
write_text (const Plot *self, const char *text, double x, double y, double alignment)
{
  double width = sm_pen_set_text (self->pen, text, 1, PANGO_WEIGHT_NORMAL, self->room.width);

  sm_pen_show_text (self->pen, x - alignment * width, y);
}

static void
paint_axes (const Plot *self, const SmChart *chart)
{
  cairo_t *cr = self->pen->cr;
  double bottom = self->field.y + self->field.height;

  sm_pen_set_colour (self->pen, self->pen->inks->edge);
  cairo_move_to (cr, self->field.x - 0.6, self->field.y);
  cairo_line_to (cr, self->field.x - 0.6, bottom);
  for (int i = 0; i <= 4; i++)
    {
      cairo_move_to (cr, self->field.x - 0.6, bottom - self->field.height * i / 4);
      cairo_rel_line_to (cr,
                         i == 0 || chart->series->len == 0 ||
                                 ((const SmSeries *) chart->series->pdata[0])->has_line
                             ? self->field.width + 0.6
                             : 0.3,
                         0);
      cairo_set_line_width (cr, i == 0 ? 0.1 : 0.04);
      cairo_stroke (cr);
    }

  sm_pen_set_colour (self->pen, self->pen->inks->dim);
  for (int i = 0; i <= 4; i++)
    write_text (self, SM_NUMBER ((int) lround (25 * i * self->y_high)), self->field.x - 1,
                bottom - self->field.height * i / 4, 1);
  for (int x = (int) self->x_low; x <= self->x_high; x += (int) self->x_step)
    write_text (self, SM_NUMBER (x), locate (self, x, 0).x, bottom + 1.1, 0.5);
  write_text (self, chart->y_title, self->room.x, self->room.y + LINE / 2, 0);
  write_text (self, chart->x_title, self->field.x + self->field.width + LINE, bottom + 1.1 + LINE,
              1);
}

static SmColour
find_ink (const Plot *self, const SmSeries *series)
{
  const SmPalette *inks = self->pen->inks;

  if (series->has_line)
    return series->is_marked
               ? inks->accent
               : (SmColour[]){ inks->text, inks->enemy, inks->good }[series->number % 3];
  return series->is_marked ? inks->good : inks->accent;
}

static void
paint_line (const Plot *self, const SmSeries *series)
{
  static const double dashes[][4] = {
    { 1, 0, 1, 0 },
    { 0.8, 0.4, 0.8, 0.4 },
    { 0.2, 0.3, 0.2, 0.3 },
    { 1.2, 0.3, 0.2, 0.3 },
  };
  cairo_t *cr = self->pen->cr;

  for (guint i = 0; i < series->points->len; i++)
    {
      SmPoint at = locate (self, get_point (series, i)->x, get_point (series, i)->y);

      cairo_line_to (cr, at.x, at.y);
    }
  cairo_set_line_width (cr, series->is_marked ? 0.32 : 0.17);
  cairo_set_dash (cr, dashes[series->number % G_N_ELEMENTS (dashes)], series->is_marked ? 0 : 4, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_dot (const Plot *self, const SmChartPoint *point, double radius)
{
  cairo_t *cr = self->pen->cr;
  SmPoint at = locate (self, point->x, point->y);
  SmBox box = { at.x - radius, at.y - radius, 2 * radius, 2 * radius };

  cairo_move_to (cr, at.x, locate (self, 0, point->low).y);
  cairo_line_to (cr, at.x, locate (self, 0, point->high).y);
  cairo_set_line_width (cr, 0.14);
  cairo_stroke (cr);
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
  g_array_append_val (self->taken, box);
}

static gboolean
is_free (const Plot *self, SmBox box)
{
  for (guint i = 0; i < self->taken->len; i++)
    if (sm_boxes_overlap (box, g_array_index (self->taken, SmBox, i)))
      return FALSE;
  return box.x >= self->field.x - 1 && box.x + box.width <= self->room.x + self->room.width &&
         box.y >= self->room.y + LINE &&
         box.y + box.height <= self->field.y + self->field.height + LINE / 2;
}

/* A figure is left out where it would cover another. */
static void
paint_figure (const Plot *self, const SmChartPoint *point)
{
  SmPoint at = locate (self, point->x, fmax (point->y, point->high));
  double width = sm_pen_set_text (self->pen, point->figure, 1, PANGO_WEIGHT_BOLD, 0);
  SmBox box = { at.x - width / 2, at.y - DOT - LINE - 0.2, width, LINE };

  if (!is_free (self, box))
    return;
  sm_pen_set_colour (self->pen, self->pen->inks->accent);
  sm_trace_round_box (self->pen->cr, (SmBox){ box.x - 0.25, box.y, width + 0.5, LINE }, 0.4);
  cairo_fill (self->pen->cr);
  sm_pen_set_colour (self->pen, self->pen->inks->on_colour);
  sm_pen_show_text (self->pen, box.x, box.y + LINE / 2);
  g_array_append_val (self->taken, box);
}

/* Upward before downward, and to the right before to the left. */
static SmBox
find_place (const Plot *self, SmPoint at, double width, gboolean follows_line)
{
  double gap = follows_line ? 2.2 : 0.8;

  for (int i = 0; NUDGE * i < 4 * self->room.height; i++)
    {
      int distance = i / 4;
      SmBox box = { i % 2 == 0 ? at.x + gap : at.x - gap - width,
                    at.y - LINE / 2 + NUDGE * (i % 4 < 2 ? -distance : distance), width, LINE };

      if ((i % 2 == 0 || !follows_line) && is_free (self, box) &&
          (follows_line || box.y + LINE <= self->field.y + self->field.height))
        return box;
    }
  return (SmBox){ at.x + gap, at.y - LINE / 2, width, LINE };
}

static const SmChartPoint *
get_end (const SmSeries *series)
{
  return get_point (series, series->points->len - 1);
}

static void
paint_name (const Plot *self, const SmSeries *series)
{
  SmPoint at = locate (self, get_end (series)->x, get_end (series)->y);
  double width =
      sm_pen_set_text (self->pen, series->name, 1,
                       series->is_marked ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL, WIDEST_NAME);
  SmBox box = find_place (self, at, width, series->has_line);

  sm_pen_set_colour (self->pen, series->is_marked || series->has_line ? find_ink (self, series)
                                                                      : self->pen->inks->text);
  sm_pen_show_text (self->pen, box.x, box.y + LINE / 2);
  g_array_append_val (self->taken, box);
  if (!series->has_line && fabs (box.y + LINE / 2 - at.y) < DOT)
    return;

  sm_pen_set_colour (self->pen, find_ink (self, series));
  cairo_move_to (self->pen->cr, at.x, at.y);
  cairo_line_to (self->pen->cr, box.x > at.x ? box.x - 0.15 : box.x + width + 0.15,
                 box.y + LINE / 2);
  cairo_set_line_width (self->pen->cr, 0.07);
  cairo_stroke (self->pen->cr);
}

static int
compare_ends (gconstpointer first, gconstpointer second)
{
  double a = get_end (*(const SmSeries *const *) first)->y;
  double b = get_end (*(const SmSeries *const *) second)->y;

  return (a > b) - (a < b);
}

static void
paint_series (const Plot *self, const SmSeries *series)
{
  sm_pen_set_colour (self->pen, find_ink (self, series));
  if (series->has_line)
    paint_line (self, series);
  for (guint i = 0; series->has_dots && i < series->points->len; i++)
    paint_dot (self, get_point (series, i), series->is_marked && !series->has_line ? 0.55 : DOT);
}

SmBox
sm_measure_plot (const SmChart *chart)
{
  return (SmBox){ 0, 0, 18, MAX (15, 5 + LINE * chart->series->len) };
}

void
sm_paint_plot (SmPen *pen, const SmChart *chart, SmBox room)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (SmBox));
  g_autoptr (GPtrArray) named = g_ptr_array_new ();
  Plot self = { pen, room, .taken = taken };
  double margin = find_scales (&self, chart);

  self.field = (SmBox){ room.x + LEFT, room.y + 2.5 * LINE, room.width - LEFT - margin,
                        room.height - 4.9 * LINE };
  paint_axes (&self, chart);
  for (int is_marked = FALSE; is_marked <= TRUE; is_marked++)
    for (guint i = 0; i < chart->series->len; i++)
      if (((const SmSeries *) chart->series->pdata[i])->is_marked == is_marked)
        paint_series (&self, chart->series->pdata[i]);

  for (guint s = 0; s < chart->series->len; s++)
    {
      const SmSeries *series = chart->series->pdata[s];

      for (guint i = 0; i < series->points->len; i++)
        if (get_point (series, i)->figure != NULL)
          paint_figure (&self, get_point (series, i));
      if (series->name != NULL)
        g_ptr_array_add (named, (gpointer) series);
    }
  g_ptr_array_sort (named, compare_ends);
  for (guint i = 0; i < named->len; i++)
    paint_name (&self, named->pdata[i]);
}
