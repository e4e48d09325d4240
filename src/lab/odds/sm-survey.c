#include "sm-survey.h"

#include "sm-text.h"

#include "sm-mechanic-odds.h"
#include <glib/gi18n.h>
#include <math.h>

/* Tension in play is a mean over this many checks of a seeded, running deck. */
enum
{
  CHECKS_IN_PLAY = 5000,
  SEED = 1
};

/* The checks that stand for @score: one, or one for each profession and attribute. */
static void
add_checks (GArray *checks, const SmPack *pack, const SmVariant *variant, int score)
{
  gboolean is_graded = sm_variant_method (variant)->grade != NULL;
  guint n_attributes = pack->attributes.len;

  for (guint i = 0; i < (is_graded ? pack->professions.len * n_attributes : 1); i++)
    {
      SmCheck check = sm_variant_plain_check (
          variant, score, 0, is_graded ? pack->professions.at[i / n_attributes] : NULL,
          is_graded ? pack->attributes.at[i % n_attributes] : NULL);

      g_array_append_val (checks, check);
    }
}

static GArray *
new_checks (void)
{
  return g_array_new (FALSE, FALSE, sizeof (SmCheck));
}

static SmForecast
average (const SmVariant *variant, const GArray *checks, int target)
{
  SmForecast mean = { .cost = SM_UNSET };

  for (guint i = 0; i < checks->len; i++)
    {
      SmCheck check = g_array_index (checks, SmCheck, i);
      SmOdds odds;

      check.target = target;
      odds = sm_variant_odds (variant, &check, NULL);
      for (guint outcome = 0; outcome < SM_N_OUTCOMES; outcome++)
        mean.odds.of[outcome] += odds.of[outcome];
      if (!sm_variant_method (variant)->spends_score)
        mean.cost = sm_variant_cost (variant, &check);
    }
  sm_odds_normalize (&mean.odds);
  return mean;
}

SmOdds
sm_survey_odds (const SmPack *pack, const SmVariant *variant, int score, int target)
{
  g_autoptr (GArray) checks = new_checks ();

  add_checks (checks, pack, variant, score);
  return average (variant, checks, target).odds;
}

/* Adds the mean of @checks, if there are any, as a row, and empties them. */
static void
add_row (GArray *map, const SmVariant *variant, GArray *checks, const char *label)
{
  SmMapRow row = { NULL };

  if (checks->len == 0)
    return;

  row.label = g_strdup (label);
  for (int i = 0; i < SM_GRID_SIZE; i++)
    row.cells[i] = average (variant, checks, i + 1);
  g_array_append_val (map, row);
  g_array_set_size (checks, 0);
}

static void
clear_row (gpointer row)
{
  g_free (((SmMapRow *) row)->label);
}

/* Asks the table, so that the hero's kit and the points that they would spend count as in play. */
static void
add_hero_rows (GArray *map,
               const SmPack *pack,
               const SmVariant *variant,
               const SmProfession *profession)
{
  g_autoptr (SmState) state = sm_state_new ((SmPack *) pack, SEED);

  state->variant = variant;
  g_ptr_array_add (state->heroes, sm_hero_new (state->pack, profession->entry.name, profession));
  for (guint i = 0; i < pack->attributes.len; i++)
    {
      const SmEntry *attribute = pack->attributes.at[i];
      SmMapRow row = { .label = g_strdup (attribute->name) };

      for (int column = 0; column < SM_GRID_SIZE; column++)
        {
          SmAction action = sm_action_check (0, attribute, column + 1);

          row.cells[column] = sm_action_forecast (&action, state);
          /* A cell shows a cost instead of the chance, which a roll leaves open. */
          if (sm_variant_method (variant)->spends_score)
            row.cells[column].cost = SM_UNSET;
        }
      g_array_append_val (map, row);
    }
}

GArray *
sm_survey_map (const SmPack *pack, const SmVariant *variant, const SmProfession *profession)
{
  const SmMethod *method = sm_variant_method (variant);
  GArray *map = g_array_new (FALSE, FALSE, sizeof (SmMapRow));
  g_autoptr (GArray) checks = new_checks ();
  g_autoptr (GArray) all = new_checks ();

  g_array_set_clear_func (map, clear_row);
  if (profession != NULL)
    {
      add_hero_rows (map, pack, variant, profession);
      return map;
    }

  for (int score = 1; method->grade == NULL && score <= SM_GRID_SIZE; score++)
    {
      add_checks (checks, pack, variant, score);
      add_row (map, variant, checks, SM_NUMBER (score));
    }
  if (method->grade == NULL)
    return map;

  add_checks (all, pack, variant, 0);
  for (SmGrade grade = 0; grade <= SM_GRADE_EXCELLENT; grade++)
    {
      for (const SmCheck *check = (SmCheck *) all->data; check < (SmCheck *) all->data + all->len;
           check++)
        if (method->grade (variant, check->profession, check->attribute) == grade)
          g_array_append_vals (checks, check, 1);
      add_row (map, variant, checks, sm_grade_name (grade));
    }
  return map;
}

SmOdds
sm_survey_result (const SmResult *result)
{
  SmOdds mean = { { 0 } };

  for (int i = 0; i < SM_GRID_SIZE * SM_GRID_SIZE; i++)
    {
      SmOdds odds = sm_result_odds (
          result, &(SmCheck){ i / SM_GRID_SIZE + 1, .target = i % SM_GRID_SIZE + 1 });

      for (guint outcome = 0; outcome < SM_N_OUTCOMES; outcome++)
        mean.of[outcome] += odds.of[outcome];
    }
  sm_odds_normalize (&mean);
  return mean;
}

double
sm_odds_measure (const SmOdds *odds, int outcome)
{
  return outcome == SM_UNSET ? sm_odds_success (odds) : odds->of[outcome];
}

char *
sm_odds_to_figure (const SmOdds *odds, int outcome)
{
  return sm_chance_to_figure (sm_odds_measure (odds, outcome),
                              outcome == SM_UNSET ? sm_odds_failure (odds)
                                                  : sm_odds_against (odds, (SmOutcome) outcome));
}

double
sm_odds_tension (const SmOdds *odds)
{
  double success = sm_odds_success (odds);
  double failure = sm_odds_failure (odds);

  return success > 0 && failure > 0 ? -success * log2 (success) - failure * log2 (failure) : 0;
}

static double
find_tension (const SmVariant *variant, const SmCheck *check, const SmPile *pile)
{
  SmOdds odds = sm_variant_odds (variant, check, pile);

  return sm_odds_tension (&odds);
}

/* The check at @position in the grid, counting along targets and then down @rows. */
static SmCheck
grid_cell (const GArray *rows, guint position)
{
  SmCheck check = g_array_index (rows, SmCheck, position / SM_GRID_SIZE);

  check.target = (int) (position % SM_GRID_SIZE) + 1;
  return check;
}

/* The mean of what counting the discards changes is far steadier than a mean of the whole. */
static double
find_change_in_play (const SmVariant *variant,
                     const GArray *rows,
                     const double *fresh,
                     GCancellable *cancellable)
{
  double change = 0;
  SmAttempt attempt;
  SmRandom random;
  SmPile pile;

  sm_random_init (&random, SEED);
  sm_pile_init (&pile, variant->deck, &random);
  for (int i = 0; i < CHECKS_IN_PLAY && !g_cancellable_is_cancelled (cancellable); i++)
    {
      guint cell = sm_random_below (&random, rows->len * SM_GRID_SIZE);
      SmCheck check = grid_cell (rows, cell);

      change += find_tension (variant, &check, &pile) - fresh[cell];
      sm_attempt_begin (&attempt, variant, &check);
      sm_attempt_play_out (&attempt, &random, &pile);
    }
  return change / CHECKS_IN_PLAY;
}

static void
add_effort (SmSummary *self, const SmVariant *variant, const SmCheck *check)
{
  SmAttempt attempt;
  SmRandom random;
  SmPile pile;

  sm_random_init (&random, SEED);
  sm_attempt_begin (&attempt, variant, check);
  sm_attempt_play_out (&attempt, &random, sm_variant_deal (variant, &pile, &random));
  self->pieces += sm_attempt_measure_effort (&attempt).pieces;
  self->decisions += sm_attempt_measure_effort (&attempt).decisions;
}

static double
find_success (const SmPack *pack, const SmVariant *variant, int score, int target)
{
  SmOdds odds = sm_survey_odds (pack, variant, score, target);

  return sm_odds_success (&odds);
}

SmSummary
sm_survey_summarize (const SmPack *pack, const SmVariant *variant, GCancellable *cancellable)
{
  const double n_gaps = SM_GRID_SIZE * (SM_GRID_SIZE - 1);
  g_autoptr (GArray) rows = new_checks ();
  g_autofree double *fresh = NULL;
  SmSummary self = { 0 };
  guint n_cells;

  for (int score = 1; score <= SM_GRID_SIZE; score++)
    add_checks (rows, pack, variant, score);
  n_cells = rows->len * SM_GRID_SIZE;
  fresh = g_new0 (double, n_cells);
  for (guint i = 0; i < n_cells; i++)
    {
      SmCheck check = grid_cell (rows, i);

      fresh[i] = find_tension (variant, &check, NULL);
      self.tension += fresh[i];
      add_effort (&self, variant, &check);
    }
  self.tension /= n_cells;
  self.pieces /= n_cells;
  self.decisions /= n_cells;
  self.tension_in_play =
      variant->deck != NULL
          ? fmax (self.tension + find_change_in_play (variant, rows, fresh, cancellable), 0)
          : NAN;

  /* The steps along a row or a column add up to the difference between its ends. */
  for (int i = 1; i <= SM_GRID_SIZE; i++)
    {
      self.score_worth +=
          (find_success (pack, variant, SM_GRID_SIZE, i) - find_success (pack, variant, 1, i)) /
          n_gaps;
      self.target_worth +=
          (find_success (pack, variant, i, SM_GRID_SIZE) - find_success (pack, variant, i, 1)) /
          n_gaps;
    }
  return self;
}

char *
sm_summary_describe (const SmSummary *self)
{
  GString *text = g_string_new (NULL);

  if (isnan (self->tension_in_play))
    g_string_printf (text, _("Over scores and targets 1 to 5, the tension is %.2f."),
                     self->tension);
  else
    g_string_printf (
        text,
        _("Over scores and targets 1 to 5, the tension is %.2f, or %.2f if the table counts the discards."),
        self->tension, self->tension_in_play);
  sm_text_append_printf (text, "\n",
                         _("One more point of score is worth %+.0f%%, and of target %+.0f%%."),
                         100 * self->score_worth, 100 * self->target_worth);
  return g_string_free (text, FALSE);
}

const char *
sm_explain_tension (void)
{
  return _("Tension is how hard success is to foresee: 0 is a foregone result and 1 a coin toss.");
}
