/* Symbolic dice: roll score dice and count the symbols. A filled one makes a success critical. */
#include "sm-method.h"
#include "sm-phrase.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  SmVariant variant;
  const SmDie *die;
} SymbolDice;

static gboolean
step (gconstpointer variant,
      const SmCheck *check,
      const SmAnswer *answers,
      guint n_answers,
      SmPrompt *prompt,
      SmVerdict *verdict)
{
  const SymbolDice *self = variant;
  int symbols = 0;
  gboolean filled = FALSE;

  if (n_answers == 0)
    {
      *prompt = sm_prompt_roll (self->die, sm_check_score (check));
      return FALSE;
    }

  for (guint i = 0; i < answers[0].count; i++)
    {
      symbols += answers[0].values[i] != SM_SYMBOL_BLANK;
      filled |= answers[0].values[i] == SM_SYMBOL_FILLED;
    }

  *verdict = (SmVerdict){ .args = { symbols, check->target } };
  if (symbols < check->target)
    {
      verdict->outcome = SM_FAILURE;
      verdict->reason = NP_("{count} symbol falls short of {target}.",
                             "{count} symbols fall short of {target}.");
      return TRUE;
    }
  verdict->outcome = filled ? SM_CRITICAL_SUCCESS : SM_SUCCESS;
  verdict->reason =
      filled ? NP_("{count} symbol reaches {target}, and it is filled.",
                    "{count} symbols reach {target}, with a filled one.")
             : NP_("{count} symbol reaches {target}.", "{count} symbols reach {target}.");
  verdict->decisive.count = (guint) symbols;
  return TRUE;
}

static void
weigh (gconstpointer variant, const SmCheck *check, const SmPile *pile, SmOdds *odds)
{
  const SymbolDice *self = variant;
  double sides = self->die->faces.values.len;
  double blank = sm_die_count (self->die, SM_SYMBOL_BLANK, SM_SYMBOL_BLANK) / sides;
  double open = sm_die_count (self->die, SM_SYMBOL_OPEN, SM_SYMBOL_OPEN) / sides;
  double marked = sm_die_count (self->die, SM_SYMBOL_OPEN, SM_SYMBOL_FILLED) / sides;
  int score = sm_check_score (check);

  for (int symbols = 0; symbols <= score; symbols++)
    {
      double blanks = sm_choose (score, symbols) * pow (blank, score - symbols);
      double any = pow (marked, symbols);
      double all_open = pow (open, symbols);

      if (symbols < check->target)
        odds->of[SM_FAILURE] += blanks * any;
      else
        {
          odds->of[SM_SUCCESS] += blanks * all_open;
          odds->of[SM_CRITICAL_SUCCESS] += blanks * (any - all_open);
        }
    }
}

static char *
find_problem (gconstpointer variant)
{
  return sm_die_require (((const SymbolDice *) variant)->die, TRUE);
}

static const SmField fields[] = {
  { SM_FIELD ("die", REFERENCE, SymbolDice, die), .label = N_("Die"), .required = TRUE,
    .refers = "die" },
  { NULL },
};

const SmMethod sm_method_symbol_dice = {
  .shape = { "symbol-dice", N_("Symbolic dice"), sizeof (SymbolDice), fields, .named = TRUE,
             find_problem },
  .tunable = TRUE,
  .rules = N_(
      "Roll as many dice as your score. You succeed if they show at least as many symbols as the target, and critically if one of those is filled."),
  .step = step,
  .weigh = weigh,
};
