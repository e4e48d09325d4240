#include "sm-tactic.h"

#include "sm-limits.h"
#include "sm-text.h"

#include <glib/gi18n.h>

#define INSTEAD .fallback = SM_UNSET, .absence = N_("The enemy's own")

static const SmField fields[] = {
  { SM_FIELD ("weight", FORMULA, SmTactic, weight), .label = N_("Weight"), .fallback = 1,
    .absence = "1" },
  { SM_GUARD_FIELD (SmTactic) },
  { SM_FIELD ("toward", KEYWORD, SmTactic, toward), .label = N_("Walks"),
    .keywords = SM_STRV ("heroes", "away", "goal"),
    .meanings = (const char *const[]){ N_("Toward the heroes"), N_("Away from the heroes"),
                                       N_("Toward a goal") } },
  { SM_FIELD ("speed", NUMBER, SmTactic, speed), .label = N_("Speed"), .max = SM_MAX_SPEED,
    INSTEAD },
  { SM_RANGE_FIELD (SmTactic), INSTEAD },
  { SM_FIELD ("attack", NUMBER, SmTactic, attack), .label = N_("Attack"), .max = SM_MAX_SCORE,
    INSTEAD },
  { SM_FIELD ("against", REFERENCE, SmTactic, against), .label = N_("Against"),
    .refers = "defence", INSTEAD },
  { SM_FIELD ("damage", NUMBER, SmTactic, damage), .label = N_("Damage"), .max = SM_MAX_HEALTH,
    INSTEAD },
  { SM_EFFECTS_FIELD (SmTactic) },
  { SM_ONS_FIELD (SmTactic) },
  { NULL },
};

const SmShape sm_tactic_shape = { "tactic", N_("Tactic"), sizeof (SmTactic), fields,
                                  .named = TRUE };

int
sm_tactic_plain_weight (const SmTactic *self)
{
  return CLAMP (sm_formula_evaluate (self->weight, NULL, NULL), 0, SM_MAX_HEALTH);
}

int
sm_tactics_sum_weights (const SmList *tactics)
{
  int total = 0;

  for (guint i = 0; i < tactics->len; i++)
    {
      if (!sm_formula_is_constant (((const SmTactic *) tactics->at[i])->weight))
        return 0;
      total += sm_tactic_plain_weight (tactics->at[i]);
    }
  return total;
}
