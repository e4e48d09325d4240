#include "sm-deal.h"

#include "sm-error.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MOST_VALUES = 200 * 1000, /* well within the size of a pack */
  MOST_RESHUFFLES = 100
};

/* A column is one profession's attribute. They are numbered profession by profession. */
struct SmDeal
{
  const SmPack *pack;
  const SmVariant *variant;
  guint n_cards, n_columns;
  int *values; /* card by card */
  guint n_alike;
  guint n_terms;
  double errors[2]; /* the sums, before and after */
};

static int *
find_value (const SmDeal *self, guint card, guint column)
{
  return &self->values[card * self->n_columns + column];
}

static int
find_score (const SmDeal *self, guint column)
{
  const SmProfession *profession = self->pack->professions.at[column / self->pack->attributes.len];

  return profession->attributes.at[column % self->pack->attributes.len];
}

static double
find_old_chance (const SmDeal *self, guint column, int target)
{
  const SmList *attributes = &self->pack->attributes;
  SmCheck check = sm_variant_plain_check (self->variant, 0, target,
                                          self->pack->professions.at[column / attributes->len],
                                          attributes->at[column % attributes->len]);
  SmOdds odds = sm_variant_odds (self->variant, &check, NULL);

  return sm_odds_success (&odds);
}

static guint
count_reaching (const SmDeal *self, guint column, int target)
{
  guint count = 0;

  for (guint card = 0; card < self->n_cards; card++)
    count += *find_value (self, card, column) >= target;
  return count;
}

static int
sum_up (const SmDeal *self, guint column)
{
  int sum = 0;

  for (guint card = 0; card < self->n_cards; card++)
    sum += *find_value (self, card, column);
  return sum;
}

/* Moves the values, which fall from card to card, no further than it must. */
static void
grant (SmDeal *self, guint column, int target, double chance)
{
  long n_reaching = lround (chance * self->n_cards);

  for (guint card = 0; card < self->n_cards; card++)
    {
      int *value = find_value (self, card, column);

      *value = card < n_reaching ? MAX (*value, target) : MIN (*value, target - 1);
    }
}

static void
fill_column (SmDeal *self, guint column, const GArray *wishes)
{
  double chance = 1;

  for (int target = 1; target <= SM_MAX_SCORE && chance > 0; target++)
    {
      chance = find_old_chance (self, column, target);
      grant (self, column, target, chance);
    }
  for (const SmWish *wish = (SmWish *) wishes->data; wish < (SmWish *) wishes->data + wishes->len;
       wish++)
    if (wish->score == find_score (self, column))
      grant (self, column, wish->target, wish->success);
}

/* A higher score gets the higher sum, even from a model in which scores hardly count. It is added
 * to the best cards, where it changes the fewest chances. */
static void
keep_strengths (SmDeal *self, guint first)
{
  guint end = first + self->pack->attributes.len;
  int to_beat = -1;

  for (int score = 0; score <= SM_MAX_SCORE; score++)
    {
      int highest = to_beat;

      for (guint column = first; column < end; column++)
        {
          if (find_score (self, column) != score)
            continue;
          for (guint card = 0; card < self->n_cards && sum_up (self, column) <= to_beat; card++)
            {
              int *value = find_value (self, card, column);
              int wanted = *value + to_beat + 1 - sum_up (self, column);

              *value = MIN (wanted, SM_MAX_SCORE);
            }
          highest = MAX (highest, sum_up (self, column));
        }
      to_beat = highest;
    }
}

static void
add_errors (SmDeal *self, guint column, const GArray *wishes)
{
  for (const SmWish *wish = (SmWish *) wishes->data; wish < (SmWish *) wishes->data + wishes->len;
       wish++)
    if (wish->score == find_score (self, column))
      {
        self->n_terms++;
        self->errors[FALSE] +=
            pow (find_old_chance (self, column, wish->target) - wish->success, 2);
        self->errors[TRUE] += pow (
            (double) count_reaching (self, column, wish->target) / self->n_cards - wish->success,
            2);
      }
}

/* Swaps each of the card's values with that of another, which leaves every column's chances. */
static void
mix_card (SmDeal *self, guint card, guint n_others, SmRandom *random)
{
  for (guint column = 0; column < self->n_columns; column++)
    {
      int *other = find_value (self, sm_random_below (random, n_others), column);
      int own = *find_value (self, card, column);

      *find_value (self, card, column) = *other;
      *other = own;
    }
}

static gboolean
has_earlier_twin (const SmDeal *self, guint card)
{
  for (guint other = 0; other < card; other++)
    if (memcmp (find_value (self, other, 0), find_value (self, card, 0),
                self->n_columns * sizeof (int)) == 0)
      return TRUE;
  return FALSE;
}

static void
shuffle (SmDeal *self)
{
  SmRandom random;

  sm_random_init (&random, 1);
  for (guint card = 1; card < self->n_cards; card++)
    mix_card (self, card, card + 1, &random);

  for (int round = 0; round <= MOST_RESHUFFLES && (round == 0 || self->n_alike > 0); round++)
    {
      self->n_alike = 0;
      for (guint card = 1; card < self->n_cards; card++)
        if (has_earlier_twin (self, card))
          {
            self->n_alike++;
            if (round < MOST_RESHUFFLES)
              mix_card (self, card, self->n_cards, &random);
          }
    }
}

static gboolean
check_wish (const SmDeal *self, const SmWish *wish, GError **error)
{
  if (!isnan (wish->critical))
    return sm_refuse (error,
                      _("The criticals of %s follow from its margin. Wish only for successes."),
                      self->variant->entry.name);
  for (guint column = 0; column < self->n_columns; column++)
    if (find_score (self, column) == wish->score)
      return TRUE;
  return sm_refuse (error, _("No profession has a score of %d, so no card can show it."),
                    wish->score);
}

SmDeal *
sm_deal_new (const SmPack *pack,
             const SmVariant *variant,
             const GArray *wishes,
             guint n_cards,
             GError **error)
{
  SmDeal self = { pack, variant, n_cards,
                  .n_columns = pack->professions.len * pack->attributes.len };

  if (self.n_columns > MOST_VALUES / n_cards)
    {
      sm_refuse (error,
                 _("The limit is %d numbers in a deck that is made for you. Ask for fewer cards."),
                 MOST_VALUES);
      return NULL;
    }
  for (guint i = 0; i < wishes->len; i++)
    if (!check_wish (&self, &g_array_index (wishes, SmWish, i), error))
      return NULL;

  self.values = g_new0 (int, (gsize) n_cards *self.n_columns);
  for (guint column = 0; column < self.n_columns; column++)
    fill_column (&self, column, wishes);
  for (guint first = 0; first < self.n_columns; first += pack->attributes.len)
    keep_strengths (&self, first);
  for (guint column = 0; column < self.n_columns; column++)
    add_errors (&self, column, wishes);
  shuffle (&self);
  return g_memdup2 (&self, sizeof self);
}

void
sm_deal_free (SmDeal *self)
{
  g_free (self->values);
  g_free (self);
}

double
sm_deal_get_error (const SmDeal *self, gboolean is_after)
{
  return self->errors[is_after] / self->n_terms;
}

void
sm_deal_describe (const SmDeal *self, GString *text)
{
  const SmList *attributes = &self->pack->attributes;

  sm_text_append_printf (
      text, "\n",
      ngettext ("The new deck has %u card.", "The new deck has %u cards.", self->n_cards),
      self->n_cards);
  if (self->n_alike == 0)
    sm_text_append (text, " ", _("No two are alike."));
  else
    sm_text_append_printf (text, " ",
                           _("Repeated cards: %u. These chances leave too few ways to differ."),
                           self->n_alike);

  sm_text_append (text, "\n", _("The mean value on a card:"));
  for (guint column = 0; column < self->n_columns; column++)
    {
      guint attribute = column % attributes->len;

      if (attribute == 0)
        sm_text_append_printf (
            text, "\n",
            "%s:", ((const SmEntry *) self->pack->professions.at[column / attributes->len])->name);
      sm_text_append_printf (text, attribute == 0 ? " " : "; ", "%s %.1f",
                             ((const SmEntry *) attributes->at[attribute])->name,
                             (double) sum_up (self, column) / self->n_cards);
    }
}

static char *
spell_card (const SmDeal *self, guint card)
{
  GString *xml = g_string_new ("<profession-card>");
  const int *value = find_value (self, card, 0);

  for (guint i = 0; i < self->pack->professions.len; i++)
    {
      g_autoptr (GString) values = g_string_new (NULL);

      for (guint j = 0; j < self->pack->attributes.len; j++)
        sm_text_append (values, " ", SM_NUMBER (*value++));
      sm_text_take (xml, "\n      ",
                    g_markup_printf_escaped ("<row profession=\"%s\" values=\"%s\"/>",
                                             ((const SmEntry *) self->pack->professions.at[i])->id,
                                             values->str));
    }
  return g_string_free (g_string_append (xml, "\n    </profession-card>"), FALSE);
}

void
sm_deal_write (const SmDeal *self, SmEdit *edit)
{
  xmlNode *deck = sm_edit_own (edit, sm_edit_find (edit, &self->variant->deck->entry));

  sm_edit_remove_children (edit, deck);
  for (guint card = 0; card < self->n_cards; card++)
    {
      g_autofree char *xml = spell_card (self, card);

      sm_edit_add_xml (edit, deck, xml);
    }
}
