#include "sm-balance-charts.h"

#include "sm-advice.h"

#include <glib/gi18n.h>
#include <math.h>

static void
add_merit (SmChart *chart, SmMerit merit, gboolean is_marked)
{
  const char *name = merit.variant->entry.name;
  g_autofree char *effort = sm_merit_describe_effort (&merit);
  g_autofree char *foregone = sm_share_to_percent (merit.foregone);

  sm_series_add_point (
      sm_chart_add_series (chart, (SmSeries){ g_strdup (name), is_marked, .has_dots = TRUE }),
      (SmChartPoint){ isnan (merit.seconds) ? sm_merit_find_handling (&merit) : merit.seconds,
                      merit.foregone });
  g_string_append_c (chart->spoken, ' ');
  g_string_append_printf (chart->spoken, _("%s: to read %s, foregone %s."), name, effort,
                          foregone);
}

SmChart *
sm_balance_rows_chart_aims (const GPtrArray *rows,
                            const SmBalancePlan *plan,
                            const SmReport *report,
                            const SmVariant *marked)
{
  g_autoptr (GPtrArray) ranked = sm_balance_rows_rank (rows, report);
  gboolean are_timed = ranked->len > 0;
  SmChart *chart;

  for (guint i = 0; i < ranked->len; i++)
    are_timed &= !isnan (sm_balance_row_find_merit (ranked->pdata[i], report).seconds);
  chart =
      sm_chart_new_plot (_("Quick, and not predictable"),
                         are_timed ? _("Seconds to a verdict") : _("To read, with a choice as 2"),
                         _("Percent foregone"));
  chart->caption =
      g_strdup_printf (ranked->len > 0 && ((const SmBalanceRow *) ranked->pdata[0])->changes != NULL
                           ? _("%s, made equally hard. Best is at the bottom left.")
                           : _("%s. Best is at the bottom left."),
                       plan->setup.mission->entry.name);
  for (guint i = 0; i < ranked->len; i++)
    {
      SmMerit merit = sm_balance_row_find_merit (ranked->pdata[i], are_timed ? report : NULL);

      if (!isnan (merit.pieces))
        add_merit (chart, merit,
                   marked != NULL && merit.variant->entry.index == marked->entry.index);
    }
  return chart;
}

static void
add_values (SmChart *chart, const GPtrArray *rows, const SmEntry *variant, gboolean is_alone)
{
  SmSeries *curve = NULL;
  SmSeries *dots = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const SmBalanceRow *row = rows->pdata[i];
      SmChartPoint point = { row->value, sm_balance_row_won (row) };
      g_autofree char *won = NULL;

      if (row->setup.variant->entry.index != variant->index)
        continue;
      if (curve == NULL)
        {
          curve = sm_chart_add_series (
              chart, (SmSeries){ g_strdup (variant->name), is_alone, .has_line = TRUE });
          dots = sm_chart_add_series (chart, (SmSeries){ .has_dots = TRUE });
          g_string_append_printf (chart->spoken, " %s.", variant->name);
        }
      sm_totals_find_interval (&row->totals, &point.low, &point.high);
      point.figure = is_alone ? sm_chance_to_figure (point.y, 1 - point.y) : NULL;
      sm_series_add_point (dots, point);
      sm_series_add_point (curve, (SmChartPoint){ row->value, row->fitted });
      g_string_append_printf (chart->spoken, " %d: %s.", row->value,
                              won = sm_totals_describe_wins (&row->totals));
    }
}

SmChart *
sm_balance_rows_chart_values (const GPtrArray *rows, const SmBalancePlan *plan)
{
  const SmList *variants = &plan->setup.pack->variants;
  g_autofree char *name = sm_variable_name (&plan->variable);
  SmChart *chart = sm_chart_new_plot (_("Games won at each value"), name, _("Percent won"));

  chart->caption = sm_balance_plan_describe (plan);
  for (guint i = 0; i < variants->len; i++)
    add_values (chart, rows, variants->at[i],
                plan->setup.variant != NULL || plan->n_picked == 1 || variants->len == 1);
  return chart;
}
