/* What the careful player has learnt: the chance of winning from any state.
 *
 * A fit to the signs covers states that are new. For one that comes up again and again, as in a
 * small mission all do, its own record takes over. Any thread may ask, while none teaches. */
#pragma once

#include "sm-sight.h"

typedef struct SmJudge SmJudge;

/* With @follows_campaign, it also judges the missions that @mission can lead to. */
SmJudge *sm_judge_new (const SmPack *pack, const SmMission *mission, gboolean follows_campaign);
void sm_judge_free (SmJudge *self);

gboolean sm_judge_follows_campaign (const SmJudge *self);
guint sm_judge_count_missions (const SmJudge *self);
const SmLore *sm_judge_lore (const SmJudge *self, const SmMission *mission);

double sm_judge_appraise (const SmJudge *self, const SmMission *mission, const SmSight *sight);

/* Whether it has met the state often enough to know it for itself. */
gboolean sm_judge_knows (const SmJudge *self, const SmSight *sight);

/* Corrects the @guess at a move whose result cannot be worked out, by how it has gone before. */
double sm_judge_recall_gamble (const SmJudge *self, guint64 key, double guess);

/* Whether a kind of move, which has that key, has hardly ever been the best. */
gboolean sm_judge_doubts (const SmJudge *self, guint64 habit);

enum
{
  SM_MAX_HABITS = 16
};

/* One step of a game that is played to learn from. */
typedef struct
{
  const SmMission *mission;
  double depth; /* how far through the mission its scene lies, from 0 to 1 */
  SmSight
      sight; /* empty if the signs do not tell this state's worth, as in the middle of a check */
  double expected;  /* of the state, before looking at its moves */
  double best;      /* of its best move */
  gboolean strays;  /* another was made, to see what comes of it */
  guint64 gamble;   /* the key of the move made, if it is a gamble; else 0 */
  SmSight supposed; /* how far that could be worked out; may be empty */

  /* The kinds of move that were weighed, and the one that was best. */
  guint n_habits;
  guint64 habits[SM_MAX_HABITS], best_habit;
} SmLesson;

/* Learns from the lessons of one game. While @mercy is above 0, up to 1, a loss counts for
 * something by how far it came, or a hard mission would teach nothing until it was won by chance.
 */
void sm_judge_study (SmJudge *self, const GArray *lessons, gboolean is_won, double mercy);
void sm_judge_conclude (SmJudge *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmJudge, sm_judge_free)
