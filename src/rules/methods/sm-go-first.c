/* Go First dice: score player dice against target obstacle dice, and the highest die wins. */
#include "sm-method.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  PLAYER,
  OBSTACLE
};

typedef struct
{
  SmVariant variant;
  const SmDie *player;
  const SmDie *obstacle;
} GoFirst;

/* A die that was not rolled is SM_UNSET, which is below every face. */
typedef struct
{
  int first, second;
} BestTwo;

static BestTwo
find_best_two (const SmAnswer *roll)
{
  BestTwo best = { SM_UNSET, SM_UNSET };

  for (guint i = 0; i < roll->count; i++)
    {
      best.second = MAX (best.second, MIN (best.first, roll->values[i]));
      best.first = MAX (best.first, roll->values[i]);
    }
  return best;
}

static SmVerdict
judge (BestTwo own, int obstacle)
{
  if (own.first == SM_UNSET && obstacle == SM_UNSET)
    return (SmVerdict){ .outcome = SM_SUCCESS, .reason = N_("Nothing stands in your way.") };
  if (own.first == SM_UNSET)
    return (SmVerdict){ .outcome = SM_FAILURE, .reason = N_("You have no dice to roll.") };
  if (obstacle == SM_UNSET)
    return (SmVerdict){ own.second == SM_UNSET ? SM_SUCCESS : SM_CRITICAL_SUCCESS,
                        N_("No obstacle die stands against your {best}."),
                        { own.first },
                        .decisive = { PLAYER, 0, 2 } };
  if (own.first < obstacle)
    return (SmVerdict){ SM_FAILURE,
                        N_("The obstacle's {obstacle} beats your {best}."),
                        { obstacle, own.first },
                        .decisive = { OBSTACLE, 0, 1 } };
  if (own.second < obstacle)
    return (SmVerdict){ SM_SUCCESS,
                        N_("Your {best} beats the obstacle's {obstacle}."),
                        { own.first, obstacle },
                        .decisive = { PLAYER, 0, 1 } };
  return (SmVerdict){ SM_CRITICAL_SUCCESS,
                      N_("Your {best} and {second} both beat the obstacle's {obstacle}."),
                      { own.first, own.second, obstacle },
                      .decisive = { PLAYER, 0, 2 } };
}

static gboolean
step (gconstpointer variant,
      const SmCheck *check,
      const SmAnswer *answers,
      guint n_answers,
      SmPrompt *prompt,
      SmVerdict *verdict)
{
  const GoFirst *self = variant;

  if (n_answers == PLAYER)
    {
      *prompt = sm_prompt_roll (self->player, sm_check_score (check));
      prompt->keep = MIN (prompt->count, 2);
      return FALSE;
    }
  if (n_answers == OBSTACLE)
    {
      *prompt = sm_prompt_roll (self->obstacle, check->target);
      prompt->keep = MIN (prompt->count, 1);
      prompt->shape = SM_PIECE_OBSTACLE_DIE;
      return FALSE;
    }
  *verdict = judge (find_best_two (&answers[PLAYER]), find_best_two (&answers[OBSTACLE]).first);
  return TRUE;
}

static double
share_up_to (const SmDie *die, int value)
{
  return (double) sm_die_count (die, G_MININT, value) / die->faces.values.len;
}

/* Once the highest obstacle die is known, all that matters is how many player dice beat it. */
static void
weigh (gconstpointer variant, const SmCheck *check, const SmPile *pile, SmOdds *odds)
{
  const GoFirst *self = variant;
  int score = sm_check_score (check);

  if (check->target == 0)
    {
      odds->of[score >= 2 ? SM_CRITICAL_SUCCESS : SM_SUCCESS] = 1;
      return;
    }

  for (guint i = 0; i < self->obstacle->faces.values.len; i++)
    {
      int face = self->obstacle->faces.values.at[i];
      double is_highest = pow (share_up_to (self->obstacle, face), check->target) -
                          pow (share_up_to (self->obstacle, face - 1), check->target);
      double weight = is_highest / sm_die_count (self->obstacle, face, face);
      double lower = share_up_to (self->player, face);
      double none = pow (lower, score);
      double one = score >= 1 ? score * (1 - lower) * pow (lower, score - 1) : 0;

      odds->of[SM_FAILURE] += weight * none;
      odds->of[SM_SUCCESS] += weight * one;
      if (score >= 2)
        odds->of[SM_CRITICAL_SUCCESS] += weight * (1 - none - one);
    }
}

static char *
find_problem (gconstpointer variant)
{
  const GoFirst *self = variant;
  char *problem = sm_die_require (self->player, FALSE);

  if (problem == NULL)
    problem = sm_die_require (self->obstacle, FALSE);

  for (guint i = 0; problem == NULL && i < self->player->faces.values.len; i++)
    {
      int face = self->player->faces.values.at[i];

      if (sm_die_count (self->obstacle, face, face) > 0)
        problem = g_strdup_printf (
            _("The dice “%s” and “%s” share the number %d, so they could tie. Change it on one of them."),
            self->player->entry.id, self->obstacle->entry.id, face);
    }
  return problem;
}

static const SmField fields[] = {
  { SM_FIELD ("player-die", REFERENCE, GoFirst, player), .label = N_("Player die"),
    .required = TRUE, .refers = "die" },
  { SM_FIELD ("obstacle-die", REFERENCE, GoFirst, obstacle), .label = N_("Obstacle die"),
    .required = TRUE, .refers = "die" },
  { NULL },
};

const SmMethod sm_method_go_first = {
  .shape = { "go-first", N_("Go First dice"), sizeof (GoFirst), fields, .named = TRUE,
             find_problem },
  .needs_hero = TRUE,
  .rules = N_(
      "Roll as many player dice as your score, and as many obstacle dice as the target. You succeed if the highest die is yours, and critically if the two highest are."),
  .step = step,
  .weigh = weigh,
};
