#include "sm-rehearsal.h"

#include <math.h>

/* In standard errors of the lead. */
#define CLEAR_LEAD 1.6
#define SURE_LEAD 3.0
#define FAR_BEHIND 1.0

enum
{
  MOST_BATCHES = 14,
  FEW_BATCHES = 4, /* after which a style that hardly loses is good enough */
  MOST_CHANGES = 24
};

typedef struct
{
  SmStyle style;
  guint n_batches;
  guint wins[MOST_BATCHES];
} Record;

typedef struct
{
  SmRehearseFunc play;
  gpointer data;
  Record best;
  guint n_changes;
} Rehearsal;

static guint
get_wins (Rehearsal *self, Record *record, guint batch)
{
  for (; record->n_batches <= batch; record->n_batches++)
    record->wins[record->n_batches] =
        self->play (&record->style, record->n_batches * SM_REHEARSAL_BATCH, self->data);
  return record->wins[batch];
}

static gboolean
is_good_enough (Rehearsal *self)
{
  int n_lost = 0;

  for (guint batch = 0; batch < FEW_BATCHES; batch++)
    n_lost += SM_REHEARSAL_BATCH - __builtin_popcount (get_wins (self, &self->best, batch));
  return n_lost <= 1;
}

/* McNemar's test, on the games that only one of the two has won. */
static gboolean
try_style (Rehearsal *self, SmStyle style)
{
  Record rival = { style };
  double lead = 0;
  int ahead = 0;
  int behind = 0;

  if (self->n_changes++ >= MOST_CHANGES || is_good_enough (self))
    return FALSE;

  /* The longer it has run, the more of a lead it needs to go on. */
  for (guint batch = 0; batch < MOST_BATCHES && lead < SURE_LEAD; batch++)
    {
      guint own = get_wins (self, &self->best, batch);
      guint other = get_wins (self, &rival, batch);

      ahead += __builtin_popcount (other & ~own);
      behind += __builtin_popcount (own & ~other);
      lead = (ahead - behind) / sqrt (ahead + behind + 1);
      if (lead < -FAR_BEHIND + (CLEAR_LEAD + FAR_BEHIND) * batch / MOST_BATCHES ||
          (batch > 0 && ahead + behind == 0))
        return FALSE;
    }
  if (lead >= CLEAR_LEAD)
    self->best = rival;
  return lead >= CLEAR_LEAD;
}

/* Among checks, looking one move ahead does well enough. */
static void
try_forks (Rehearsal *self, const SmScene *scene)
{
  g_autoptr (GArray) exits = sm_scene_list_exits (scene);
  g_autoptr (GPtrArray) ways = g_ptr_array_new ();
  guint n_shunned = 0;

  for (const SmExit *exit = (SmExit *) exits->data; exit < (SmExit *) exits->data + exits->len;
       exit++)
    if (exit->to->ending != SM_ENDING_LOST && !g_ptr_array_find (ways, exit->via, NULL))
      g_ptr_array_add (ways, (gpointer) exit->via);
  for (guint i = 0;
       i < ways->len && n_shunned + 1 < ways->len && self->best.style.n_shunned < SM_MAX_SHUNNED;
       i++)
    {
      SmStyle style = self->best.style;

      sm_style_shun (&style, ways->pdata[i]);
      n_shunned +=
          ((const SmEntry *) ways->pdata[i])->shape != &sm_check_shape && try_style (self, style);
    }
}

SmStyle
sm_rehearse (const SmMission *mission,
             gboolean follows_campaign,
             SmRehearseFunc play,
             gpointer data)
{
  const double cautions[] = { 0.3, 3 };
  g_autoptr (GPtrArray) missions = g_ptr_array_new ();
  Rehearsal self = { play, data, .best.style.caution = 1 };

  sm_mission_list_onward (mission, follows_campaign, missions);
  for (guint m = 0; m < missions->len; m++)
    for (guint i = 0; i < ((const SmMission *) missions->pdata[m])->scenes.len; i++)
      try_forks (&self, ((const SmMission *) missions->pdata[m])->scenes.at[i]);
  for (guint i = 0; i < G_N_ELEMENTS (cautions) && self.best.style.caution == 1; i++)
    {
      SmStyle style = self.best.style;

      style.caution = cautions[i];
      try_style (&self, style);
    }
  return self.best.style;
}
