/* Choose a card: draw score cards, pick one, and read its entry for the target. */
#include "sm-effect.h"
#include "sm-method.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  HAND,
  PICK
};

typedef struct
{
  SmCard card;
  SmNumbers results;
  const char *drawback;
  int health;
  SmList effects;
} ChoiceCard;

static SmOutcome
read_entry (const ChoiceCard *card, int target)
{
  guint entry = (guint) MAX (target, 1) - 1;

  return entry < card->results.len ? (SmOutcome) card->results.at[entry] : SM_FAILURE;
}

/* The best outcome and, among equals, no drawback. */
static guint
suggest (const SmDeck *deck, const SmAnswer *hand, int target)
{
  guint best = 0;
  guint best_worth = 0;

  for (guint i = 0; i < hand->count; i++)
    {
      const ChoiceCard *card = deck->cards.at[hand->values[i]];
      guint worth = 2 * read_entry (card, target) + (card->drawback == NULL && card->health >= 0);

      if (worth > best_worth)
        {
          best = i;
          best_worth = worth;
        }
    }
  return best;
}

static gboolean
step (gconstpointer variant,
      const SmCheck *check,
      const SmAnswer *answers,
      guint n_answers,
      SmPrompt *prompt,
      SmVerdict *verdict)
{
  static const char *const reasons[] = {
    N_("Card {number} is a critical failure against {target}."),
    N_("Card {number} fails against {target}."),
    N_("Card {number} succeeds against {target}."),
    N_("Card {number} is a critical success against {target}."),
  };
  const SmDeck *deck = ((const SmVariant *) variant)->deck;
  const ChoiceCard *card;
  int picked;

  if (n_answers == HAND)
    {
      *prompt = sm_prompt_draw (sm_check_score (check));
      return FALSE;
    }
  if (answers[HAND].count == 0)
    {
      *verdict = (SmVerdict){ .outcome = SM_FAILURE, .reason = N_("There is no card to pick.") };
      return TRUE;
    }
  if (n_answers == PICK)
    {
      *prompt = (SmPrompt){ SM_PROMPT_PICK, answers[HAND].count,
                            .suggested = suggest (deck, &answers[HAND], check->target) };
      return FALSE;
    }

  picked = answers[PICK].values[0];
  card = deck->cards.at[answers[HAND].values[picked]];
  *verdict = (SmVerdict){
    .outcome = read_entry (card, check->target),
    .args = { picked + 1, check->target },
    .decisive = { HAND, (guint) picked, 1 },
    .health = card->health,
    .drawback = card->drawback,
    .effects = &card->effects,
  };
  verdict->reason = reasons[verdict->outcome];
  return TRUE;
}

/* A hand's outcome is its best card's, so count the hands with no card above each outcome. */
static void
weigh (gconstpointer variant, const SmCheck *check, const SmPile *pile, SmOdds *odds)
{
  const SmDeck *deck = ((const SmVariant *) variant)->deck;
  int score = sm_check_score (check);
  int cards[SM_N_OUTCOMES] = { 0 };
  SmOutcome assured = score == 0 ? SM_FAILURE : SM_CRITICAL_FAILURE;
  int no_better = 0;
  double worse_hands = 0;
  SmDrawForecast draw;

  sm_pile_forecast (pile, deck, (guint) score, &draw);
  for (guint kind = 0; kind < deck->cards.len; kind++)
    {
      SmOutcome outcome = read_entry (deck->cards.at[kind], check->target);

      cards[outcome] += draw.pool[kind];
      if (draw.certain[kind] > 0)
        assured = MAX (assured, outcome);
    }

  for (SmOutcome outcome = 0; outcome <= SM_CRITICAL_SUCCESS; outcome++)
    {
      double hands;

      no_better += cards[outcome];
      hands = sm_choose (no_better, draw.n_random);
      odds->of[MAX (outcome, assured)] += hands - worse_hands;
      worse_hands = hands;
    }
}

static void
describe (gconstpointer entry, const SmCheck *check, SmPiece *piece)
{
  const ChoiceCard *card = entry;
  GString *note = g_string_new (NULL);
  GString *spoken = g_string_new (NULL);

  if (check != NULL)
    {
      SmOutcome outcome = read_entry (card, check->target);

      piece->face = g_strdup (sm_outcome_symbol (outcome));
      g_string_append (note, sm_outcome_name (outcome));
      g_string_append (spoken, sm_outcome_name (outcome));
    }
  else
    {
      piece->face = g_strdup ("");
      for (guint i = 0; i < card->results.len; i++)
        {
          SmOutcome outcome = (SmOutcome) card->results.at[i];

          sm_text_append_printf (note, "\n", "%u\t%s", i + 1, sm_outcome_symbol (outcome));
          sm_text_append_printf (spoken, ", ", "%u %s", i + 1, sm_outcome_name (outcome));
        }
    }

  if (card->drawback != NULL)
    {
      sm_text_append (note, "\n", card->drawback);
      sm_text_append (spoken, ", ", card->drawback);
    }
  if (card->health != 0)
    {
      g_autofree char *health = g_strdup_printf (_("Health %s"), SM_SIGNED (card->health));

      sm_text_append (note, "\n", health);
      sm_text_append (spoken, ", ", health);
    }
  if (card->effects.len > 0)
    {
      g_autofree char *effects =
          sm_effects_describe (&card->effects, _("you"), _("the opponent"));

      sm_text_append (note, "\n", effects);
      sm_text_append (spoken, ", ", effects);
    }
  piece->note = g_string_free (note, FALSE);
  piece->spoken = g_string_free (spoken, FALSE);
}

static const SmField card_fields[] = {
  { SM_FIELD ("results", KEYWORDS, ChoiceCard, results), .label = N_("Results"), .required = TRUE,
    .keywords = sm_outcome_ids, .meanings = sm_outcome_names },
  { SM_FIELD ("drawback", TEXT, ChoiceCard, drawback), .label = N_("Drawback") },
  { SM_FIELD ("health", NUMBER, ChoiceCard, health), .label = N_("Health"), .min = -SM_MAX_HEALTH,
    .max = SM_MAX_HEALTH, .always_hashed = TRUE },
  SM_CARD_COPIES_FIELD,
  { SM_EFFECTS_FIELD (ChoiceCard) },
  { NULL },
};

static const SmCardType card_type = {
  .shape = { "choice-card", N_("Choice card"), sizeof (ChoiceCard), .fields = card_fields },
  .describe = describe,
};

static const SmField fields[] = { SM_VARIANT_DECK_FIELD, { NULL } };

const SmMethod sm_method_choice_cards = {
  .shape = { "choice-cards", N_("Choose a card"), sizeof (SmVariant), fields, .named = TRUE,
             sm_variant_find_deck_problem },
  .card = &card_type,
  .tunable = TRUE,
  .rules = N_(
      "Draw as many cards as your score, and pick one. Its entry for the target is your outcome, and its drawback applies. Past its last entry you fail. Then discard them all."),
  .step = step,
  .weigh = weigh,
};
