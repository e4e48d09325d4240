#include "sm-trial.h"

enum
{
  CLASS_SIZE = 12, /* games that are played before the judge learns from them */
  MOST_LESSON_GAMES = 6000,
  MOST_LESSON_STEPS = 40000 /* for each mission */
};

typedef struct
{
  SmOddsMemo memo;
  SmTotals totals;
} Hand;

struct SmTrial
{
  const SmSetup *setup;
  SmThreadPool *pool;
  GCancellable *cancellable;
  SmJudge *judge;
  Hand *hands;

  guint first;   /* the number of the game that is job 0 */
  guint n_steps; /* learnt from */
  GArray *lessons[CLASS_SIZE];
  gboolean wins[CLASS_SIZE];
};

static void
play_to_learn (guint job, guint thread, gpointer data)
{
  SmTrial *self = data;

  g_array_set_size (self->lessons[job], 0);
  self->wins[job] = sm_playout_run (
      &(SmPlayout){ self->setup, self->judge, &self->hands[thread].memo,
                    .lessons = self->lessons[job], (self->n_steps + 50.0) / (self->first + 1) },
      self->first + job);
}

/* An answer to a method's question is a step, but shows no state to learn from. */
static guint
count_sights (const GArray *lessons)
{
  guint count = 0;

  for (guint i = 0; i < lessons->len; i++)
    count += g_array_index (lessons, SmLesson, i).sight.len > 0;
  return MAX (count, 1);
}

static void
learn (SmTrial *self)
{
  guint most_steps = MOST_LESSON_STEPS * sm_judge_count_missions (self->judge);

  for (guint i = 0; i < CLASS_SIZE; i++)
    self->lessons[i] = g_array_new (FALSE, FALSE, sizeof (SmLesson));
  for (; self->first < MOST_LESSON_GAMES && self->n_steps < most_steps &&
         !g_cancellable_is_cancelled (self->cancellable);
       self->first += CLASS_SIZE)
    {
      double progress =
          MAX ((double) self->n_steps / most_steps, (double) self->first / MOST_LESSON_GAMES);

      sm_thread_pool_run (self->pool, CLASS_SIZE, play_to_learn, self);
      for (guint i = 0; i < CLASS_SIZE; i++)
        {
          sm_judge_study (self->judge, self->lessons[i], self->wins[i], MAX (1 - 2 * progress, 0));
          /* A game that went round in circles has not taught more than a long one. */
          self->n_steps += MIN (count_sights (self->lessons[i]), SM_MAX_GAME_STEPS / 8);
        }
      sm_judge_conclude (self->judge);
    }
  for (guint i = 0; i < CLASS_SIZE; i++)
    g_array_unref (self->lessons[i]);
}

SmTrial *
sm_trial_new (const SmSetup *setup, SmThreadPool *pool, GCancellable *cancellable)
{
  SmTrial *self = g_new (SmTrial, 1);

  *self = (SmTrial){ setup, pool, cancellable,
                     .hands = g_new0 (Hand, sm_thread_pool_count_threads (pool)) };
  if (setup->is_careless)
    return self;
  self->judge = sm_judge_new (setup->pack, setup->mission, setup->follows_campaign);
  learn (self);
  return self;
}

void
sm_trial_free (SmTrial *self)
{
  g_clear_pointer (&self->judge, sm_judge_free);
  g_free (self->hands);
  g_free (self);
}

static void
play_to_count (guint job, guint thread, gpointer data)
{
  SmTrial *self = data;

  if (!g_cancellable_is_cancelled (self->cancellable))
    sm_playout_run (&(SmPlayout){ self->setup, self->judge, &self->hands[thread].memo,
                                  .totals = &self->hands[thread].totals },
                    self->first + job);
}

void
sm_trial_play (SmTrial *self, guint first, guint count, SmTotals *totals)
{
  self->first = first;
  sm_thread_pool_run (self->pool, count, play_to_count, self);
  for (guint i = 0; i < sm_thread_pool_count_threads (self->pool); i++)
    {
      sm_totals_add (totals, &self->hands[i].totals);
      sm_totals_clear (&self->hands[i].totals);
    }
}

SmGame *
sm_trial_record (SmTrial *self, guint number, GError **error)
{
  g_autoptr (GPtrArray) script = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (SmGame) game = sm_game_create (NULL, sm_setup_seat (self->setup, number), error);

  sm_playout_run (&(SmPlayout){ self->setup, self->judge, &self->hands[0].memo, .script = script },
                  number);
  for (guint i = 0; game != NULL && i < script->len; i++)
    if (!sm_game_run (
            game, &(SmCommand){ script->pdata[i], g_get_real_time (), .is_untimed = TRUE }, error))
      return NULL;
  return g_steal_pointer (&game);
}
