#include "sm-findings.h"

#include "sm-mechanic-odds.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* A smaller step from one target to the next is less than a table can feel. */
#define BARELY 0.06

enum
{
  N_CELLS = SM_GRID_SIZE * SM_GRID_SIZE
};

static int
count_certain (SmOddsGrid grid)
{
  int count = 0;

  for (int i = 0; i < N_CELLS; i++)
    {
      const SmOdds *odds = &grid[i / SM_GRID_SIZE][i % SM_GRID_SIZE];

      count += sm_odds_success (odds) == 0 || sm_odds_failure (odds) == 0;
    }
  return count;
}

static void
find_criticals (SmOddsGrid grid, GString *text)
{
  int barren = 0;

  while (barren < N_CELLS &&
         grid[barren / SM_GRID_SIZE][barren % SM_GRID_SIZE].of[SM_CRITICAL_SUCCESS] == 0)
    barren++;

  if (barren == N_CELLS)
    sm_text_append (text, "\n", _("No check can be a critical success."));
  else if (barren / SM_GRID_SIZE == 1)
    sm_text_append (text, "\n", _("A score of 1 can never be critical."));
  else if (barren / SM_GRID_SIZE > 1)
    sm_text_append_printf (text, "\n", _("Scores up to %d can never be critical."),
                           barren / SM_GRID_SIZE);
}

static void
find_plateau (SmOddsGrid grid, GString *text)
{
  int last_felt = 1;
  gboolean is_possible = FALSE;

  for (int score = 0; score < SM_GRID_SIZE; score++)
    {
      is_possible |= sm_odds_success (&grid[score][SM_GRID_SIZE - 1]) > 0;
      for (int target = 1; target < SM_GRID_SIZE; target++)
        if (fabs (sm_odds_success (&grid[score][target]) -
                  sm_odds_success (&grid[score][target - 1])) >= BARELY)
          last_felt = MAX (last_felt, target + 1);
    }
  if (!is_possible)
    sm_text_append_printf (text, "\n", _("A target of %d can never be beaten."), SM_GRID_SIZE);
  else if (last_felt < SM_GRID_SIZE - 1)
    sm_text_append_printf (text, "\n", _("Targets above %d barely differ."), last_felt);
}

static void
find_ceiling (SmOddsGrid grid, GString *text)
{
  for (int score = 0; score < SM_GRID_SIZE; score++)
    for (int target = score + 1; target < SM_GRID_SIZE; target++)
      if (sm_odds_success (&grid[score][target]) > 0)
        return;
  sm_text_append (text, "\n", _("A target above the score can never be beaten."));
}

static void
add_grid_findings (const SmVariant *variant, SmOddsGrid grid, GString *text)
{
  int certain;

  for (int i = 0; i < N_CELLS; i++)
    if (!sm_odds_are_known (&grid[i / SM_GRID_SIZE][i % SM_GRID_SIZE]))
      {
        g_string_append (text, _("Some odds are too many to count, so these figures are rough."));
        return;
      }

  certain = count_certain (grid);
  if (certain == N_CELLS)
    {
      g_string_append (text,
                       _("There is no chance at all: success or failure is known beforehand."));
      return;
    }

  if (sm_variant_method (variant)->grade != NULL)
    g_string_append (text, _("The score plays no part: the profession's row decides."));
  else if (certain > 0)
    g_string_printf (text,
                     ngettext ("%d check of the %d is certain to succeed or to fail.",
                               "%d checks of the %d are certain to succeed or to fail.",
                               (gulong) certain),
                     certain, N_CELLS);
  find_criticals (grid, text);
  find_plateau (grid, text);
  find_ceiling (grid, text);
}

static void
add_named_results (const SmVariant *variant, GString *text)
{
  g_autoptr (GPtrArray) named = sm_variant_list_named_results (variant);

  for (guint i = 0; i < named->len; i++)
    {
      const SmResult *result = named->pdata[i];
      SmOdds odds = sm_survey_result (result);
      g_autofree char *chance = sm_odds_to_percent (&odds);

      sm_text_append_printf (text, "\n",
                             _("“%s”: %s of the checks over scores and targets 1 to 5."),
                             result->name, chance);
    }
}

void
sm_findings_add (GString *text, const SmVariant *variant, SmOddsGrid grid)
{
  add_grid_findings (variant, grid, text);
  add_named_results (variant, text);
}
