/* The single card: draw one, and read the profession's row in the attribute's column. */
#include "sm-method.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  ROW_HEADING = 8
};

typedef struct
{
  SmEntry entry;
  const SmEntry *profession;
  SmNumbers values;
} Row;

typedef struct
{
  SmCard card;
  SmList rows;
} ProfessionCard;

typedef struct
{
  SmVariant variant;
  int critical_margin;
} ProfessionCards;

static const SmNumbers *
find_row (const ProfessionCard *card, const SmEntry *profession)
{
  return &((const Row *) card->rows.at[profession->index])->values;
}

static int
read_value (const ProfessionCard *card, const SmCheck *check)
{
  return find_row (card, check->profession)->at[check->attribute->index];
}

static gboolean
step (gconstpointer variant,
      const SmCheck *check,
      const SmAnswer *answers,
      guint n_answers,
      SmPrompt *prompt,
      SmVerdict *verdict)
{
  const ProfessionCards *self = variant;
  int value;
  int total;

  if (n_answers == 0)
    {
      *prompt = sm_prompt_draw (1);
      return FALSE;
    }

  value = read_value (self->variant.deck->cards.at[answers[0].values[0]], check);
  total = value + check->modifier;
  *verdict = (SmVerdict){
    .outcome = sm_outcome_by_margin (total, check->target, self->critical_margin),
    .args = { total, check->target, value },
    .decisive = { .count = 1 },
  };
  if (check->modifier == 0)
    verdict->reason = total < check->target ? N_("The card's {value} falls short of {target}.")
                                            : N_("The card's {value} reaches {target}.");
  else
    verdict->reason = total < check->target
                          ? N_("Your {total} falls short of {target}; the card shows {value}.")
                          : N_("Your {total} reaches {target}; the card shows {value}.");
  return TRUE;
}

static void
weigh (gconstpointer variant, const SmCheck *check, const SmPile *pile, SmOdds *odds)
{
  const ProfessionCards *self = variant;
  const SmDeck *deck = self->variant.deck;
  SmDrawForecast draw;

  sm_pile_forecast (pile, deck, 1, &draw);
  for (guint kind = 0; kind < deck->cards.len; kind++)
    {
      int total = read_value (deck->cards.at[kind], check) + check->modifier;

      odds->of[sm_outcome_by_margin (total, check->target, self->critical_margin)] +=
          draw.n_random > 0 ? draw.pool[kind] : draw.certain[kind];
    }
}

/* A profession's best column over the whole deck is excellent and its worst is weak. */
static SmGrade
grade (gconstpointer variant, const SmEntry *profession, const SmEntry *attribute)
{
  const SmDeck *deck = ((const SmVariant *) variant)->deck;
  int sums[SM_MAX_ATTRIBUTES] = { 0 };
  gboolean has_better = FALSE;
  gboolean has_worse = FALSE;
  guint n_columns = find_row (deck->cards.at[0], profession)->len;

  for (guint kind = 0; kind < deck->cards.len; kind++)
    {
      const ProfessionCard *card = deck->cards.at[kind];

      for (guint column = 0; column < n_columns; column++)
        sums[column] += find_row (card, profession)->at[column] * card->card.copies;
    }
  for (guint column = 0; column < n_columns; column++)
    {
      has_better |= sums[column] > sums[attribute->index];
      has_worse |= sums[column] < sums[attribute->index];
    }
  if (has_better == has_worse)
    return SM_GRADE_GOOD;
  return has_worse ? SM_GRADE_EXCELLENT : SM_GRADE_WEAK;
}

/* Short headings leave the room to the numbers. One grows until no other name begins with it. */
static char *
shorten (const SmEntry *entry, const SmList *peers, glong length)
{
  for (guint i = 0; i < peers->len; i++)
    {
      const SmEntry *peer = peers->at[i];
      gsize shared = 0;

      while (peer != entry && entry->name[shared] != '\0' &&
             entry->name[shared] == peer->name[shared])
        shared++;
      length = MAX (length, g_utf8_strlen (entry->name, (gssize) shared) + 1);
    }
  return g_strchomp (
      g_utf8_substring (entry->name, 0, MIN (g_utf8_strlen (entry->name, -1), length)));
}

static void
describe_whole (const ProfessionCard *card, SmPiece *piece)
{
  const SmList *attributes = ((const Row *) card->rows.at[0])->values.per;
  g_autofree gconstpointer *professions = g_new (gconstpointer, card->rows.len);
  GString *note = g_string_new (NULL);
  GString *spoken = g_string_new (NULL);

  for (guint i = 0; i < card->rows.len; i++)
    professions[i] = ((const Row *) card->rows.at[i])->profession;
  for (guint i = 0; i < attributes->len; i++)
    {
      g_autofree char *heading =
          shorten (attributes->at[i], attributes, attributes->len <= 3 ? 1 : 3);

      g_string_append_printf (note, "\t%s", heading);
    }
  for (guint i = 0; i < card->rows.len; i++)
    {
      const Row *row = card->rows.at[i];
      g_autofree char *heading = shorten (
          row->profession, &(SmList){ .len = card->rows.len, .at = professions }, ROW_HEADING);

      sm_text_append (note, "\n", heading);
      sm_text_append (spoken, ", ", row->profession->name);
      for (guint column = 0; column < row->values.len; column++)
        {
          sm_text_append (note, "\t", SM_NUMBER (row->values.at[column]));
          sm_text_append (spoken, " ", SM_NUMBER (row->values.at[column]));
        }
    }
  piece->face = g_strdup ("");
  piece->note = g_string_free (note, FALSE);
  piece->spoken = g_string_free (spoken, FALSE);
}

static void
describe (gconstpointer card, const SmCheck *check, SmPiece *piece)
{
  if (check == NULL)
    {
      describe_whole (card, piece);
      return;
    }
  piece->face = g_strdup (SM_NUMBER (read_value (card, check)));
  piece->note = g_strdup_printf ("%s\n%s", check->profession->name, check->attribute->name);
  piece->spoken =
      g_strdup_printf ("%s, %s: %s", check->profession->name, check->attribute->name, piece->face);
}

static const SmField row_fields[] = {
  { SM_FIELD ("profession", REFERENCE, Row, profession), .label = N_("Profession"),
    .required = TRUE, .refers = "profession" },
  { SM_FIELD ("values", NUMBERS, Row, values), .label = N_("Values"), .required = TRUE,
    .min = -SM_MAX_SCORE, .max = SM_MAX_SCORE, .refers = "attribute" },
  { NULL },
};

static const SmShape row_shape = { "row", N_("Row"), sizeof (Row), .fields = row_fields };
static const SmShape *const row_shapes[] = { &row_shape, NULL };

static const SmField card_fields[] = {
  { SM_FIELD ("rows", CHILDREN, ProfessionCard, rows), .label = N_("Rows"), .refers = "profession",
    .shapes = row_shapes },
  SM_CARD_COPIES_FIELD,
  { NULL },
};

static const SmCardType card_type = {
  .shape = { "profession-card", N_("Profession card"), sizeof (ProfessionCard),
             .fields = card_fields },
  .describe = describe,
};

static const SmField fields[] = {
  SM_VARIANT_DECK_FIELD,
  { SM_FIELD ("critical-margin", NUMBER, ProfessionCards, critical_margin),
    .label = N_("Margin for a critical"), .max = SM_MAX_SCORE, .fallback = SM_UNSET },
  { NULL },
};

const SmMethod sm_method_profession_cards = {
  .shape = { "profession-cards", N_("Single card"), sizeof (ProfessionCards), fields,
             .named = TRUE, sm_variant_find_deck_problem },
  .card = &card_type,
  .needs_hero = TRUE,
  .tunable = TRUE,
  .rules = N_(
      "Draw one card, and read your profession's value for the attribute. Add your modifier. You succeed if that reaches the target, and critically if it passes it by the margin."),
  .step = step,
  .weigh = weigh,
  .grade = grade,
};
