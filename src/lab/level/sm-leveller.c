#include "sm-leveller.h"

#include "sm-fitted-curve.h"

#include <math.h>

/* Of the log odds of winning against the strength. The more checks a game has, the more of their
 * luck evens out, so the slope grows with the root of their number. */
#define SLOPE_OF_A_CHECK 1.45
#define DOUBT 0.4 /* as a share of that */
#define MISFIT 1.0
#define SPREAD_OF_NEIGHBOURS 0.7

/* In shares of games won. */
#define NEAR_ENOUGH 0.045
#define OUT_OF_STEP 0.12 /* of one mission among several */

/* Against the share of checks that are foregone. */
#define COST_OF_A_MISS 20.0 /* beyond what is near enough */
#define COST_OF_SHIFTING 0.2
#define COST_OF_A_SHIFT 0.02   /* of each point */
#define COST_OF_A_TURN 0.012   /* of any knob */
#define COST_OF_STRAYING 0.012 /* from the pack's own, which suit other missions too */

enum
{
  LEAST_SHIFT = -3,
  MOST_SHIFT = 8,
  SAMPLE_GAMES = 12,
  MOST_GAMES = 4200, /* the budget of one search. The next two are charged against it */
  GAMES_OF_A_REHEARSAL = 350,
  GAMES_OF_A_START = 16,
  SHORT_GAME = 20 /* checks. Of shorter ones it can afford more */
};

/* How many games a candidate has had after each stage. Before the last two, its player rehearses.
 */
static const guint stages[] = { 0, 20, 70, 200, 300, 700 };

enum
{
  REHEARSED = 4,
  LAST_STAGE = G_N_ELEMENTS (stages) - 1
};

typedef struct
{
  SmSetting setting;
  int shift;
  double cost; /* all but that of missing the aim */
  guint stage;
  SmTrialPoint point;
} Candidate;

/* A candidate that is being played. */
typedef struct
{
  const Candidate *candidate;
  SmPack *pack;
  guint n_missions;
  SmSetup setups[SM_MAX_LEVELLED];
  SmTrial *trials[SM_MAX_LEVELLED];
} Probe;

typedef struct
{
  const SmLevelTask *task;
  SmKnobs *knobs;
  GArray *candidates;
  GPtrArray *played; /* of those */
  Probe *probe;      /* the latest */
  SmStyle styles[SM_MAX_LEVELLED];
  double aim;
  double length; /* of a game, in checks */
  guint n_games;
} Search;

/* Takes @pack. Without @styles, the player rehearses. */
static Probe *
probe_new (const SmLevelTask *task, SmPack *pack, const SmStyle *styles)
{
  Probe *self = g_memdup2 (&(Probe){ .pack = pack, task->n_missions }, sizeof (Probe));

  for (guint i = 0; i < task->n_missions; i++)
    {
      self->setups[i] = task->setup;
      self->setups[i].mission = task->missions[i];
      self->setups[i] = sm_setup_move_to_pack (self->setups[i], pack);
      self->trials[i] = sm_trial_new_in_style (&self->setups[i], styles != NULL ? &styles[i] : NULL,
                                               task->pool, task->cancellable);
    }
  return self;
}

static void
probe_free (Probe *self)
{
  for (guint i = 0; i < self->n_missions; i++)
    sm_trial_free (self->trials[i]);
  sm_pack_unref (self->pack);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Probe, probe_free)

/* Of each mission, from game @first on. Returns how many are won in all. */
static double
probe_play (Probe *self, guint first, guint count)
{
  double won = 0;

  for (guint i = 0; i < self->n_missions; i++)
    {
      g_auto (SmTotals) totals = { .marks = NULL };

      sm_trial_play (self->trials[i], first, count, &totals);
      won += (double) totals.counts[SM_COUNT_WON];
    }
  return won;
}

static void
write_candidate (const Search *self, const Candidate *candidate, const int *more, SmEdit *edit)
{
  sm_knobs_apply (self->knobs, &candidate->setting, edit);
  for (guint i = 0; i < self->task->n_missions; i++)
    {
      g_autoptr (GPtrArray) missions = g_ptr_array_new ();

      sm_mission_list_onward (self->task->missions[i], self->task->setup.follows_campaign,
                              missions);
      for (guint m = 0; m < missions->len; m++)
        sm_edit_shift_targets (edit, missions->pdata[m], self->task->setup.variant,
                               candidate->shift + (more != NULL ? more[i] : 0));
    }
}

/* NULL if the pack reader refuses it. */
static SmPack *
make_pack (const Search *self, const Candidate *candidate, const int *more)
{
  g_autoptr (SmEdit) edit = sm_draft_begin (self->task->draft);

  write_candidate (self, candidate, more, edit);
  return sm_draft_try (self->task->draft, edit, NULL);
}

static void
add_candidates (Search *self,
                const SmSetting *setting,
                const SmWorkload *workload,
                GHashTable *revisions)
{
  Candidate candidate = { *setting };
  g_autoptr (SmPack) pack = make_pack (self, &candidate, NULL);
  const SmVariant *variant =
      pack != NULL ? pack->variants.at[self->task->setup.variant->entry.index] : NULL;
  double cost = COST_OF_STRAYING * sm_knobs_measure (self->knobs, setting, &(SmSetting){ { 0 } });

  if (variant == NULL || !g_hash_table_add (revisions, g_strdup (variant->revision)))
    return;

  for (guint i = 0; i < SM_MAX_KNOBS; i++)
    cost += COST_OF_A_TURN * (setting->turns[i] != 0);
  /* The pack's own comes first, with no shift. */
  for (int i = 0; i <= MOST_SHIFT - LEAST_SHIFT; i++)
    {
      SmStrength strength;

      candidate.shift = i <= MOST_SHIFT ? i : MOST_SHIFT - i;
      strength = sm_workload_measure (workload, pack, variant, candidate.shift);
      candidate.point.x = strength.strength;
      candidate.cost = strength.foregone + cost + COST_OF_A_SHIFT * ABS (candidate.shift) +
                       COST_OF_SHIFTING * (candidate.shift != 0);
      g_array_append_val (self->candidates, candidate);
    }
}

static GArray *
list_points (const Search *self)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SmTrialPoint));

  for (guint i = 0; i < self->played->len; i++)
    g_array_append_vals (points, &((const Candidate *) self->played->pdata[i])->point, 1);
  return points;
}

/* By the @curve, and by how far the played ones around it are off that. */
static double
predict (const Search *self, SmFittedCurve curve, const double *errors, const Candidate *candidate)
{
  double weights = 1 / (MISFIT * MISFIT);
  double error = 0;

  for (guint i = 0; i < self->played->len; i++)
    {
      const Candidate *other = self->played->pdata[i];
      double apart = sm_knobs_measure (self->knobs, &candidate->setting, &other->setting) +
                     (candidate->shift - other->shift) * (candidate->shift - other->shift);
      double weight = 1 / (sm_trial_point_variance (other->point) +
                           SPREAD_OF_NEIGHBOURS * (other != candidate) * (0.2 + apart * apart));

      weight *= other == candidate ? self->played->len : 1;
      weights += weight;
      error += weight * errors[i];
    }
  return 1 / (1 + exp (-(curve.level + curve.slope * candidate->point.x + error / weights)));
}

static double
judge (const Search *self, const Candidate *candidate, double share)
{
  double miss = fabs (share - self->aim);

  return candidate->cost + COST_OF_A_MISS * fmax (miss - NEAR_ENOUGH, 0) + miss / 2;
}

static double
find_share (const Candidate *candidate)
{
  return candidate->point.won / candidate->point.games;
}

/* More games would not bring it to the aim. */
static gboolean
is_ruled_out (const Search *self, const Candidate *candidate)
{
  return candidate->stage > 0 &&
         fabs (find_share (candidate) - self->aim) >
             NEAR_ENOUGH + 1.5 * sqrt (self->aim * (1 - self->aim) / candidate->point.games);
}

/* Among those that have come to that @stage or, for 0, that are worth more games. May be NULL. */
static Candidate *
find_best (const Search *self, guint stage)
{
  double slope = SLOPE_OF_A_CHECK * sqrt (self->length);
  g_autoptr (GArray) points = list_points (self);
  SmFittedCurve curve = sm_fitted_curve_make ((SmTrialPoint *) points->data, points->len, slope,
                                              DOUBT * slope, MISFIT);
  g_autofree double *errors = g_new0 (double, self->played->len);
  Candidate *best = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < points->len; i++)
    errors[i] = sm_trial_point_log_odds (g_array_index (points, SmTrialPoint, i)) - curve.level -
                curve.slope * g_array_index (points, SmTrialPoint, i).x;
  for (Candidate *candidate = (Candidate *) self->candidates->data;
       candidate < (Candidate *) self->candidates->data + self->candidates->len; candidate++)
    {
      gboolean is_open = stage > 0 ? candidate->stage >= stage : !is_ruled_out (self, candidate);
      double cost = candidate->cost < least && is_open
                        ? judge (self, candidate, predict (self, curve, errors, candidate))
                        : G_MAXDOUBLE;

      /* A few games that could yet come to the aim have not ruled it out. */
      if (is_open && candidate->stage > 0 && stage == 0)
        {
          double share = find_share (candidate);
          double luck = sqrt (self->aim * (1 - self->aim) / candidate->point.games);

          cost =
              fmin (cost, judge (self, candidate, CLAMP (self->aim, share - luck, share + luck)));
        }
      if (cost < least)
        {
          best = candidate;
          least = cost;
        }
    }
  return best;
}

static void
play (Search *self, Candidate *candidate)
{
  guint n_missions = self->task->n_missions;
  gboolean rehearses = ++candidate->stage == REHEARSED;
  guint n_before = rehearses ? 0 : (guint) candidate->point.games / n_missions;
  guint count = MAX (stages[candidate->stage] / n_missions, n_before + 1) - n_before;
  double won;

  if (rehearses || self->probe == NULL || self->probe->candidate != candidate)
    {
      SmPack *pack = make_pack (self, candidate, NULL);

      g_clear_pointer (&self->probe, probe_free);
      self->n_games +=
          GAMES_OF_A_START + (candidate->stage >= REHEARSED ? GAMES_OF_A_REHEARSAL : 0);
      if (pack == NULL)
        {
          *candidate = (Candidate){ .cost = G_MAXDOUBLE };
          return;
        }
      self->probe =
          probe_new (self->task, pack, candidate->stage >= REHEARSED ? NULL : self->styles);
      self->probe->candidate = candidate;
    }
  if (candidate->stage == 1)
    g_ptr_array_add (self->played, candidate);

  won = probe_play (self->probe, n_before, count);
  candidate->point.won = won + (rehearses ? 0 : candidate->point.won);
  candidate->point.games = (n_before + count) * n_missions;
  self->n_games += count * n_missions;
  for (guint i = 0; rehearses && i < n_missions; i++)
    self->styles[i] = sm_trial_get_style (self->probe->trials[i]);
}

static double
find_miss (const Search *self, const Candidate *best, const int *more, guint mission)
{
  SmPack *pack = make_pack (self, best, more);
  SmLevelTask alone = *self->task;
  g_autoptr (Probe) probe = NULL;

  if (pack == NULL)
    return 1;
  alone.n_missions = 1;
  alone.missions[0] = self->task->missions[mission];
  probe = probe_new (&alone, pack, NULL);
  return probe_play (probe, 0, stages[REHEARSED]) / stages[REHEARSED] - self->task->aims[mission];
}

/* The numbers suit the missions on average. One that is far off may do better with its own shift.
 */
static void
shift_singly (const Search *self, const Candidate *best, int *more)
{
  for (guint i = 0; self->task->n_missions > 1 && i < self->task->n_missions; i++)
    {
      double miss = find_miss (self, best, more, i);

      more[i] = fabs (miss) < OUT_OF_STEP ? 0 : miss > 0 ? 1 : -1;
      if (more[i] != 0 && fabs (find_miss (self, best, more, i)) >= fabs (miss))
        more[i] = 0;
    }
}

/* Of the pack's own numbers. It also gives the search its first styles and the length of a game. */
static SmWorkload *
sample_checks (Search *self)
{
  const SmLevelTask *task = self->task;
  g_autoptr (Probe) probe = probe_new (task, sm_pack_ref (task->setup.pack), NULL);
  g_autoptr (GArray) checks = g_array_new (FALSE, FALSE, sizeof (SmCheck));

  for (guint i = 0; i < task->n_missions; i++)
    {
      sm_trial_list_checks (probe->trials[i], SAMPLE_GAMES, checks);
      self->styles[i] = sm_trial_get_style (probe->trials[i]);
    }
  self->length = 1 + (double) checks->len / SAMPLE_GAMES / task->n_missions;
  return checks->len > 0 ? sm_workload_new (checks) : NULL;
}

static SmSnag
search (Search *self, SmEdit *const *edits)
{
  Candidate *best = (Candidate *) self->candidates->data;
  double budget = MOST_GAMES * self->task->n_missions * CLAMP (SHORT_GAME / self->length, 1, 4);
  g_autoptr (GArray) points = NULL;
  int more[SM_MAX_LEVELLED] = { 0 };

  while (best != NULL && best->stage < LAST_STAGE && self->n_games < budget)
    {
      play (self, best);
      if (g_cancellable_is_cancelled (self->task->cancellable))
        return SM_SNAG_NONE;
      best = find_best (self, 0);
    }
  /* Out of time, it trusts what has been played most, unless that is far off. */
  for (guint stage = best == NULL || best->stage < LAST_STAGE ? REHEARSED : 0; stage > 0; stage--)
    {
      best = find_best (self, stage);
      if (best != NULL && fabs (find_share (best) - self->aim) < OUT_OF_STEP)
        break;
    }

  points = list_points (self);
  if (points->len > 1 && !sm_trial_points_differ ((SmTrialPoint *) points->data, points->len) &&
      fabs (find_share (best) - self->aim) > OUT_OF_STEP)
    return SM_SNAG_NO_EFFECT;
  shift_singly (self, best, more);
  for (; *edits != NULL; edits++)
    write_candidate (self, best, more, *edits);
  return SM_SNAG_NONE;
}

SmSnag
sm_level_variant (const SmLevelTask *task, SmEdit *const *edits)
{
  Search self = { task };
  g_autoptr (SmWorkload) workload = sample_checks (&self);
  g_autoptr (SmKnobs) knobs =
      workload != NULL ? sm_knobs_new (task->draft, task->setup.variant, workload) : NULL;
  g_autoptr (GArray) settings = knobs != NULL ? sm_knobs_list_settings (knobs) : NULL;
  g_autoptr (GHashTable) revisions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GPtrArray) played = g_ptr_array_new ();
  SmSnag snag;

  if (settings == NULL)
    return SM_SNAG_NO_CHECK;
  self.knobs = knobs;
  self.candidates = candidates;
  self.played = played;

  for (guint i = 0; i < task->n_missions; i++)
    self.aim += task->aims[i] / task->n_missions;
  for (guint i = 0;
       i < settings->len && (i == 0 || !g_cancellable_is_cancelled (task->cancellable)); i++)
    add_candidates (&self, &g_array_index (settings, SmSetting, i), workload, revisions);
  snag = search (&self, edits);
  g_clear_pointer (&self.probe, probe_free);
  return snag;
}
