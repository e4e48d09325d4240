#include "sm-odds-cache.h"

typedef gpointer (*CountFunc) (const SmOddsQuery *query, GCancellable *cancellable);

/* The data of a task. */
typedef struct
{
  SmOddsQuery query;
  CountFunc count;
  GDestroyNotify free;
  gpointer answer;
} Job;

struct _SmOddsCache
{
  GObject parent_instance;
  GPtrArray *tasks;
  guint idle;
};

static guint counted;

G_DEFINE_FINAL_TYPE (SmOddsCache, sm_odds_cache, G_TYPE_OBJECT)

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->answer, job->free);
  sm_pack_unref (job->query.pack);
  g_free (job);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  if (!g_cancellable_is_cancelled (cancellable))
    job->answer = job->count (&job->query, cancellable);
  g_task_return_boolean (task, TRUE);
}

static gboolean
on_idle (gpointer data)
{
  SM_ODDS_CACHE (data)->idle = 0;
  g_signal_emit (data, counted, 0);
  return G_SOURCE_REMOVE;
}

/* Answers come in bursts, and one redraw serves each burst. */
static void
on_completed (SmOddsCache *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add (on_idle, self);
}

static gconstpointer
look_up (SmOddsCache *self, Job wanted)
{
  g_autoptr (GCancellable) cancellable = NULL;
  GTask *task;

  for (guint i = 0; i < self->tasks->len; i++)
    {
      const Job *job = g_task_get_task_data (self->tasks->pdata[i]);

      if (job->count == wanted.count && memcmp (&job->query, &wanted.query, sizeof job->query) == 0)
        return g_task_get_completed (self->tasks->pdata[i]) ? job->answer : NULL;
    }

  cancellable = g_cancellable_new ();
  task = g_task_new (NULL, cancellable, NULL, NULL);
  sm_pack_ref (wanted.query.pack);
  g_task_set_task_data (task, g_memdup2 (&wanted, sizeof wanted), job_free);
  g_signal_connect_object (task, "notify::completed", G_CALLBACK (on_completed), self,
                           G_CONNECT_SWAPPED);
  g_ptr_array_add (self->tasks, task);
  g_task_run_in_thread (task, work);
  return NULL;
}

static gpointer
count_profile (const SmOddsQuery *query, GCancellable *cancellable)
{
  return sm_profile_new (query->pack, query->variant, query->profession);
}

const SmProfile *
sm_odds_cache_get_profile (SmOddsCache *self, SmOddsQuery query)
{
  return look_up (self, (Job){ query, count_profile, (GDestroyNotify) sm_profile_free });
}

static gpointer
count_summary (const SmOddsQuery *query, GCancellable *cancellable)
{
  SmSummary summary = sm_survey_summarize (query->pack, query->variant, cancellable);

  return g_memdup2 (&summary, sizeof summary);
}

const SmSummary *
sm_odds_cache_get_summary (SmOddsCache *self, SmOddsQuery query)
{
  return look_up (self, (Job){ query, count_summary, g_free });
}

static gpointer
count_fight (const SmOddsQuery *query, GCancellable *cancellable)
{
  SmFight *fight = g_new0 (SmFight, 1);

  sm_duel_fight (&fight->duel, query->pack, query->variant, query->profession, query->weapon,
                 query->enemy, &fight->problem);
  return fight;
}

static void
free_fight (gpointer fight)
{
  g_clear_error (&((SmFight *) fight)->problem);
  g_free (fight);
}

const SmFight *
sm_odds_cache_get_fight (SmOddsCache *self, SmOddsQuery query)
{
  return look_up (self, (Job){ query, count_fight, free_fight });
}

void
sm_odds_cache_keep (SmOddsCache *self, const SmPack *first, const SmPack *second)
{
  for (guint i = self->tasks->len; i-- > 0;)
    {
      const Job *job = g_task_get_task_data (self->tasks->pdata[i]);

      if (job->query.pack != first && job->query.pack != second)
        g_ptr_array_remove_index_fast (self->tasks, i);
    }
}

gboolean
sm_odds_cache_is_counting (SmOddsCache *self)
{
  for (guint i = 0; i < self->tasks->len; i++)
    if (!g_task_get_completed (self->tasks->pdata[i]))
      return TRUE;
  return self->idle != 0;
}

static void
drop_task (gpointer task)
{
  g_cancellable_cancel (g_task_get_cancellable (task));
  g_object_unref (task);
}

static void
sm_odds_cache_finalize (GObject *object)
{
  SmOddsCache *self = SM_ODDS_CACHE (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_ptr_array_unref (self->tasks);
  G_OBJECT_CLASS (sm_odds_cache_parent_class)->finalize (object);
}

static void
sm_odds_cache_class_init (SmOddsCacheClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_odds_cache_finalize;
  counted = g_signal_new ("counted", SM_TYPE_ODDS_CACHE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                          G_TYPE_NONE, 0);
}

static void
sm_odds_cache_init (SmOddsCache *self)
{
  self->tasks = g_ptr_array_new_with_free_func (drop_task);
}

SmOddsCache *
sm_odds_cache_new (void)
{
  return g_object_new (SM_TYPE_ODDS_CACHE, NULL);
}
