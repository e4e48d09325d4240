#include "sm-profile.h"

#include "sm-findings.h"
#include "sm-forecast.h"
#include "sm-mechanic.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

SmProfile *
sm_profile_new (const SmPack *pack, const SmVariant *variant, const SmProfession *profession)
{
  SmProfile *self = g_new (SmProfile, 1);
  GString *findings = g_string_new (NULL);

  self->variant = variant;
  self->map = sm_survey_map (pack, variant, profession);
  for (int score = 0; score < SM_GRID_SIZE; score++)
    for (int target = 0; target < SM_GRID_SIZE; target++)
      self->grid[score][target] = sm_survey_odds (pack, variant, score + 1, target + 1);
  sm_findings_add (findings, variant, self->grid);
  self->asked = sm_demands_measure (
      &(SmDemands){ pack, variant, .professions = (const SmProfession *[]){ profession, NULL } },
      findings);
  self->findings = g_string_free (findings, FALSE);
  return self;
}

void
sm_profile_free (SmProfile *self)
{
  g_array_unref (self->map);
  g_free (self->findings);
  g_free (self);
}

char *
sm_profile_describe (const SmProfile *self, const SmSummary *summary)
{
  const SmMechanic *mechanic = sm_variant_as_mechanic (self->variant);
  GString *text = g_string_new (mechanic != NULL ? mechanic->description : NULL);

  if (*self->findings != '\0')
    sm_text_append (text, "\n", self->findings);
  if (!isnan (self->asked.cost))
    sm_text_take (text, "\n", sm_asked_describe_spending (&self->asked));
  if (summary != NULL)
    sm_text_take (text, "\n", sm_summary_describe (summary));
  return g_string_free (text, FALSE);
}

static gboolean
shows_cost (const SmProfile *self, int outcome)
{
  return outcome == SM_UNSET && g_array_index (self->map, SmMapRow, 0).cells[0].cost != SM_UNSET;
}

/* As a whole number: a cost, or a percentage. */
static int
read_cell (const SmProfile *self, guint row, guint column, int outcome)
{
  const SmForecast *cell = &g_array_index (self->map, SmMapRow, row).cells[column];

  return shows_cost (self, outcome)
             ? cell->cost
             : (int) lround (100 * sm_odds_measure (&cell->odds, outcome) + 1e-9);
}

static SmHeatCell
make_cell (const SmProfile *self, const SmProfile *before, guint row, guint column, int outcome)
{
  const SmOdds *odds = &g_array_index (self->map, SmMapRow, row).cells[column].odds;
  int value = read_cell (self, row, column, outcome);
  int change = before != NULL && before->map->len == self->map->len && sm_odds_are_known (odds) &&
                       shows_cost (before, outcome) == shows_cost (self, outcome)
                   ? value - read_cell (before, row, column, outcome)
                   : 0;
  char *moved = change != 0 ? g_strdup (SM_SIGNED (change)) : NULL;

  if (shows_cost (self, outcome))
    return (SmHeatCell){ g_strdup (SM_NUMBER (value)), moved, SM_BAND_COST };
  return (SmHeatCell){ sm_odds_to_figure (odds, outcome), moved,
                       CLAMP (value * SM_N_BANDS / 100, 0, SM_N_BANDS - 1) };
}

SmChart *
sm_profile_chart (const SmProfile *self, const SmProfile *before, int outcome)
{
  gboolean is_by_score =
      self->map->len > 0 && g_str_equal (g_array_index (self->map, SmMapRow, 0).label, "1");
  g_autofree char *caption = g_strdup_printf (
      is_by_score ? _("%s. Scores down, targets across") : _("%s. Targets across"),
      shows_cost (self, outcome) ? _("Cost") : _("Percent"));
  SmChart *chart = sm_chart_new_heat_map (self->variant->entry.name, caption, SM_GRID_SIZE + 1);

  for (int target = 0; target <= SM_GRID_SIZE; target++)
    sm_chart_add_cell (chart, (SmHeatCell){ g_strdup (target > 0 ? SM_NUMBER (target) : ""), NULL,
                                            SM_BAND_HEADING });
  for (guint row = 0; row < self->map->len; row++)
    {
      const char *label = g_array_index (self->map, SmMapRow, row).label;

      sm_chart_add_cell (chart, (SmHeatCell){ g_strdup (label), NULL, SM_BAND_HEADING });
      g_string_append_printf (chart->spoken, " %s:", label);
      for (guint column = 0; column < SM_GRID_SIZE; column++)
        {
          SmHeatCell cell = make_cell (self, before, row, column, outcome);

          g_string_append_printf (chart->spoken, cell.change != NULL ? " %s (%s)" : " %s",
                                  cell.text, cell.change);
          g_string_append_c (chart->spoken, column + 1 < SM_GRID_SIZE ? ',' : '.');
          sm_chart_add_cell (chart, cell);
        }
    }
  return chart;
}

SmSheet *
sm_profiles_tabulate (const GPtrArray *profiles)
{
  SmSheet *sheet =
      sm_sheet_new_with_header (SM_STRV (_("On the checks that this pack asks"), _("Succeed"),
                                         _("Foregone"), _("Tension"), _("To read"), _("Cost")));

  for (guint i = 0; i < profiles->len; i++)
    {
      const SmAsked *asked = &((const SmProfile *) profiles->pdata[i])->asked;

      if (isnan (asked->success))
        continue;
      sm_sheet_add_text (sheet, asked->merit.variant->entry.name);
      sm_sheet_take_text (sheet, sm_share_to_percent (asked->success));
      sm_sheet_add_bar (sheet, 0, asked->success);
      sm_sheet_take_text (sheet, sm_share_to_percent (asked->merit.foregone));
      sm_sheet_take_text (sheet, g_strdup_printf ("%.2f", asked->tension));
      sm_sheet_take_text (sheet, sm_merit_describe_effort (&asked->merit));
      sm_sheet_take_text (sheet,
                          isnan (asked->cost) ? NULL : g_strdup_printf ("%.1f", asked->cost));
    }
  return sheet;
}

static void
add_curve (SmChart *chart, const SmProfile *profile, gboolean is_marked, int score, int outcome)
{
  const char *name = profile->variant->entry.name;
  SmSeries *series = sm_chart_add_series (
      chart, (SmSeries){ g_strdup (name), is_marked, .has_dots = is_marked, .has_line = TRUE });

  g_string_append_printf (chart->spoken, " %s:", name);
  for (int column = 0; column < SM_GRID_SIZE; column++)
    {
      const SmOdds *odds = &profile->grid[score - 1][column];
      g_autofree char *figure = sm_odds_to_figure (odds, outcome);

      g_string_append_printf (chart->spoken, column + 1 < SM_GRID_SIZE ? " %s," : " %s.", figure);
      sm_series_add_point (series,
                           (SmChartPoint){ column + 1, sm_odds_measure (odds, outcome),
                                           .figure = is_marked ? g_strdup (figure) : NULL });
    }
}

static gboolean
has_curve (const SmProfile *profile, int score)
{
  for (int column = 0; column < SM_GRID_SIZE; column++)
    if (!sm_odds_are_known (&profile->grid[score - 1][column]))
      return FALSE;
  return !shows_cost (profile, SM_UNSET);
}

SmChart *
sm_profiles_chart_curves (const GPtrArray *profiles,
                          const SmVariant *marked,
                          int score,
                          int outcome)
{
  g_autofree char *title = g_strdup_printf (_("Chance at a score of %d"), score);
  SmChart *chart = sm_chart_new_plot (title, _("Target"), _("Percent"));
  g_autoptr (GString) others = g_string_new (NULL);

  for (guint i = 0; i < profiles->len; i++)
    {
      const SmProfile *profile = profiles->pdata[i];

      if (has_curve (profile, score))
        add_curve (chart, profile, profile->variant == marked, score, outcome);
      else
        sm_text_append (others, ", ", profile->variant->entry.name);
    }
  if (others->len > 0)
    chart->caption = g_strdup_printf (_("With no chance to show: %s"), others->str);
  return chart;
}
