/* Tick cards: draw score cards and count the ticks. A CRITICAL card makes a success critical. */
#include "sm-method.h"
#include "sm-phrase.h"

#include <glib/gi18n.h>

enum
{
  MOST_TICKS = 2
};

typedef struct
{
  SmCard card;
  int ticks;
  gboolean critical;
} TickCard;

static gboolean
step (gconstpointer variant,
      const SmCheck *check,
      const SmAnswer *answers,
      guint n_answers,
      SmPrompt *prompt,
      SmVerdict *verdict)
{
  const SmDeck *deck = ((const SmVariant *) variant)->deck;
  int ticks = 0;
  int critical_at = -1;

  if (n_answers == 0)
    {
      *prompt = sm_prompt_draw (sm_check_score (check));
      return FALSE;
    }

  for (guint i = 0; i < answers[0].count; i++)
    {
      const TickCard *card = deck->cards.at[answers[0].values[i]];

      ticks += card->ticks;
      if (card->critical)
        critical_at = (int) i;
    }

  *verdict = (SmVerdict){ SM_SUCCESS,
                          NP_("{count} tick reaches {target}.", "{count} ticks reach {target}."),
                          .args = { ticks, check->target } };
  if (ticks < check->target)
    {
      verdict->outcome = SM_FAILURE;
      verdict->reason =
          NP_("{count} tick falls short of {target}.", "{count} ticks fall short of {target}.");
    }
  else if (critical_at >= 0)
    {
      verdict->outcome = SM_CRITICAL_SUCCESS;
      verdict->reason = NP_("{count} tick reaches {target}, with a critical card.",
                             "{count} ticks reach {target}, with a critical card.");
      verdict->decisive.first = (guint) critical_at;
      verdict->decisive.count = 1;
    }
  return TRUE;
}

/* ways[k] becomes the number of ways to take k of @cards, for every k up to @most. */
static void
count_ways (int cards, int most, double *ways)
{
  ways[0] = 1;
  for (int k = 1; k <= most; k++)
    ways[k] = ways[k - 1] * MAX (cards - k + 1, 0) / k;
}

/* Counts the hands with each mix of 0, 1 and 2 ticks, and those among them with no critical. */
static void
weigh (gconstpointer variant, const SmCheck *check, const SmPile *pile, SmOdds *odds)
{
  const SmDeck *deck = ((const SmVariant *) variant)->deck;
  int cards[MOST_TICKS + 1] = { 0 };
  int plain_cards[MOST_TICKS + 1] = { 0 };
  double ways[MOST_TICKS + 1][SM_MAX_SCORE + 1];
  double plain_ways[MOST_TICKS + 1][SM_MAX_SCORE + 1];
  int needed = check->target;
  gboolean critical_is_certain = FALSE;
  SmDrawForecast draw;

  sm_pile_forecast (pile, deck, (guint) sm_check_score (check), &draw);
  for (guint kind = 0; kind < deck->cards.len; kind++)
    {
      const TickCard *card = deck->cards.at[kind];

      needed -= draw.certain[kind] * card->ticks;
      critical_is_certain |= card->critical && draw.certain[kind] > 0;
      cards[card->ticks] += draw.pool[kind];
      plain_cards[card->ticks] += card->critical ? 0 : draw.pool[kind];
    }
  for (int ticks = 0; ticks <= MOST_TICKS; ticks++)
    {
      count_ways (cards[ticks], draw.n_random, ways[ticks]);
      count_ways (plain_cards[ticks], draw.n_random, plain_ways[ticks]);
    }

  for (int twos = 0; twos <= draw.n_random; twos++)
    for (int ones = 0; ones + twos <= draw.n_random; ones++)
      {
        int zeros = draw.n_random - ones - twos;
        double hands = ways[0][zeros] * ways[1][ones] * ways[2][twos];
        double plain = critical_is_certain
                           ? 0
                           : plain_ways[0][zeros] * plain_ways[1][ones] * plain_ways[2][twos];

        if (ones + 2 * twos < needed)
          odds->of[SM_FAILURE] += hands;
        else
          {
            odds->of[SM_SUCCESS] += plain;
            odds->of[SM_CRITICAL_SUCCESS] += hands - plain;
          }
      }
}

static void
describe (gconstpointer entry, const SmCheck *check, SmPiece *piece)
{
  static const char *const marks[] = { "–", "✓", "✓✓" };
  const TickCard *card = entry;
  gulong ticks = (gulong) card->ticks;

  piece->face = g_strdup (marks[ticks]);
  piece->note = g_strdup (card->critical ? _("CRITICAL") : "");
  piece->spoken =
      g_strdup_printf (card->critical ? ngettext ("%d tick, critical", "%d ticks, critical", ticks)
                                      : ngettext ("%d tick", "%d ticks", ticks),
                       card->ticks);
}

static const SmField card_fields[] = {
  { SM_FIELD ("ticks", NUMBER, TickCard, ticks), .label = N_("Ticks"), .required = TRUE,
    .max = MOST_TICKS },
  { SM_FIELD ("critical", FLAG, TickCard, critical), .label = N_("Critical"),
    .always_hashed = TRUE },
  SM_CARD_COPIES_FIELD,
  { NULL },
};

static const char *const staples[] = {

  "<tick-card ticks='0'/>",
  "<tick-card ticks='1'/>",
  "<tick-card ticks='1' critical='true'/>",
  "<tick-card ticks='2'/>",
  "<tick-card ticks='2' critical='true'/>",
  NULL
};

static const SmCardType card_type = {
  .shape = { "tick-card", N_("Tick card"), sizeof (TickCard), .fields = card_fields },
  .describe = describe,
  .staples = staples,
};

static const SmField fields[] = { SM_VARIANT_DECK_FIELD, { NULL } };

const SmMethod sm_method_tick_cards = {
  .shape = { "tick-cards", N_("Tick cards"), sizeof (SmVariant), fields, .named = TRUE,
             sm_variant_find_deck_problem },
  .card = &card_type,
  .tunable = TRUE,
  .rules = N_(
      "Draw as many cards as your score. You succeed if they show at least as many ticks as the target, and critically if one of them is CRITICAL. Then discard them."),
  .step = step,
  .weigh = weigh,
};
