/* Exact odds against brute force. The judges here are written from the rules and share no code
 * with the methods. */
#include "sm-test.h"

enum
{
  SIDES = 3,
  KINDS = 4,
  ENTRIES = 3,
  MOST = 4
};

/* A small random pack, as plain numbers. */
typedef struct
{
  int player[SIDES], obstacle[SIDES], symbol[SIDES], fate[SIDES];
  struct
  {
    int copies, ticks, critical, results[ENTRIES], value;
  } cards[KINDS];
  int margin;
} Model;

typedef SmOutcome (*Judge) (const Model *model, const int *pieces, int count, int target);

static SmPack *
invent (Model *m, GRand *rand)
{
  g_autoptr (GString) xml = g_string_new (NULL);

  for (int i = 0; i < SIDES; i++)
    {
      m->player[i] = 2 * g_rand_int_range (rand, -2, 3);
      m->obstacle[i] = 2 * g_rand_int_range (rand, -2, 3) + 1;
      m->symbol[i] = g_rand_int_range (rand, 0, 3);
      m->fate[i] = g_rand_int_range (rand, -2, 4);
    }
  m->margin = g_rand_int_range (rand, 0, 3);
  g_string_append_printf (
      xml, "<die id='player' faces='%d %d %d'/><die id='obstacle' faces='%d %d %d'/>", m->player[0],
      m->player[1], m->player[2], m->obstacle[0], m->obstacle[1], m->obstacle[2]);
  g_string_append_printf (xml,
                          "<die id='symbol' faces='%s %s %s'/><die id='fate' faces='%d %d %d'/>",
                          sm_symbol_ids[m->symbol[0]], sm_symbol_ids[m->symbol[1]],
                          sm_symbol_ids[m->symbol[2]], m->fate[0], m->fate[1], m->fate[2]);
  g_string_append (xml, "<deck id='ticks'>");
  for (int k = 0; k < KINDS; k++)
    {
      m->cards[k].copies = g_rand_int_range (rand, k == 0, 3);
      m->cards[k].ticks = g_rand_int_range (rand, 0, 3);
      m->cards[k].critical = g_rand_int_range (rand, 0, 3) == 0;
      m->cards[k].value = g_rand_int_range (rand, -1, 6);
      g_string_append_printf (xml, "<tick-card ticks='%d' critical='%d' copies='%d'/>",
                              m->cards[k].ticks, m->cards[k].critical, m->cards[k].copies);
    }
  g_string_append (xml, "</deck><deck id='choices'>");
  for (int k = 0; k < KINDS; k++)
    {
      g_string_append_printf (xml, "<choice-card copies='%d' results='", m->cards[k].copies);
      for (int i = 0; i < ENTRIES; i++)
        {
          m->cards[k].results[i] = g_rand_int_range (rand, 0, SM_N_OUTCOMES);
          g_string_append_printf (xml, " %s", sm_outcome_ids[m->cards[k].results[i]]);
        }
      g_string_append (xml, "'/>");
    }
  g_string_append (xml, "</deck><deck id='professions'>");
  for (int k = 0; k < KINDS; k++)
    g_string_append_printf (
        xml,
        "<profession-card copies='%d'><row profession='engineer' values='9 9 9'/>"
        "<row profession='scout' values='%d 9 9'/></profession-card>",
        m->cards[k].copies, m->cards[k].value);
  g_string_append_printf (
      xml,
      "</deck><variants><profession-cards id='single' deck='professions' critical-margin='%d'/>"
      "<tracks id='tracks' die='fate' points-per-score='1' critical-margin='%d'/></variants>",
      m->margin, m->margin);
  return sm_test_mod (xml->str);
}

static SmOutcome
grade (gboolean succeeds, gboolean critical)
{
  return !succeeds ? SM_FAILURE : critical ? SM_CRITICAL_SUCCESS : SM_SUCCESS;
}

static SmOutcome
judge_go_first (const Model *m, const int *sides, int count, int target)
{
  int winners = 0;

  for (int i = 0; i < count; i++)
    {
      gboolean beats_all = TRUE;

      for (int j = 0; j < target; j++)
        beats_all &= m->player[sides[i]] > m->obstacle[sides[count + j]];
      winners += beats_all;
    }
  return grade (winners > 0 || count + target == 0, winners > 1);
}

static SmOutcome
judge_symbols (const Model *m, const int *sides, int count, int target)
{
  int seen[SM_N_SYMBOLS] = { 0 };

  for (int i = 0; i < count; i++)
    seen[m->symbol[sides[i]]]++;
  return grade (count - seen[SM_SYMBOL_BLANK] >= target, seen[SM_SYMBOL_FILLED] > 0);
}

static SmOutcome
judge_tracks (const Model *m, const int *sides, int spent, int target)
{
  return grade (spent + m->fate[sides[0]] >= target,
                spent + m->fate[sides[0]] >= target + m->margin);
}

static SmOutcome
judge_ticks (const Model *m, const int *hand, int count, int target)
{
  gboolean critical = FALSE;

  for (int i = 0; i < count; i++)
    {
      target -= m->cards[hand[i]].ticks;
      critical |= m->cards[hand[i]].critical;
    }
  return grade (target <= 0, critical);
}

static SmOutcome
judge_choice (const Model *m, const int *hand, int count, int target)
{
  int best = SM_CRITICAL_FAILURE;

  if (count == 0 || target > ENTRIES)
    return SM_FAILURE;
  for (int i = 0; i < count; i++)
    best = MAX (best, m->cards[hand[i]].results[target == 0 ? 0 : target - 1]);
  return (SmOutcome) best;
}

static SmOutcome
judge_single (const Model *m, const int *hand, int count, int target)
{
  return grade (m->cards[hand[0]].value >= target, m->cards[hand[0]].value >= target + m->margin);
}

static void
assert_same (SmOdds odds, SmOdds expected)
{
  sm_assert_odds (odds, expected.of[0], expected.of[1], expected.of[2], expected.of[3]);
  for (guint i = 0; i < SM_N_OUTCOMES; i++)
    g_assert_cmpint (odds.of[i] == 0, ==, expected.of[i] == 0);
}

/* Goes through every roll, and has the method judge each one too. */
static void
compare_dice (
    const Model *m, const SmPack *pack, const char *id, Judge judge, int score, int target)
{
  const SmVariant *variant = sm_pack_lookup (pack, SM_KIND_VARIANT, id);
  SmCheck check = sm_test_check (pack, variant, score, target);
  int n_dice = judge == judge_go_first ? score + target : judge == judge_tracks ? 1 : score;
  SmOdds expected = { { 0 } };
  int n_rolls = 1;

  for (int i = 0; i < n_dice; i++)
    n_rolls *= SIDES;
  for (int roll = 0; roll < n_rolls; roll++)
    {
      int sides[2 * MOST] = { 0 };
      const int *next = sides;
      SmAttempt attempt;

      for (int i = 0, rest = roll; i < n_dice; i++, rest /= SIDES)
        sides[i] = rest % SIDES;
      expected.of[judge (m, sides, score, target)] += 1.0 / n_rolls;
      sm_attempt_begin (&attempt, variant, &check);
      if (sm_attempt_awaits_choice (&attempt))
        sm_attempt_choose (&attempt, (guint) score);
      while (!attempt.done)
        {
          const SmPrompt *prompt = sm_attempt_prompt (&attempt);
          SmAnswer answer = { .count = prompt->count };

          for (guint i = 0; i < answer.count; i++)
            answer.values[i] = prompt->die->faces.values.at[*next++];
          g_assert_true (sm_attempt_answer (&attempt, &answer));
        }
      g_assert_cmpint (attempt.verdict.outcome, ==, judge (m, sides, score, target));
    }
  assert_same (sm_variant_odds (variant, &check, NULL), expected);
}

static void
test_dice_by_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 30; i++)
    {
      Model m;
      g_autoptr (SmPack) pack = invent (&m, rand);

      for (int score = 0; score <= MOST; score++)
        for (int target = 0; target < MOST; target++)
          {
            compare_dice (&m, pack, "go-first", judge_go_first, score, target);
            compare_dice (&m, pack, "symbols", judge_symbols, score, target);
            compare_dice (&m, pack, "tracks", judge_tracks, score, target);
          }
    }
}

typedef struct
{
  const Model *model;
  const SmPile *pile;
  Judge judge;
  int count, target;
  int hand[MOST];
  SmOdds odds;
} Search;

/* Each card comes from the known ones in order, else from the rest of the draw pile, else from the
 * discards. */
static void
draw_every_way (Search *s, guint drawn, guint taken, double chance)
{
  const SmPile *pile = s->pile;
  gboolean from_discards = drawn >= pile->size - pile->n_discard;
  guint first = from_discards ? 0 : pile->n_discard + MIN (drawn, pile->n_known);
  guint end = from_discards ? pile->n_discard : drawn < pile->n_known ? first + 1 : pile->size;
  int n_free = 0;

  if (drawn == MIN ((guint) s->count, pile->size))
    {
      s->odds.of[s->judge (s->model, s->hand, (int) drawn, s->target)] += chance;
      return;
    }
  for (guint i = first; i < end; i++)
    n_free += (taken >> i & 1) == 0;
  for (guint i = first; i < end; i++)
    if ((taken >> i & 1) == 0)
      {
        s->hand[drawn] = pile->cards[i];
        draw_every_way (s, drawn + 1, taken | 1U << i, chance / n_free);
      }
}

/* The search never reads the hidden order, so odds that match it cannot give the order away. */
static void
compare_cards (const Model *m, const SmPack *pack, const char *id, Judge judge, GRand *rand)
{
  const SmVariant *variant = sm_pack_lookup (pack, SM_KIND_VARIANT, id);
  SmRandom random = { g_rand_int (rand) };
  SmPile pile;

  sm_pile_init (&pile, variant->deck, &random);
  for (int turn = 0; turn < 40; turn++)
    {
      int score = g_rand_int_range (rand, 0, MOST + 1);
      Search s = { m, &pile, judge, judge == judge_single ? 1 : score,
                   .target = g_rand_int_range (rand, 0, 6) };
      SmCheck check = sm_test_check (pack, variant, score, s.target);
      SmAttempt attempt;

      draw_every_way (&s, 0, 0, 1);
      assert_same (sm_variant_odds (variant, &check, turn == 0 ? NULL : &pile), s.odds);
      sm_attempt_begin (&attempt, variant, &check);
      sm_attempt_play_out (&attempt, &random, &pile);
      g_assert_cmpuint (attempt.answers[0].count, ==, MIN ((guint) s.count, pile.size));
      g_assert_cmpint (
          attempt.verdict.outcome, ==,
          judge (m, attempt.answers[0].values, (int) attempt.answers[0].count, s.target));
      g_assert_cmpfloat (s.odds.of[attempt.verdict.outcome], >, 0);
      if (g_rand_boolean (rand))
        sm_pile_look (&pile, (guint) g_rand_int_range (rand, 1, 4));
      if (pile.n_discard > 0 && g_rand_int_range (rand, 0, 4) == 0)
        sm_pile_put_back (&pile, 0);
    }
}

static void
test_cards_by_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 150; i++)
    {
      Model m;
      g_autoptr (SmPack) pack = invent (&m, rand);

      compare_cards (&m, pack, "ticks", judge_ticks, rand);
      compare_cards (&m, pack, "choice", judge_choice, rand);
      compare_cards (&m, pack, "single", judge_single, rand);
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/rules/odds/dice-by-brute-force", test_dice_by_brute_force);
  g_test_add_func ("/rules/odds/cards-by-brute-force", test_cards_by_brute_force);
  return g_test_run ();
}
