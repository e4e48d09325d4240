#include "sm-judge.h"

#include "sm-fit.h"

/* How much of a later surprise counts against a step. */
#define HINDSIGHT 0.95

#define MOST_FOR_A_LOSS 0.3
#define HARDLY_EVER 0.05

enum
{
  N_RECORDS = 1 << 15,
  HABIT_SPAN = 40,
  FEWEST_VISITS = 3, /* below that, a state's record is only noise */
  STATE_SPAN = 12,   /* a record is a mean over about so many visits, */
  GAMBLE_SPAN = 400, /* which must be more where the dice come into it */
  GUESS_VISITS = 8   /* what a guess at a gamble counts for */
};

typedef struct
{
  guint64 key;
  float worth;
  guint visits;
} Record;

typedef struct
{
  SmLore *lore; /* NULL for a mission that is not played */
  SmFit *fit;
} Study;

struct SmJudge
{
  gboolean follows_campaign;
  guint n_studies, n_played;
  Study *studies; /* by mission */
  Record records[N_RECORDS];
};

static void
add_study (SmJudge *self, const SmPack *pack, const SmMission *mission)
{
  Study *study = &self->studies[mission->entry.index];

  if (study->lore != NULL)
    return;
  study->lore = sm_lore_new (pack, mission);
  study->fit = sm_fit_new (sm_lore_hunches (study->lore));
  self->n_played++;
  for (guint i = 0; self->follows_campaign && i < mission->scenes.len; i++)
    if (((const SmScene *) mission->scenes.at[i])->next != NULL)
      add_study (self, pack, ((const SmScene *) mission->scenes.at[i])->next);
}

SmJudge *
sm_judge_new (const SmPack *pack, const SmMission *mission, gboolean follows_campaign)
{
  SmJudge *self = g_new0 (SmJudge, 1);

  self->follows_campaign = follows_campaign;
  self->n_studies = pack->missions.len;
  self->studies = g_new0 (Study, self->n_studies);
  add_study (self, pack, mission);
  return self;
}

void
sm_judge_free (SmJudge *self)
{
  for (guint i = 0; i < self->n_studies; i++)
    {
      g_clear_pointer (&self->studies[i].lore, sm_lore_free);
      g_free (self->studies[i].fit);
    }
  g_free (self->studies);
  g_free (self);
}

gboolean
sm_judge_follows_campaign (const SmJudge *self)
{
  return self->follows_campaign;
}

guint
sm_judge_count_missions (const SmJudge *self)
{
  return self->n_played;
}

const SmLore *
sm_judge_lore (const SmJudge *self, const SmMission *mission)
{
  return self->studies[mission->entry.index].lore;
}

static guint
count_visits (const SmJudge *self, guint64 key)
{
  return self->records[key % N_RECORDS].key == key ? self->records[key % N_RECORDS].visits : 0;
}

double
sm_judge_appraise (const SmJudge *self, const SmMission *mission, const SmSight *sight)
{
  double guess = sm_fit_predict (self->studies[mission->entry.index].fit, sight);
  guint visits = count_visits (self, sight->key);

  if (visits < FEWEST_VISITS)
    return guess;
  return guess + (self->records[sight->key % N_RECORDS].worth - guess) *
                     (visits - FEWEST_VISITS + 1) / visits;
}

gboolean
sm_judge_knows (const SmJudge *self, const SmSight *sight)
{
  return count_visits (self, sight->key) >= STATE_SPAN;
}

double
sm_judge_recall_gamble (const SmJudge *self, guint64 key, double guess)
{
  guint visits = count_visits (self, key);

  return guess + (self->records[key % N_RECORDS].worth - guess) * visits / (visits + GUESS_VISITS);
}

gboolean
sm_judge_doubts (const SmJudge *self, guint64 habit)
{
  return count_visits (self, habit) >= HABIT_SPAN / 2 &&
         self->records[habit % N_RECORDS].worth < HARDLY_EVER;
}

/* Where two keys want one place, the commoner wears the other out. */
static void
keep_record (SmJudge *self, guint64 key, double worth, guint span)
{
  Record *record = &self->records[key % N_RECORDS];

  if (record->key != key && record->visits > 1)
    {
      record->visits--;
      return;
    }
  if (record->key != key)
    *record = (Record){ .key = key };
  record->visits++;
  record->worth += (float) (worth - record->worth) / (float) MIN ((record->visits + 2) / 3, span);
}

/* Works backwards. A step is worth its best move, which was reckoned over every outcome of its
 * check and so owes nothing to luck, and part of what later steps found that reckoning to be off
 * by. */
void
sm_judge_study (SmJudge *self, const GArray *lessons, gboolean is_won, double mercy)
{
  double surprise =
      is_won || lessons->len < 2
          ? 0
          : MOST_FOR_A_LOSS * mercy * g_array_index (lessons, SmLesson, lessons->len - 2).depth;
  double later = is_won + surprise;

  for (guint i = lessons->len; i-- > 0;)
    {
      const SmLesson *lesson = &g_array_index (lessons, SmLesson, i);
      SmFit *fit = self->studies[lesson->mission->entry.index].fit;

      for (guint h = 0; h < lesson->n_habits; h++)
        keep_record (self, lesson->habits[h], lesson->habits[h] == lesson->best_habit, HABIT_SPAN);
      if (lesson->gamble != 0)
        {
          keep_record (self, lesson->gamble, later, GAMBLE_SPAN);
          if (lesson->supposed.len > 0)
            sm_fit_add (fit, &lesson->supposed, later);
          surprise = later - lesson->best;
        }
      later = CLAMP (lesson->best + (lesson->strays ? 0 : HINDSIGHT * surprise), 0, 1);
      surprise = later - lesson->expected;
      if (lesson->sight.len == 0)
        continue;
      keep_record (self, lesson->sight.key, lesson->best, STATE_SPAN);
      sm_fit_add (fit, &lesson->sight, later);
    }
}

void
sm_judge_conclude (SmJudge *self)
{
  for (guint i = 0; i < self->n_studies; i++)
    if (self->studies[i].fit != NULL)
      sm_fit_solve (self->studies[i].fit);
}
