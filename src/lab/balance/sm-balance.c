#include "sm-balance.h"

#include "sm-error.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  GAMES_A_THREAD = 100, /* between two looks at the totals */
  MOST_TRIES = 12       /* of a search */
};

/* In log odds. Then a curve moves a row by no more than its luck could have. */
#define MISFIT 0.1

struct SmBalance
{
  SmBalancePlan plan;
  SmDraft *draft; /* what a varied pack is made from */

  GMutex lock; /* of the rows */
  GPtrArray *rows;
};

static void
row_free (gpointer data)
{
  SmBalanceRow *row = data;

  sm_pack_unref (row->setup.pack);
  sm_totals_clear (&row->totals);
  g_free (row);
}

static SmBalanceRow *
row_new (SmRowKind kind, SmSetup setup, int value)
{
  sm_pack_ref (setup.pack);
  return g_memdup2 (&(SmBalanceRow){ kind, setup, .value = value }, sizeof (SmBalanceRow));
}

gboolean
sm_balance_plan_has_variant (const SmBalancePlan *self, const SmVariant *variant)
{
  gboolean is_picked = self->n_picked == 0;

  for (guint i = 0; i < self->n_picked; i++)
    is_picked |= self->picked[i] == variant;
  return self->setup.variant != NULL ? self->setup.variant == variant : is_picked;
}

static gboolean
add_main_rows (SmBalance *self, int value, GError **error)
{
  const SmList *variants = &self->plan.setup.pack->variants;
  g_autoptr (SmEdit) edit = value != SM_UNSET ? sm_draft_begin (self->draft) : NULL;
  g_autoptr (SmPack) pack = NULL;
  g_autoptr (GMutexLocker) locker = NULL;

  if (edit != NULL)
    sm_variable_set (&self->plan.variable, edit, value);
  pack =
      edit != NULL ? sm_draft_try (self->draft, edit, error) : sm_pack_ref (self->plan.setup.pack);
  if (pack == NULL)
    return FALSE;

  locker = g_mutex_locker_new (&self->lock);
  for (guint i = 0; i < variants->len; i++)
    if (sm_balance_plan_has_variant (&self->plan, variants->at[i]))
      {
        SmSetup setup = self->plan.setup;

        setup.variant = variants->at[i];
        g_ptr_array_add (self->rows,
                         row_new (SM_ROW_MAIN, sm_setup_move_to_pack (setup, pack), value));
      }
  return TRUE;
}

static void
add_survey_rows (SmBalance *self)
{
  SmSetup setup = self->plan.setup;

  setup.variant = self->plan.surveyed;
  setup.is_careless = TRUE;
  if (!self->plan.setup.is_careless)
    g_ptr_array_add (self->rows, row_new (SM_ROW_CARELESS, setup, SM_UNSET));
  setup.is_careless = self->plan.setup.is_careless;
  for (setup.n_heroes = 1; setup.party[0] == NULL && setup.n_heroes <= SM_USUAL_PARTY;
       setup.n_heroes++)
    if (setup.n_heroes != self->plan.setup.n_heroes)
      g_ptr_array_add (self->rows, row_new (SM_ROW_PARTY, setup, SM_UNSET));
}

static gboolean
add_varied_rows (SmBalance *self, GError **error)
{
  const SmBalancePlan *plan = &self->plan;
  const SmField *field = plan->variable.field;
  g_autofree char *id = sm_variable_id (&plan->variable);

  if (plan->low < field->min || plan->high > field->max)
    return sm_refuse (error, _("“%s” can only be from %d to %d."), id, field->min, field->max);
  if (plan->aim == 0 && plan->high - plan->low >= SM_MAX_VALUES)
    return sm_refuse (error, _("The limit is %d values in a run."), SM_MAX_VALUES);
  self->draft = sm_draft_new_as_written (plan->setup.pack);
  if (plan->aim > 0)
    return add_main_rows (self, CLAMP (sm_variable_get (&plan->variable), plan->low, plan->high),
                          error);
  for (int value = plan->low; value <= plan->high; value++)
    if (!add_main_rows (self, value, error))
      {
        g_prefix_error (error, _("With %s at %d, the pack has problems.\n"), id, value);
        return FALSE;
      }
  return TRUE;
}

SmBalance *
sm_balance_new (const SmBalancePlan *plan, GError **error)
{
  g_autoptr (SmBalance) self = g_new0 (SmBalance, 1);
  guint64 n_main_rows;

  self->plan = *plan;
  sm_pack_ref (plan->setup.pack);
  g_mutex_init (&self->lock);
  self->rows = g_ptr_array_new_with_free_func (row_free);
  if (plan->setup.pack->professions.len == 0)
    sm_refuse (error, _("The pack has no profession, so nobody can play it."));
  else if (plan->variable.entry != NULL ? add_varied_rows (self, error)
                                        : add_main_rows (self, SM_UNSET, error))
    {
      n_main_rows = self->rows->len;
      if (plan->surveyed != NULL)
        add_survey_rows (self);
      if (n_main_rows * plan->n_games <= SM_MAX_GAMES)
        return g_steal_pointer (&self);
      sm_refuse (error, _("The limit is %d games in a run, and this one has %u rows of %u."),
                 SM_MAX_GAMES, (guint) n_main_rows, plan->n_games);
    }
  return NULL;
}

void
sm_balance_free (SmBalance *self)
{
  g_ptr_array_unref (self->rows);
  g_clear_pointer (&self->draft, sm_draft_free);
  sm_pack_unref (self->plan.setup.pack);
  g_mutex_clear (&self->lock);
  g_free (self);
}

gboolean
sm_balance_plan_is_like (const SmBalancePlan *self, const SmBalancePlan *other)
{
  const SmSetup *a = &self->setup;
  const SmSetup *b = &other->setup;

  return a->mission == b->mission && a->variant == b->variant && a->enemy_mode == b->enemy_mode &&
         a->n_heroes == b->n_heroes && a->follows_campaign == b->follows_campaign &&
         self->n_picked == other->n_picked &&
         memcmp (self->picked, other->picked, self->n_picked * sizeof (gpointer)) == 0 &&
         self->n_games == other->n_games && self->surveyed == other->surveyed &&
         self->variable.entry == other->variable.entry &&
         self->variable.field == other->variable.field &&
         self->variable.part == other->variable.part;
}

/* The rows beside the main ones are for a rough picture, so they stay short. */
static guint
count_games (const SmBalance *self, const SmBalanceRow *row)
{
  return row->kind == SM_ROW_MAIN ? self->plan.n_games : MIN (self->plan.n_games, SM_USUAL_GAMES);
}

static void
play_row (SmBalance *self,
          SmBalanceRow *row,
          SmThreadPool *pool,
          GCancellable *cancellable,
          void (*progress) (double fraction))
{
  g_autoptr (SmTrial) trial = sm_trial_new (&row->setup, pool, cancellable);
  guint n_games = count_games (self, row);
  guint batch = GAMES_A_THREAD * sm_thread_pool_count_threads (pool);

  for (guint first = 0; first < n_games && !g_cancellable_is_cancelled (cancellable);
       first += batch)
    {
      g_auto (SmTotals) totals = { .marks = NULL };

      sm_trial_play (trial, first, MIN (batch, n_games - first), &totals);
      g_mutex_lock (&self->lock);
      sm_totals_add (&row->totals, &totals);
      g_mutex_unlock (&self->lock);
      if (progress != NULL)
        progress (MIN (sm_balance_get_progress (self), 0.99));
    }
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  return (*(const SmBalanceRow *const *) a)->value - (*(const SmBalanceRow *const *) b)->value;
}

/* The value to try next, or SM_UNSET. It halves a gap that holds the aim, and until there is one it
 * reaches out twice as far each time: first on both sides, and then on the one that has come
 * nearer. */
static int
find_next_value (const SmBalancePlan *plan, const GPtrArray *rows)
{
  const SmBalanceRow *lowest = rows->pdata[0];
  const SmBalanceRow *highest = rows->pdata[rows->len - 1];
  int reach = MAX (highest->value - lowest->value, MAX (ABS (lowest->value) / 4, 1));
  double lead = fabs (sm_balance_row_won (lowest) - plan->aim) -
                fabs (sm_balance_row_won (highest) - plan->aim);
  gboolean may_fall = lowest->value > plan->low;
  gboolean may_rise = highest->value < plan->high;

  for (guint i = 1; i < rows->len; i++)
    {
      const SmBalanceRow *below = rows->pdata[i - 1];
      const SmBalanceRow *above = rows->pdata[i];

      if ((below->fitted < plan->aim) != (above->fitted < plan->aim))
        return above->value - below->value > 1 ? below->value + (above->value - below->value) / 2
                                               : SM_UNSET;
    }
  if (may_fall && (lead < 0 || !may_rise || (lead < 0.02 && rows->len % 2 == 0)))
    return MAX (lowest->value - reach, plan->low);
  return may_rise ? MIN (highest->value + reach, plan->high) : SM_UNSET;
}

static void
search_on (SmBalance *self)
{
  g_autoptr (GPtrArray) rows = sm_balance_list_rows (self);
  int value =
      rows->len > 0 && rows->len < MOST_TRIES ? find_next_value (&self->plan, rows) : SM_UNSET;

  /* A value that the pack reader refuses ends the search. */
  if (value != SM_UNSET)
    add_main_rows (self, value, NULL);
}

void
sm_balance_run (SmBalance *self, GCancellable *cancellable, void (*progress) (double fraction))
{
  g_autoptr (SmThreadPool) pool = sm_thread_pool_new (self->plan.n_threads);

  for (guint i = 0; i < self->rows->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      play_row (self, self->rows->pdata[i], pool, cancellable, progress);
      if (self->plan.aim > 0)
        search_on (self);
    }
  if (progress != NULL)
    progress (1);
}

double
sm_balance_get_progress (SmBalance *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  double done = 0;

  for (guint i = 0; i < self->rows->len; i++)
    done += (double) ((const SmBalanceRow *) self->rows->pdata[i])->totals.counts[SM_COUNT_GAMES] /
            count_games (self, self->rows->pdata[i]);
  /* A search cannot tell how many rows it will take. */
  return self->plan.aim > 0 ? done / (done + 2) : done / self->rows->len;
}

/* Each value has its own pack, in which a variant keeps its place. */
static GArray *
list_points (const GPtrArray *rows, const SmVariant *variant)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SmTrialPoint));

  for (guint i = 0; i < rows->len; i++)
    {
      const SmBalanceRow *row = rows->pdata[i];

      if (row->kind == SM_ROW_MAIN && row->setup.variant->entry.index == variant->entry.index)
        g_array_append_vals (points, (SmTrialPoint[]){ sm_balance_row_to_point (row) }, 1);
    }
  return points;
}

gboolean
sm_balance_rows_differ (const GPtrArray *rows, const SmVariant *variant)
{
  g_autoptr (GArray) points = list_points (rows, variant);

  return sm_trial_points_differ ((SmTrialPoint *) points->data, points->len);
}

/* The curve may not take a row out of its own interval. */
static void
fit_row (SmBalanceRow *row, const GPtrArray *rows)
{
  g_autoptr (GArray) points =
      row->value != SM_UNSET ? list_points (rows, row->setup.variant) : NULL;
  double low;
  double high;

  row->fitted = sm_balance_row_won (row);
  if (points == NULL || points->len < 3)
    return;

  sm_totals_find_interval (&row->totals, &low, &high);
  row->fitted = sm_fitted_curve_read (
      sm_fitted_curve_make ((SmTrialPoint *) points->data, points->len, 0, 100, MISFIT),
      sm_balance_row_to_point (row), MISFIT);
  row->fitted = CLAMP (row->fitted, low, high);
}

GPtrArray *
sm_balance_list_rows (SmBalance *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  GPtrArray *rows = g_ptr_array_new_with_free_func (row_free);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const SmBalanceRow *row = self->rows->pdata[i];

      if (row->totals.counts[SM_COUNT_GAMES] == 0)
        continue;
      g_ptr_array_add (rows, row_new (row->kind, row->setup, row->value));
      sm_totals_add (&((SmBalanceRow *) rows->pdata[rows->len - 1])->totals, &row->totals);
    }
  if (self->plan.aim > 0)
    g_ptr_array_sort (rows, compare_values);
  for (guint i = 0; i < rows->len; i++)
    fit_row (rows->pdata[i], rows);
  return rows;
}

const SmBalanceRow *
sm_balance_rows_find_nearest (const GPtrArray *rows, double aim, int present)
{
  const SmBalanceRow *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < rows->len; i++)
    {
      const SmBalanceRow *row = rows->pdata[i];
      double miss = fabs (row->fitted - aim) + 1e-12 * fabs ((double) row->value - present);

      if (row->kind == SM_ROW_MAIN && miss < least)
        {
          nearest = row;
          least = miss;
        }
    }
  return nearest;
}
