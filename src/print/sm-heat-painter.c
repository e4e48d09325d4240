#include "sm-chart-painter.h"

#define CELL_WIDTH 2.3
#define WIDEST_LABEL 6.5
#define LINE 1.3
#define GAP 0.14

const struct SmBand sm_heat_bands[SM_N_BANDS] = {
  { { 0.047, 0.071, 0.149 }, { 1, 1, 1 } }, { { 0.102, 0.208, 0.376 }, { 1, 1, 1 } },
  { { 0.153, 0.337, 0.541 }, { 1, 1, 1 } }, { { 0.400, 0.706, 0.863 }, { 0, 0, 0 } },
  { { 0.761, 0.925, 1.000 }, { 0, 0, 0 } },
};

static const SmHeatCell *
get_cell (const SmChart *chart, guint position)
{
  return &g_array_index (chart->cells, SmHeatCell, position);
}

static double
measure_labels (SmPen *pen, const SmChart *chart)
{
  double widest = 0;

  for (guint i = 0; i < chart->cells->len; i += chart->n_columns)
    widest = MAX (widest, sm_pen_set_text (pen, get_cell (chart, i)->text, 1, PANGO_WEIGHT_BOLD,
                                           WIDEST_LABEL));
  return widest + 3 * GAP;
}

static double
measure_row (const SmChart *chart)
{
  gboolean has_changes = FALSE;

  for (guint i = 0; i < chart->cells->len; i++)
    has_changes |= get_cell (chart, i)->change != NULL;
  return LINE * (1 + has_changes) + 3 * GAP;
}

SmBox
sm_measure_heat_map (SmPen *pen, const SmChart *chart)
{
  guint n_rows = chart->cells->len / chart->n_columns;

  return (SmBox){ 0, 0, measure_labels (pen, chart) + (chart->n_columns - 1) * CELL_WIDTH,
                  LINE + (n_rows - 1) * measure_row (chart) };
}

static void
write_centred (SmPen *pen, const char *text, double x, double y)
{
  sm_pen_show_text (pen, x - sm_pen_set_text (pen, text, 1, PANGO_WEIGHT_BOLD, WIDEST_LABEL) / 2,
                    y);
}

/* A cost is a token, and a share a tile. */
static void
paint_cell (SmPen *pen, const SmHeatCell *cell, SmBox box)
{
  double x = box.x + box.width / 2;
  double y = box.y + box.height / 2 - (cell->change != NULL ? LINE / 2 : 0);
  gboolean is_token = cell->band == SM_BAND_COST && *cell->text >= '1' && *cell->text <= '9';

  sm_pen_set_colour (pen, cell->band >= 0 ? sm_heat_bands[cell->band].ground : pen->inks->enemy);
  if (cell->band >= 0)
    sm_trace_round_box (pen->cr, box, 0.2);
  else if (is_token)
    cairo_arc (pen->cr, x, y, 0.75, 0, 2 * G_PI);
  cairo_fill (pen->cr);

  sm_pen_set_colour (pen, cell->band >= 0 ? sm_heat_bands[cell->band].text : pen->inks->dim);
  if (cell->change != NULL)
    write_centred (pen, cell->change, x, y + LINE);
  if (is_token)
    sm_pen_set_colour (pen, pen->inks->on_colour);
  write_centred (pen, cell->text, x, y);
}

void
sm_paint_heat_map (SmPen *pen, const SmChart *chart, SmBox room)
{
  double left = measure_labels (pen, chart);
  double width = (room.width - left + GAP) / (chart->n_columns - 1);
  double height = measure_row (chart);

  for (guint i = 0; i < chart->cells->len; i++)
    {
      guint row = i / chart->n_columns;
      guint column = i % chart->n_columns;

      paint_cell (pen, get_cell (chart, i),
                  (SmBox){ room.x + (column == 0 ? 0 : left + (column - 1) * width),
                           room.y + (row == 0 ? 0 : LINE + (row - 1) * height),
                           (column == 0 ? left : width) - GAP, (row == 0 ? LINE : height) - GAP });
    }
}
