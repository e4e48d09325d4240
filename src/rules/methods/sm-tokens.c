/* Tokens: no chance at all. Pay the gap between score and target, or keep the tokens and fail. */
#include "sm-method.h"
#include "sm-phrase.h"

#include <glib/gi18n.h>

enum
{
  MOST_TOKENS = 999
};
enum
{
  PLAIN_POOL,
  CRITICAL_POOL
};
enum
{
  KEEP,
  PAY,
  CRITICAL
};

typedef struct
{
  SmVariant variant;
  int start;
  int critical_minimum;
  int recover;
  int recover_others;
  int critical_tokens;
  const SmDie *refill_die;
} Tokens;

static SmPrompt
make_offers (const Tokens *self, const SmCheck *check)
{
  static const SmOfferKind kinds[] = {
    /* Translators: what to do with tokens. Give each a different first letter, which is its key. */
    { "keep", N_("Keep") },
    { "pay", N_("Pay") },
    { "critical", N_("Critical") },
  };
  static const SmOfferKind kinds_by_token[] = {
    { "keep", N_("Keep") },
    { "pay", N_("Pay") },
    /* Translators: the number of plain tokens follows. */
    { "critical", N_("Critical token and") },
  };
  int need = MAX (0, check->target - sm_check_score (check));
  gboolean by_token = self->critical_tokens != SM_UNSET;
  SmPrompt prompt = {
    .kind = SM_PROMPT_AMOUNT,
    .count = KEEP + 1,
    .cost = need,
    .offers = by_token ? kinds_by_token : kinds,
    .amounts = { 0, need, by_token ? need : MAX (2 * need, self->critical_minimum) },
  };

  if (need > check->pools[PLAIN_POOL])
    return prompt;

  prompt.suggested = PAY;
  prompt.count = PAY + 1;
  if (!check->defending && prompt.amounts[CRITICAL] <= check->pools[PLAIN_POOL] &&
      (!by_token || check->pools[CRITICAL_POOL] > 0))
    prompt.count = CRITICAL + 1;
  return prompt;
}

static gboolean
step (gconstpointer variant,
      const SmCheck *check,
      const SmAnswer *answers,
      guint n_answers,
      SmPrompt *prompt,
      SmVerdict *verdict)
{
  const Tokens *self = variant;
  SmPrompt offers = make_offers (self, check);
  int chosen;
  int paid;

  if (n_answers == 0)
    {
      *prompt = offers;
      return FALSE;
    }

  chosen = answers[0].values[0];
  paid = offers.amounts[chosen];
  *verdict = (SmVerdict){ .args = { paid }, .spent = { paid } };
  if (chosen == KEEP)
    {
      verdict->outcome = SM_FAILURE;
      verdict->args[0] = offers.cost;
      verdict->reason = offers.count > PAY ? N_("You keep your tokens.")
                                           : NP_("You cannot pay {count} token.",
                                                  "You cannot pay {count} tokens.");
    }
  else if (chosen == PAY)
    {
      verdict->outcome = SM_SUCCESS;
      verdict->reason = paid == 0 ? N_("Your score is enough, so it costs nothing.")
                                  : NP_("You pay {count} token.", "You pay {count} tokens.");
    }
  else
    {
      verdict->outcome = SM_CRITICAL_SUCCESS;
      verdict->spent[CRITICAL_POOL] = self->critical_tokens != SM_UNSET;
      verdict->reason = verdict->spent[CRITICAL_POOL]
                            ? NP_("You pay {count} token and a critical token.",
                                   "You pay {count} tokens and a critical token.")
                            : NP_("You pay {count} token for a critical.",
                                   "You pay {count} tokens for a critical.");
    }
  return TRUE;
}

static void
weigh (gconstpointer variant, const SmCheck *check, const SmPile *pile, SmOdds *odds)
{
  odds->of[make_offers (variant, check).suggested == PAY ? SM_SUCCESS : SM_FAILURE] = 1;
}

static int
plain_capacity (gconstpointer variant, int attribute)
{
  return ((const Tokens *) variant)->start;
}

static int
critical_capacity (gconstpointer variant, int attribute)
{
  return ((const Tokens *) variant)->critical_tokens;
}

static int
recover (gconstpointer variant, gboolean own)
{
  const Tokens *self = variant;

  return own ? self->recover : self->recover_others;
}

static const SmDie *
refill (gconstpointer variant)
{
  return ((const Tokens *) variant)->refill_die;
}

static char *
find_problem (gconstpointer variant)
{
  const SmDie *die = refill (variant);

  if (die == NULL)
    return NULL;
  if (sm_die_count (die, G_MININT, -1) > 0)
    return g_strdup_printf (_("The refill die “%s” has a face below 0. Use faces of 0 or more."),
                            die->entry.id);
  return sm_die_require (die, FALSE);
}

static const SmResource plain_pool = { "tokens", N_("Tokens"), .capacity = plain_capacity,
                                       .recover = recover, .refill = refill };
static const SmResource critical_pool = { "critical-tokens", N_("Critical tokens"),
                                          .capacity = critical_capacity };

static const SmField fields[] = {
  { SM_FIELD ("start", NUMBER, Tokens, start), .label = N_("Tokens at the start"),
    .required = TRUE, .max = MOST_TOKENS },
  { SM_FIELD ("critical-minimum", NUMBER, Tokens, critical_minimum),
    .label = N_("Least cost of a critical"), .max = MOST_TOKENS, .fallback = 1,
    .always_hashed = TRUE },
  { SM_FIELD ("recover", NUMBER, Tokens, recover), .label = N_("Regained by doing nothing"),
    .max = MOST_TOKENS, .always_hashed = TRUE },
  { SM_FIELD ("recover-others", NUMBER, Tokens, recover_others),
    .label = N_("Regained by each colleague"), .max = MOST_TOKENS, .always_hashed = TRUE },
  { SM_FIELD ("critical-tokens", NUMBER, Tokens, critical_tokens), .label = N_("Critical tokens"),
    .max = MOST_TOKENS, .fallback = SM_UNSET },
  { SM_FIELD ("refill-die", REFERENCE, Tokens, refill_die), .label = N_("Refill die"),
    .refers = "die" },
  { NULL },
};

const SmMethod sm_method_tokens = {
  .shape = { "tokens", N_("Tokens"), sizeof (Tokens), fields, .named = TRUE, find_problem },
  .resources = { &plain_pool, &critical_pool },
  .needs_hero = TRUE,
  .rules = N_(
      "You need the target less your score. Pay that many tokens to succeed, or keep them and fail. For a critical success pay twice, or add a critical token if there are any. Doing nothing brings tokens back."),
  .step = step,
  .weigh = weigh,
};
