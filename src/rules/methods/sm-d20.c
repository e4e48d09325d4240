/* The d20: one roll plus a bonus against a DC, with four degrees of success. */
#include "sm-method.h"

#include <glib/gi18n.h>

enum
{
  SIDES = 20,
  CRITICAL_MARGIN = 10
};

typedef struct
{
  SmVariant variant;
  int bonus_per_point;
  int dc_base;
  int dc_per_target;
} D20;

/* The rules for a natural 1 and 20 fix this die, so it is the one that no pack describes. */
static int faces[SIDES] = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20 };
static const SmDie die = {
  .entry = { &sm_die_shape, .id = "d20", .name = "d20" },
  .faces = { .values = { .len = SIDES, .at = faces } },
};

static SmVerdict
judge (const D20 *self, const SmCheck *check, int face)
{
  int bonus = sm_check_score (check) * self->bonus_per_point;
  int total = face + bonus;
  int dc = check->dc != SM_UNSET ? check->dc : self->dc_base + check->target * self->dc_per_target;
  SmVerdict verdict = {
    .outcome = total <= dc - CRITICAL_MARGIN ? SM_CRITICAL_FAILURE
                                             : sm_outcome_by_margin (total, dc, CRITICAL_MARGIN),
    .reason = total < dc ? N_("{face} plus {bonus} makes {total}, short of DC {dc}.")
                         : N_("{face} plus {bonus} makes {total}, which meets DC {dc}."),
    .args = { face, bonus, total, dc },
    .decisive = { .count = 1 },
  };

  if (face == SIDES && verdict.outcome < SM_CRITICAL_SUCCESS)
    {
      verdict.outcome++;
      verdict.reason = N_(
          "A natural {face} plus {bonus} makes {total} against DC {dc}, and counts one degree better.");
    }
  else if (face == 1 && verdict.outcome > SM_CRITICAL_FAILURE)
    {
      verdict.outcome--;
      verdict.reason = N_(
          "A natural {face} plus {bonus} makes {total} against DC {dc}, and counts one degree worse.");
    }
  return verdict;
}

static gboolean
step (gconstpointer variant,
      const SmCheck *check,
      const SmAnswer *answers,
      guint n_answers,
      SmPrompt *prompt,
      SmVerdict *verdict)
{
  if (n_answers == 0)
    {
      *prompt = sm_prompt_roll (&die, 1);
      return FALSE;
    }
  *verdict = judge (variant, check, answers[0].values[0]);
  return TRUE;
}

static void
weigh (gconstpointer variant, const SmCheck *check, const SmPile *pile, SmOdds *odds)
{
  for (int face = 1; face <= SIDES; face++)
    odds->of[judge (variant, check, face).outcome]++;
}

static const SmField fields[] = {
  { SM_FIELD ("bonus-per-point", NUMBER, D20, bonus_per_point),
    .label = N_("Bonus for each point of score"), .required = TRUE, .max = SM_MAX_SCORE },
  { SM_FIELD ("dc-base", NUMBER, D20, dc_base), .label = N_("DC at target 0"), .required = TRUE,
    .min = -SM_MAX_DC, .max = SM_MAX_DC },
  { SM_FIELD ("dc-per-target", NUMBER, D20, dc_per_target),
    .label = N_("DC for each point of target"), .required = TRUE, .max = SM_MAX_SCORE },
  { NULL },
};

const SmMethod sm_method_d20 = {
  .shape = { "d20", N_("A d20"), sizeof (D20), fields, .named = TRUE },
  .rules = N_(
      "Roll a d20 and add the bonus for your score. You succeed if that reaches the target's DC. By 10 or more, either way, it is critical. A 20 then raises the outcome a degree, and a 1 lowers it."),
  .step = step,
  .weigh = weigh,
};
