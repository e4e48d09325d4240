#include "sm-findings.h"

#include "sm-duel.h"
#include "sm-survey.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* A smaller step from one target to the next is less than a table can feel. */
#define BARELY 0.06

enum
{
  MOST_PAIRS_NAMED = 3,
  MOST_PAIRS_TRIED = 400,
  N_CELLS = SM_GRID_SIZE * SM_GRID_SIZE
};

/* By score and then by target, both from 0. */
typedef SmOdds Grid[SM_GRID_SIZE][SM_GRID_SIZE];

static int
count_foregone (Grid grid)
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
find_criticals (Grid grid, GString *text)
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
find_plateau (Grid grid, GString *text)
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
find_ceiling (Grid grid, GString *text)
{
  for (int score = 0; score < SM_GRID_SIZE; score++)
    for (int target = score + 1; target < SM_GRID_SIZE; target++)
      if (sm_odds_success (&grid[score][target]) > 0)
        return;
  sm_text_append (text, "\n", _("A target above the score can never be beaten."));
}

static void
find_one_sided_fights (SmPack *pack, const SmVariant *variant, GString *text)
{
  guint n_pairs = MIN (pack->professions.len * pack->enemies.len, MOST_PAIRS_TRIED);
  guint count = 0;

  for (guint i = 0; i < n_pairs; i++)
    {
      const SmEntry *profession = pack->professions.at[i / pack->enemies.len];
      const SmEntry *enemy = pack->enemies.at[i % pack->enemies.len];
      SmDuel duel;

      if (!sm_duel_fight (&duel, pack, variant, (const SmProfession *) profession, NULL,
                          (const SmEnemyKind *) enemy, NULL))
        continue;

      if (sm_odds_failure (&duel.defence) == 0 && count++ < MOST_PAIRS_NAMED)
        sm_text_append_printf (text, "\n", _("The %s can never hit the %s."), enemy->name,
                               profession->name);
      if (sm_odds_success (&duel.attack.odds) == 0 && count++ < MOST_PAIRS_NAMED)
        sm_text_append_printf (text, "\n", _("The %s can never hit the %s with: %s."),
                               profession->name, enemy->name, duel.means->name);
    }
  if (count > MOST_PAIRS_NAMED)
    sm_text_append_printf (text, "\n",
                           ngettext ("%u more fight is as one-sided.",
                                     "%u more fights are as one-sided.", count - MOST_PAIRS_NAMED),
                           count - MOST_PAIRS_NAMED);
}

char *
sm_findings_describe (SmPack *pack, const SmVariant *variant)
{
  GString *text = g_string_new (NULL);
  Grid grid;
  int foregone;

  for (int score = 0; score < SM_GRID_SIZE; score++)
    for (int target = 0; target < SM_GRID_SIZE; target++)
      grid[score][target] = sm_survey_odds (pack, variant, score + 1, target + 1);

  foregone = count_foregone (grid);
  if (foregone == N_CELLS)
    {
      g_string_append (text,
                       _("There is no chance at all: success or failure is known beforehand."));
      return g_string_free (text, FALSE);
    }

  if (sm_variant_method (variant)->grade != NULL)
    g_string_append (text, _("The score plays no part: the profession's row decides."));
  else if (foregone > 0)
    g_string_printf (text,
                     ngettext ("%d check of the %d is foregone.",
                               "%d checks of the %d are foregone.", (gulong) foregone),
                     foregone, N_CELLS);
  find_criticals (grid, text);
  find_plateau (grid, text);
  find_ceiling (grid, text);
  find_one_sided_fights (pack, variant, text);
  return g_string_free (text, FALSE);
}
