#include "sm-trial.h"

#include "sm-rehearsal.h"
#include "sm-state-key.h"

/* Sets the games of the rehearsal apart from those that count. */
#define FIRST_REHEARSAL (G_GUINT64_CONSTANT (1) << 40)

enum
{
  MOST_SOLUTIONS = 64 /* parties, in each thread's memory */
};

/* What one thread keeps. */
typedef struct
{
  SmOddsMemo memo;
  GHashTable *solutions; /* by party; NULL for one that could not be solved */
  SmTotals totals;
} PerThread;

struct SmTrial
{
  const SmSetup *setup;
  SmThreadPool *pool;
  GCancellable *cancellable;
  PerThread *per_thread;
  GPtrArray *books; /* by mission; NULL for the careless player */
  gboolean is_small;
  SmStyle style;

  guint first; /* the number of the game that is job 0 */
  guint wins;  /* atomic: a bit for each job of a rehearsal */
};

static void
free_solution (gpointer solution)
{
  g_clear_pointer (&solution, sm_solution_free);
}

static SmSolution *
find_solution (SmTrial *self, PerThread *own, guint64 number)
{
  g_autoptr (SmState) seated =
      self->is_small && self->books != NULL ? sm_setup_seat (self->setup, number) : NULL;
  gpointer solution = NULL;
  guint64 party = 0;

  for (guint seat = 0; seated != NULL && seat < seated->heroes->len; seat++)
    party = sm_key_mix (party, sm_state_hero (seated, seat)->profession->entry.index + 1);
  if (seated == NULL || g_hash_table_lookup_extended (own->solutions, &party, NULL, &solution))
    return solution;

  if (g_hash_table_size (own->solutions) == MOST_SOLUTIONS)
    g_hash_table_remove_all (own->solutions);
  solution = sm_solution_new (seated, self->setup->mission, (SmRulebook **) self->books->pdata,
                              self->setup->follows_campaign, &own->memo);
  g_hash_table_insert (own->solutions, g_memdup2 (&party, sizeof party), solution);
  return solution;
}

static SmPlayout
prepare (SmTrial *self, PerThread *own, guint64 number)
{
  return (SmPlayout){ self->setup, self->books != NULL ? (SmRulebook **) self->books->pdata : NULL,
                      find_solution (self, own, number), &self->style, &own->memo };
}

static void
play_to_rehearse (guint job, guint thread, gpointer data)
{
  SmTrial *self = data;
  SmPlayout playout = prepare (self, &self->per_thread[thread], 0);

  if (!g_cancellable_is_cancelled (self->cancellable) &&
      sm_playout_run (&playout, FIRST_REHEARSAL + self->first + job))
    g_atomic_int_or (&self->wins, 1U << job);
}

static guint
rehearse (const SmStyle *style, guint first, gpointer data)
{
  SmTrial *self = data;

  self->style = *style;
  self->first = first;
  self->wins = 0;
  sm_thread_pool_run (self->pool, SM_REHEARSAL_BATCH, play_to_rehearse, self);
  return self->wins;
}

SmTrial *
sm_trial_new (const SmSetup *setup, SmThreadPool *pool, GCancellable *cancellable)
{
  return sm_trial_new_in_style (setup, NULL, pool, cancellable);
}

SmStyle
sm_trial_get_style (const SmTrial *self)
{
  return self->style;
}

SmTrial *
sm_trial_new_in_style (const SmSetup *setup,
                       const SmStyle *style,
                       SmThreadPool *pool,
                       GCancellable *cancellable)
{
  SmTrial *self = g_new (SmTrial, 1);
  SmSetup usual = *setup;

  *self = (SmTrial){ setup, pool, cancellable,
                     g_new0 (PerThread, sm_thread_pool_count_threads (pool)), .style.caution = 1 };
  for (guint i = 0; i < sm_thread_pool_count_threads (pool); i++)
    self->per_thread[i].solutions =
        g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, free_solution);
  if (setup->is_careless)
    return self;

  self->books = g_ptr_array_new_with_free_func ((GDestroyNotify) sm_rulebook_free);
  for (guint i = 0; i < setup->pack->missions.len; i++)
    g_ptr_array_add (self->books, sm_rulebook_new (setup->pack, setup->pack->missions.at[i]));

  /* The player is settled without the seed, so that it is the same under each. One party decides
   * whether solving is tried for the others. */
  usual.seed = 0;
  self->setup = &usual;
  self->is_small = TRUE; /* or find_solution() would not try */
  self->is_small = find_solution (self, &self->per_thread[0], 0) != NULL;
  if (!self->is_small)
    self->style = style != NULL
                      ? *style
                      : sm_rehearse (setup->mission, setup->follows_campaign, rehearse, self);
  self->setup = setup;
  return self;
}

void
sm_trial_free (SmTrial *self)
{
  for (guint i = 0; i < sm_thread_pool_count_threads (self->pool); i++)
    {
      sm_odds_memo_clear (&self->per_thread[i].memo);
      g_hash_table_unref (self->per_thread[i].solutions);
    }
  g_clear_pointer (&self->books, g_ptr_array_unref);
  g_free (self->per_thread);
  g_free (self);
}

static void
play_to_count (guint job, guint thread, gpointer data)
{
  SmTrial *self = data;
  SmPlayout playout;

  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  playout = prepare (self, &self->per_thread[thread], self->first + job);
  playout.totals = &self->per_thread[thread].totals;
  sm_playout_run (&playout, self->first + job);
}

void
sm_trial_play (SmTrial *self, guint first, guint count, SmTotals *totals)
{
  self->first = first;
  sm_thread_pool_run (self->pool, count, play_to_count, self);
  for (guint i = 0; i < sm_thread_pool_count_threads (self->pool); i++)
    {
      sm_totals_add (totals, &self->per_thread[i].totals);
      sm_totals_clear (&self->per_thread[i].totals);
    }
}

void
sm_trial_list_checks (SmTrial *self, guint count, GArray *checks)
{
  g_auto (SmTotals) totals = { .marks = NULL };

  for (guint number = 0; number < count; number++)
    {
      SmPlayout playout = prepare (self, &self->per_thread[0], number);

      playout.totals = &totals;
      playout.checks = checks;
      sm_playout_run (&playout, number);
    }
}

SmGame *
sm_trial_record (SmTrial *self, guint number, GError **error)
{
  g_autoptr (GPtrArray) script = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (SmGame) game = sm_game_create (NULL, sm_setup_seat (self->setup, number), error);

  SmPlayout playout = prepare (self, &self->per_thread[0], number);

  playout.script = script;
  sm_playout_run (&playout, number);
  for (guint i = 0; game != NULL && i < script->len; i++)
    if (!sm_game_run (
            game, &(SmCommand){ script->pdata[i], g_get_real_time (), .is_untimed = TRUE }, error))
      return NULL;
  return g_steal_pointer (&game);
}
