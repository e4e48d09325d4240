/* The odds of a pack's own mechanics, against the reference table and against every hand. */
#include "sm-attempt.h"
#include "sm-test.h"

#include <math.h>

#define MECHANICS sm_test_source ("tests/reference/mechanics.xml")

enum
{
  MOST_KINDS = 4,
  MOST_EXTRA = 20,
  N_CASES = 600
};

enum
{
  SUM,
  HIGH,
  LOW,
  HITS,
  MARK,
  N_READINGS
};

typedef struct
{
  int value, marks, again, copies;
} Kind;

typedef struct
{
  Kind kinds[MOST_KINDS];
  int n_kinds;
  gboolean is_deck;
  int count, hit;
  int keep, sign; /* which is 0 to keep all, 1 the highest and -1 the lowest */
} Pool;

/* Each result but the last holds if a reading of the first pool, less one of the second, reaches
 * the bar. */
typedef struct
{
  Pool pools[2];
  struct
  {
    int readings[2], bar;
  } results[SM_N_OUTCOMES - 1];
  SmPile pile;

  int hands[2][SM_MAX_PIECES];
  int readings[2][N_READINGS];
  double odds[SM_N_OUTCOMES];
} Case;

static void
read_hand (Case *self, int position, int length)
{
  const Pool *pool = &self->pools[position];
  int *readings = self->readings[position];
  gboolean is_taken[SM_MAX_PIECES] = { FALSE };

  memset (readings, 0, sizeof self->readings[0]);
  for (int n_kept = 0; n_kept < length && (pool->sign == 0 || n_kept < pool->keep); n_kept++)
    {
      const Kind *best = NULL;
      int place = 0;

      for (int i = 0; i < length; i++)
        {
          const Kind *kind = &pool->kinds[self->hands[position][i]];

          if (!is_taken[i] &&
              (best == NULL || pool->sign * kind->value > pool->sign * best->value ||
               (kind->value == best->value && kind < best)))
            {
              best = kind;
              place = i;
            }
        }
      g_assert_nonnull (best);
      is_taken[place] = TRUE;
      readings[SUM] += best->value;
      readings[HIGH] = n_kept == 0 ? best->value : MAX (readings[HIGH], best->value);
      readings[LOW] = n_kept == 0 ? best->value : MIN (readings[LOW], best->value);
      readings[HITS] += best->value >= pool->hit;
      readings[MARK] += best->marks;
    }
}

static void
decide (Case *self, double chance)
{
  int i = 0;

  while (i < SM_N_OUTCOMES - 1 && self->readings[0][self->results[i].readings[0]] -
                                          self->readings[1][self->results[i].readings[1]] <
                                      self->results[i].bar)
    i++;
  self->odds[i] += chance;
}

/* How many ways each kind has of being the piece that follows the first @length. */
static int
list_next (const Case *self, int position, int length, int *ways)
{
  const Pool *pool = &self->pools[position];
  const SmPile *pile = &self->pile;
  int n_draw = (int) (pile->size - pile->n_discard);
  int total = 0;

  for (int i = 0; !pool->is_deck && i < pool->n_kinds; i++)
    ways[i] = pool->kinds[i].copies;
  if (pool->is_deck)
    {
      /* A seen card, else the draw pile, else the whole deck; each less what is in the hand. */
      int end =
          length < (int) pile->n_known ? (int) pile->n_discard + length + 1 : (int) pile->size;

      for (int i = length < n_draw ? (int) pile->n_discard : 0; i < end; i++)
        ways[pile->cards[i]]++;
      for (int i = 0; i < length; i++)
        ways[self->hands[position][i]]--;
    }
  for (int i = 0; i < pool->n_kinds; i++)
    total += ways[i];
  return total;
}

static void
enumerate (Case *self, int position, int length, int n_again, double chance)
{
  const Pool *pool = &self->pools[position];
  int ways[MOST_KINDS] = { 0 };
  int total = length < pool->count + MIN (n_again, MOST_EXTRA)
                  ? list_next (self, position, length, ways)
                  : 0;

  for (int i = 0; total > 0 && i < pool->n_kinds; i++)
    if (ways[i] > 0)
      {
        self->hands[position][length] = i;
        enumerate (self, position, length + 1, n_again + pool->kinds[i].again,
                   chance * ways[i] / total);
      }
  if (total > 0)
    return;

  read_hand (self, position, length);
  if (position == 0)
    enumerate (self, 1, 0, 0, chance);
  else
    decide (self, chance);
}

static void
invent_pool (Pool *pool, GRand *rand, int position)
{
  *pool = (Pool){ .n_kinds = g_rand_int_range (rand, 2, MOST_KINDS + 1),
                  .is_deck = position == 0 && g_rand_boolean (rand) };
  for (int i = 0; i < pool->n_kinds; i++)
    {
      Kind *kind = &pool->kinds[i];

      kind->value = g_rand_int_range (rand, -1, 3);
      kind->marks = g_rand_int_range (rand, i == 0, 3);
      kind->again =
          position == 0 && (pool->is_deck || i == 1) && g_rand_int_range (rand, 0, 3) == 0;
      kind->copies = g_rand_int_range (rand, i == 0, 3);
    }
  pool->count =
      g_rand_int_range (rand, 0, position == 1 || (!pool->is_deck && pool->kinds[1].again) ? 3 : 6);
  pool->hit = g_rand_int_range (rand, 0, 3);
  pool->keep = g_rand_int_range (rand, -1, 4);
  pool->sign = g_rand_int_range (rand, -1, 2);
}

static char *
spell (const Case *self)
{
  static const char *const readings[] = { "", ".high", ".low", ".hits", ".star" };
  static const char *const marks[] = { "", "star", "star star" };
  g_autoptr (GString) pools = g_string_new (NULL);
  GString *xml = g_string_new (NULL);

  for (int p = 0; p < 2; p++)
    {
      const Pool *pool = &self->pools[p];
      const char *source = pool->is_deck ? "deck" : "die";

      g_string_append_printf (xml, "<%s id='s%d'>", source, p);
      for (const Kind *kind = pool->kinds; kind < pool->kinds + pool->n_kinds; kind++)
        g_string_append_printf (xml, "<%s value='%d' marks='%s' again='%d' copies='%d'/>",
                                pool->is_deck ? "card" : "face", kind->value, marks[kind->marks],
                                kind->again, kind->copies);
      g_string_append_printf (xml, "</%s>", source);
      g_string_append_printf (pools, "<pool id='p%d' %s='s%d' count='%d' hit='%d'", p, source, p,
                              pool->count, pool->hit);
      if (pool->sign != 0)
        g_string_append_printf (pools, " %s='%d'", pool->sign > 0 ? "highest" : "lowest",
                                pool->keep);
      g_string_append (pools, "/>");
    }

  g_string_append_printf (xml, "<variants default='own'><custom id='own'>%s", pools->str);
  for (int i = 0; i < SM_N_OUTCOMES - 1; i++)
    g_string_append_printf (xml, "<result outcome='%s' if='p0%s - p1%s >= %d'/>", sm_outcome_ids[i],
                            readings[self->results[i].readings[0]],
                            readings[self->results[i].readings[1]], self->results[i].bar);
  return g_string_free (
      g_string_append (xml, "<result outcome='critical-success'/></custom></variants>"), FALSE);
}

/* Plays from the same pile each time, with only its unseen cards shuffled. */
static void
assert_play_agrees (const Case *self, const SmVariant *variant, SmRandom *random)
{
  enum
  {
    N_TRIALS = 400
  };
  guint64 counts[SM_N_OUTCOMES] = { 0 };

  for (int i = 0; i < N_TRIALS; i++)
    {
      SmPile pile = self->pile;
      guint n_known = pile.n_known;

      pile.n_hand = n_known;
      sm_pile_shuffle_draw (&pile, random);
      pile.n_hand = 0;
      sm_simulate (variant, &(SmCheck){ .spend = SM_UNSET }, random,
                   variant->deck != NULL ? &pile : NULL, 1, counts);
    }
  for (int i = 0; i < SM_N_OUTCOMES; i++)
    g_assert_cmpfloat (fabs ((double) counts[i] - N_TRIALS * self->odds[i]), <=,
                       self->odds[i] == 0
                           ? 0
                           : 2 + 5 * sqrt (N_TRIALS * self->odds[i] * fabs (1 - self->odds[i])));
}

static void
check_case (GRand *rand, SmRandom *random)
{
  g_autofree Case *self = g_new0 (Case, 1);
  g_autofree char *xml = NULL;
  g_autoptr (SmPack) pack = NULL;
  const SmPile *pile;
  SmOdds odds;

  invent_pool (&self->pools[0], rand, 0);
  invent_pool (&self->pools[1], rand, 1);
  for (int i = 0; i < SM_N_OUTCOMES - 1; i++)
    {
      self->results[i].readings[0] = g_rand_int_range (rand, 0, N_READINGS);
      self->results[i].readings[1] = g_rand_int_range (rand, 0, N_READINGS);
      self->results[i].bar = g_rand_int_range (rand, 1 - i, 4 - i);
    }
  xml = spell (self);
  g_test_message ("%s", xml);
  pack = sm_test_mod (xml);

  pile = sm_variant_deal (pack->default_variant, &self->pile, random);
  if (pile != NULL && g_rand_int_range (rand, 0, 4) > 0)
    {
      self->pile.n_discard = (guint) g_rand_int_range (rand, 0, (int) pile->size + 1);
      sm_pile_look (&self->pile, (guint) g_rand_int_range (rand, 0, 3));
    }
  else
    pile = NULL;

  enumerate (self, 0, 0, 0, 1);
  odds = sm_variant_odds (pack->default_variant, &(SmCheck){ 0 }, pile);
  for (int i = 0; i < SM_N_OUTCOMES; i++)
    {
      g_assert_cmpfloat_with_epsilon (odds.of[i], self->odds[i], 1e-12);
      g_assert_cmpint (odds.of[i] == 0, ==, self->odds[i] == 0);
    }
  assert_play_agrees (self, pack->default_variant, random);
}

static void
test_every_hand (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);
  SmRandom random;

  sm_random_init (&random, 14);
  for (int i = 0; i < N_CASES; i++)
    check_case (rand, &random);
}

static void
test_reference (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (MECHANICS);
  g_autofree char *table = sm_test_read_text (sm_test_source ("tests/reference/mechanics.csv"));
  g_auto (GStrv) rows = g_strsplit (g_strstrip (table), "\n", -1);

  g_assert_cmpuint (g_strv_length (rows), ==, 1 + 8 * 7 * 7);
  for (guint i = 1; rows[i] != NULL; i++)
    {
      g_auto (GStrv) cells = g_strsplit (rows[i], ",", -1);
      const SmVariant *variant = sm_pack_lookup (pack, SM_KIND_VARIANT, cells[0]);
      double numbers[6];
      SmCheck check;

      g_test_message ("%s", rows[i]);
      for (guint j = 0; j < G_N_ELEMENTS (numbers); j++)
        numbers[j] = g_ascii_strtod (cells[1 + j], NULL);
      check = sm_test_check (pack, variant, (int) numbers[0], (int) numbers[1]);
      sm_assert_odds (sm_variant_odds (variant, &check, NULL), numbers[2], numbers[3], numbers[4],
                      numbers[5]);
    }
}

/* Of two cards, one that reshuffles ends every run of one or two checks, so it is two in three. A
 * bag does not run. */
static void
test_running_decks (void)
{
  g_autoptr (SmPack) pack = sm_test_mod (
      "<deck id='a'><card marks='x' reshuffle='true'/><card/></deck>"
      "<deck id='b' bag='true'><card marks='x'/><card/></deck><variants>"
      "<custom id='a'><pool id='p' deck='a' count='1'/><result outcome='success' if='p.x'/><result outcome='failure'/></custom>"
      "<custom id='b'><pool id='p' deck='b' count='1'/><result outcome='success' if='p.x'/><result outcome='failure'/></custom></variants>");

  for (const char *const *id = (const char *const[]){ "a", "b", NULL }; *id != NULL; id++)
    {
      const SmVariant *variant = sm_pack_lookup (pack, SM_KIND_VARIANT, *id);
      guint64 counts[SM_N_OUTCOMES] = { 0 };
      SmRandom random;
      SmPile pile;

      sm_random_init (&random, 1);
      sm_simulate (variant, &(SmCheck){ .spend = SM_UNSET }, &random,
                   sm_variant_deal (variant, &pile, &random), 30000, counts);
      g_assert_cmpfloat_with_epsilon ((double) counts[SM_SUCCESS] / 30000,
                                      variant->deck->is_bag ? 1 / 2.0 : 2 / 3.0, 0.015);
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/mechanics/reference", test_reference);
  g_test_add_func ("/mechanics/every-hand", test_every_hand);
  g_test_add_func ("/mechanics/running-decks", test_running_decks);
  return g_test_run ();
}
