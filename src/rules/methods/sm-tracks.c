/* Spend and roll: commit points from the attribute's track, then add one small die. */
#include "sm-method.h"

#include <glib/gi18n.h>

enum
{
  SPEND,
  ROLL
};

typedef struct
{
  SmVariant variant;
  const SmDie *die;
  int points_per_score;
  int critical_margin;
  int recover;
} Tracks;

static int
find_cost (const SmCheck *check)
{
  return MAX (check->target - check->modifier, 0);
}

static int
suggest (const SmCheck *check)
{
  return MIN (find_cost (check), check->pools[0]);
}

static gboolean
step (gconstpointer variant,
      const SmCheck *check,
      const SmAnswer *answers,
      guint n_answers,
      SmPrompt *prompt,
      SmVerdict *verdict)
{
  const Tracks *self = variant;
  int spent;
  int face;
  int total;

  if (n_answers == SPEND)
    {
      *prompt = (SmPrompt){ SM_PROMPT_AMOUNT, (guint) check->pools[0] + 1,
                            .suggested = (guint) suggest (check), .cost = find_cost (check) };
      return FALSE;
    }
  if (n_answers == ROLL)
    {
      *prompt = sm_prompt_roll (self->die, 1);
      return FALSE;
    }

  spent = answers[SPEND].values[0];
  face = answers[ROLL].values[0];
  total = spent + face + check->modifier;
  *verdict = (SmVerdict){
    .outcome = sm_outcome_by_margin (total, check->target, self->critical_margin),
    .reason = total < check->target
                  ? N_("You spend {points} and roll {face}: your {total} falls short of {target}.")
                  : N_("You spend {points} and roll {face}: your {total} reaches {target}."),
    .args = { spent, face, total, check->target },
    .decisive = { ROLL, 0, 1 },
    .spent = { spent },
  };
  return TRUE;
}

static void
weigh (gconstpointer variant, const SmCheck *check, const SmPile *pile, SmOdds *odds)
{
  const Tracks *self = variant;
  const SmNumbers *faces = &self->die->faces.values;
  int before_roll = (check->spend != SM_UNSET ? check->spend : suggest (check)) + check->modifier;

  for (guint i = 0; i < faces->len; i++)
    odds->of[sm_outcome_by_margin (before_roll + faces->at[i], check->target,
                                   self->critical_margin)]++;
}

static int
capacity (gconstpointer variant, int attribute)
{
  return attribute * ((const Tracks *) variant)->points_per_score;
}

static int
recover (gconstpointer variant, gboolean own)
{
  return own ? ((const Tracks *) variant)->recover : 0;
}

static char *
find_problem (gconstpointer variant)
{
  return sm_die_require (((const Tracks *) variant)->die, FALSE);
}

static const SmResource track = { "tracks", N_("Points"), .per_attribute = TRUE,
                                  .capacity = capacity, .recover = recover };

static const SmField fields[] = {
  { SM_FIELD ("die", REFERENCE, Tracks, die), .label = N_("Die"), .required = TRUE,
    .refers = "die" },
  { SM_FIELD ("points-per-score", NUMBER, Tracks, points_per_score),
    .label = N_("Track points for each point of an attribute"), .required = TRUE, .min = 1,
    .max = SM_MAX_SCORE },
  { SM_FIELD ("critical-margin", NUMBER, Tracks, critical_margin),
    .label = N_("Margin for a critical"), .max = SM_MAX_SCORE, .fallback = SM_UNSET },
  { SM_FIELD ("recover", NUMBER, Tracks, recover), .label = N_("Regained by doing nothing"),
    .max = SM_MAX_SCORE, .always_hashed = TRUE },
  { NULL },
};

const SmMethod sm_method_tracks = {
  .shape = { "tracks", N_("Spend and roll"), sizeof (Tracks), fields, .named = TRUE,
             find_problem },
  .resources = { &track },
  .needs_hero = TRUE,
  .spends_score = TRUE,
  .rules = N_(
      "Spend points from the attribute's track, then roll the die and add both to your modifier. You succeed if that reaches the target, and critically if it passes it by the margin. Doing nothing brings points back."),
  .step = step,
  .weigh = weigh,
};
