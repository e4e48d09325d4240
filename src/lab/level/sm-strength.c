#include "sm-strength.h"

#include "sm-odds-memo.h"
#include "sm-ranking.h"

#include <math.h>

#define WORTH_OF_DODGING 0.3
#define CHECKS_A_POOL 8.0 /* between two times that it is filled */
#define COLLEAGUES 3

enum
{
  MOST_CHECKS = 40
};

typedef struct
{
  SmCheck check;
  guint count;
} Task;

struct SmWorkload
{
  GArray *tasks;
};

static gboolean
are_alike (const SmCheck *a, const SmCheck *b)
{
  return a->base == b->base && a->modifier == b->modifier && a->target == b->target &&
         a->dc == b->dc && a->profession == b->profession && a->attribute == b->attribute &&
         a->defending == b->defending;
}

static int
compare_tasks (gconstpointer a, gconstpointer b)
{
  return (int) ((const Task *) b)->count - (int) ((const Task *) a)->count;
}

SmWorkload *
sm_workload_new (const GArray *checks)
{
  GArray *tasks = g_array_new (FALSE, FALSE, sizeof (Task));

  for (const SmCheck *check = (SmCheck *) checks->data;
       check < (SmCheck *) checks->data + checks->len; check++)
    {
      guint i = 0;

      while (i < tasks->len && !are_alike (&g_array_index (tasks, Task, i).check, check))
        i++;
      if (i == tasks->len)
        g_array_append_vals (tasks, &(Task){ *check }, 1);
      g_array_index (tasks, Task, i).count++;
    }
  g_array_sort (tasks, compare_tasks);
  g_array_set_size (tasks, MIN (tasks->len, MOST_CHECKS));
  return g_memdup2 (&(SmWorkload){ tasks }, sizeof (SmWorkload));
}

void
sm_workload_free (SmWorkload *self)
{
  g_array_unref (self->tasks);
  g_free (self);
}

/* What a hero can go on spending on each check. */
static double
find_income (const SmVariant *variant, const SmCheck *check)
{
  const SmResource *pool = sm_variant_method (variant)->resources[0];
  const SmDie *refill = pool->refill != NULL ? pool->refill (variant) : NULL;
  double income = 0.1 + check->pools[0] / CHECKS_A_POOL;

  if (pool->recover != NULL)
    income += (pool->recover (variant, TRUE) + COLLEAGUES * pool->recover (variant, FALSE)) / 4.0;
  for (guint i = 0; refill != NULL && i < refill->faces.values.len; i++)
    income += MAX (refill->faces.values.at[i], 0) / 2.0 / refill->faces.values.len;
  return income;
}

static SmCheck
move_check (const SmCheck *old, const SmPack *pack, const SmVariant *variant, int shift)
{
  SmCheck check = sm_variant_plain_check (
      variant, old->base, CLAMP (old->target + shift, 0, SM_MAX_SCORE),
      old->profession != NULL ? pack->professions.at[old->profession->index] : NULL,
      old->attribute != NULL ? pack->attributes.at[old->attribute->index] : NULL);

  check.modifier = old->modifier;
  check.dc = old->dc;
  check.defending = old->defending;
  return check;
}

SmStrength
sm_workload_measure (const SmWorkload *self,
                     const SmPack *pack,
                     const SmVariant *variant,
                     int shift)
{
  double sums[2] = { 0 }; /* of what is achieved, and of what is dodged */
  double counts[2] = { 0 };
  double foregone = 0;

  for (const Task *task = (Task *) self->tasks->data;
       task < (Task *) self->tasks->data + self->tasks->len; task++)
    {
      SmCheck check = move_check (&task->check, pack, variant, shift);
      SmOdds odds = sm_variant_guess_odds (variant, &check, NULL);
      int cost = sm_variant_cost (variant, &check);
      double effort = cost != SM_UNSET ? 1 + (cost + 0.5) / find_income (variant, &check) : 1;
      gboolean is_dodge = check.defending || check.profession == NULL;
      double success = check.profession != NULL ? sm_odds_success (&odds) : sm_odds_failure (&odds);

      sums[is_dodge] +=
          task->count * (success + (is_dodge ? 0 : odds.of[SM_CRITICAL_SUCCESS])) / effort;
      counts[is_dodge] += task->count;
      foregone += task->count * sm_odds_are_foregone (&odds);
    }
  return (SmStrength){ log (0.01 + sums[0] / MAX (counts[0], 1)) +
                           WORTH_OF_DODGING * sums[1] / MAX (counts[1], 1),
                       foregone / MAX (counts[0] + counts[1], 1) };
}
