#include "sm-advice.h"

#include "sm-demands.h"
#include "sm-route.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* In shares of games won. */
#define FAR_APART 0.2
#define ALWAYS 0.99
#define NEAR_ITS_AIM 0.05

#define FEW_ROUNDS 2.5

static double
per_check (const SmBalanceRow *row, SmCount count)
{
  return sm_totals_ratio (&row->totals, count, SM_COUNT_CHECKS);
}

static double
per_game (const SmBalanceRow *row, SmCount count)
{
  return sm_totals_ratio (&row->totals, count, SM_COUNT_GAMES);
}

char *
sm_balance_plan_describe (const SmBalancePlan *self)
{
  const SmSetup *setup = &self->setup;
  GString *text = g_string_new (NULL);

  g_string_printf (text, setup->follows_campaign ? _("The campaign from %s") : "%s",
                   setup->mission->entry.name);
  for (guint i = 0; i < setup->n_heroes && setup->party[i] != NULL; i++)
    sm_text_append (text, i == 0 ? " · " : ", ", setup->party[i]->entry.name);
  if (setup->party[0] == NULL)
    sm_text_append_printf (text, " · ", ngettext ("%u hero", "%u heroes", setup->n_heroes),
                           setup->n_heroes);
  sm_text_append_printf (text, " · ", ngettext ("%u game each", "%u games each", self->n_games),
                         self->n_games);
  if (setup->is_careless)
    sm_text_append (text, " · ", _("played carelessly"));
  return g_string_free (text, FALSE);
}

/* Of the ways in which this very revision was resolved, the one played most, if that is enough.
 * Levelling changes no more than a mix, which takes as long to read as before. */
static const SmPlaytest *
find_playtest (const SmBalanceRow *row, const SmReport *report)
{
  const SmVariant *variant = row->designed != NULL ? row->designed : row->setup.variant;
  const SmPlaytest *best = NULL;
  const SmPlaytest *playtest;

  for (guint i = 0; report != NULL && (playtest = sm_report_get (report, i)) != NULL; i++)
    if (g_str_equal (playtest->variant, variant->entry.id) &&
        g_str_equal (playtest->revision, variant->revision) &&
        playtest->n_checks >= (best != NULL ? best->n_checks : SM_ENOUGH_CHECKS) &&
        !isnan (playtest->seconds_between))
      best = playtest;
  return best;
}

double
sm_balance_row_find_minutes (const SmBalanceRow *self, const SmReport *report)
{
  const SmPlaytest *playtest = find_playtest (self, report);

  return playtest != NULL ? per_game (self, SM_COUNT_CHECK_STEPS) *
                                (playtest->seconds_to_verdict + playtest->seconds_between) / 60
                          : NAN;
}

const SmBalanceRow *
sm_balance_rows_find (const GPtrArray *rows, const SmVariant *variant)
{
  for (guint i = 0; i < rows->len; i++)
    if (((const SmBalanceRow *) rows->pdata[i])->kind == SM_ROW_MAIN &&
        ((const SmBalanceRow *) rows->pdata[i])->setup.variant == variant)
      return rows->pdata[i];
  return NULL;
}

SmMerit
sm_balance_row_find_merit (const SmBalanceRow *self, const SmReport *report)
{
  const SmPlaytest *playtest = find_playtest (self, report);

  return (SmMerit){ self->setup.variant, per_check (self, SM_COUNT_PIECES),
                    per_check (self, SM_COUNT_DECISIONS), per_check (self, SM_COUNT_FOREGONE),
                    playtest != NULL ? playtest->seconds_to_verdict : NAN };
}

/* A row without a check has nothing to be ranked by, and one with a snag no fair claim. */
static GArray *
rank_merits (const GPtrArray *rows, const SmReport *report)
{
  GArray *merits = g_array_new (FALSE, FALSE, sizeof (SmMerit));

  for (guint i = 0; i < rows->len; i++)
    {
      const SmBalanceRow *row = rows->pdata[i];
      SmMerit merit = sm_balance_row_find_merit (row, report);

      if (row->kind == SM_ROW_MAIN && row->value == SM_UNSET && row->snag == NULL &&
          !isnan (merit.pieces))
        g_array_append_val (merits, merit);
    }
  sm_merits_rank (merits);
  return merits;
}

GPtrArray *
sm_balance_rows_rank (const GPtrArray *rows, const SmReport *report)
{
  g_autoptr (GArray) merits = rank_merits (rows, report);
  GPtrArray *ranked = g_ptr_array_new ();

  for (guint i = 0; i < merits->len; i++)
    g_ptr_array_add (
        ranked, (gpointer) sm_balance_rows_find (rows, g_array_index (merits, SmMerit, i).variant));
  for (guint i = 0; i < rows->len; i++)
    if (((const SmBalanceRow *) rows->pdata[i])->kind == SM_ROW_MAIN &&
        !g_ptr_array_find (ranked, rows->pdata[i], NULL))
      g_ptr_array_add (ranked, rows->pdata[i]);
  return ranked;
}

static void
add_impossibles (const SmBalanceRow *row, GString *text)
{
  const SmProfession *party[SM_MAX_HEROES + 1] = { NULL };

  for (guint i = 0; i < row->setup.n_heroes; i++)
    party[i] = row->setup.party[i];
  sm_demands_measure (&(SmDemands){ row->setup.pack, row->setup.variant,
                                    row->setup.follows_campaign ? NULL : row->setup.mission,
                                    party },
                      text);
}

/* What is impossible in the harder @row, or else the kind of check that goes worst there. */
static char *
find_cause (const SmBalanceRow *row, const SmBalanceRow *usual)
{
  static const struct
  {
    SmCount count, per;
    const char *format;
  } kinds[] = {
    { SM_COUNT_HITS, SM_COUNT_ATTACKS, N_("%s of attacks hit, against %s.") },
    { SM_COUNT_DODGES, SM_COUNT_DEFENCES, N_("%s of enemy attacks are dodged, against %s.") },
    { SM_COUNT_SUCCESSES, SM_COUNT_TASKS, N_("%s of the scenes' checks succeed, against %s.") },
    { SM_COUNT_CRITICALS, SM_COUNT_CHECKS,
      N_("%s of checks are critical successes, against %s.") },
  };
  g_autoptr (GString) impossibles = g_string_new (NULL);
  char *cause = NULL;
  double widest = 0;

  add_impossibles (row, impossibles);
  if (impossibles->len > 0)
    return g_strndup (impossibles->str, strcspn (impossibles->str, "\n"));
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      double here = sm_totals_ratio (&row->totals, kinds[i].count, kinds[i].per);
      double there = sm_totals_ratio (&usual->totals, kinds[i].count, kinds[i].per);
      g_autofree char *first = sm_share_to_percent (here);
      g_autofree char *second = sm_share_to_percent (there);

      if (!(there - here > widest))
        continue;
      widest = fabs (here - there);
      g_free (cause);
      cause = g_strdup_printf (_(kinds[i].format), first, second);
    }
  return cause;
}

/* The hardest and the easiest, if they are further apart than luck could have put them. */
static gboolean
find_extremes (const GPtrArray *ranked, const SmBalanceRow **hardest, const SmBalanceRow **easiest)
{
  double ends[2][2];

  *hardest = *easiest = ranked->pdata[0];
  for (guint i = 1; i < ranked->len; i++)
    {
      const SmBalanceRow *row = ranked->pdata[i];

      *hardest = sm_balance_row_won (row) < sm_balance_row_won (*hardest) ? row : *hardest;
      *easiest = sm_balance_row_won (row) > sm_balance_row_won (*easiest) ? row : *easiest;
    }
  sm_totals_find_interval (&(*hardest)->totals, &ends[0][0], &ends[0][1]);
  sm_totals_find_interval (&(*easiest)->totals, &ends[1][0], &ends[1][1]);
  return sm_balance_row_won (*easiest) - sm_balance_row_won (*hardest) > FAR_APART &&
         ends[0][1] < ends[1][0];
}

static char *
describe_unfairness (const SmBalanceRow *hardest, const SmBalanceRow *easiest)
{
  g_autofree char *least = sm_share_to_percent (sm_balance_row_won (hardest));
  g_autofree char *most = sm_share_to_percent (sm_balance_row_won (easiest));
  g_autofree char *cause = find_cause (hardest, easiest);
  GString *text = g_string_new (NULL);

  g_string_printf (
      text,
      _("The variants are not equally hard. Under %s, %s of games are won, and under %s, %s."),
      hardest->setup.variant->entry.name, least, easiest->setup.variant->entry.name, most);
  if (cause != NULL)
    sm_text_append (text, " ", cause);
  return g_string_free (text, FALSE);
}

static gboolean
is_walkover (const GPtrArray *ranked)
{
  for (guint i = 0; i < ranked->len; i++)
    {
      const SmBalanceRow *row = ranked->pdata[i];

      if (row->setup.mission->actions == SM_UNSET || sm_balance_row_won (row) < ALWAYS ||
          per_game (row, SM_COUNT_ROUNDS) > FEW_ROUNDS)
        return FALSE;
    }
  return TRUE;
}

static SmAdvice
decline (const char *reason)
{
  return (SmAdvice){ .headline = g_strdup (_("No variant can be recommended yet")),
                     g_strdup (reason) };
}

/* @ranked has a row for each of the @merits. */
static SmAdvice
answer (const GPtrArray *ranked, const GArray *merits)
{
  const SmBalanceRow *best = ranked->pdata[0];
  const SmBalanceRow *hardest;
  const SmBalanceRow *easiest;
  g_autofree char *unfairness = NULL;
  g_autofree char *won = NULL;
  SmAdvice advice;

  if (is_walkover (ranked))
    return decline (_(
        "This mission is always won within about two rounds, so it cannot show which variant is best. Make it harder first."));
  if (merits->len == 1)
    return (SmAdvice){ .headline =
                           g_strdup_printf (_("%s wins %s"), best->setup.variant->entry.name,
                                            won = sm_share_to_percent (sm_balance_row_won (best))),
                       sm_merits_explain (merits) };
  if (!find_extremes (ranked, &hardest, &easiest))
    {
      GString *reason = g_string_new (NULL);

      sm_text_take (reason, "", sm_merits_explain (merits));
      if (sm_balance_row_won (best) >= ALWAYS)
        sm_text_append (reason, " ", _("The mission is hardly ever lost, so it may be too easy."));
      return (SmAdvice){ best, FALSE,
                         g_strdup_printf (_("Use %s"), best->setup.variant->entry.name),
                         g_string_free (reason, FALSE) };
    }

  advice = decline (unfairness = describe_unfairness (hardest, easiest));
  advice.needs_levelling = best->changes == NULL;
  return advice;
}

static void
add_sticking (GString *text, const SmBalanceRow *row)
{
  g_autoptr (GArray) route = sm_route_list (row);
  const SmStop *worst = &g_array_index (route, SmStop, 0);
  guint count = (guint) row->totals.counts[SM_COUNT_UNFINISHED];

  for (guint i = 1; i < route->len; i++)
    if (g_array_index (route, SmStop, i).stuck > worst->stuck)
      worst = &g_array_index (route, SmStop, i);
  if (count == 0)
    return;
  sm_text_append_printf (
      text, "\n", ngettext ("%u game is unfinished.", "%u games are unfinished.", count), count);
  sm_text_append_printf (text, " ",
                         worst->scene->ends
                             ? _("The scene “%s” ends the mission, but as neither won nor lost.")
                             : _("Play sticks in the scene “%s”."),
                         worst->scene->entry.name);
}

SmAdvice
sm_balance_rows_advise (const GPtrArray *rows, const SmReport *report)
{
  g_autoptr (GArray) merits = rank_merits (rows, report);
  g_autoptr (GPtrArray) ranked = sm_balance_rows_rank (rows, report);
  g_autoptr (GString) left_out = g_string_new (NULL);
  const SmBalanceRow *first = ranked->pdata[0];
  SmAdvice advice;
  GString *reason;

  for (guint i = 0; i < ranked->len; i++)
    if (((const SmBalanceRow *) ranked->pdata[i])->snag != NULL)
      sm_text_append (left_out, ", ",
                      ((const SmBalanceRow *) ranked->pdata[i])->setup.variant->entry.name);
  g_ptr_array_set_size (ranked, (int) merits->len);
  advice = merits->len > 0 ? answer (ranked, merits)
           : first->snag != NULL
               ? decline (first->snag)
               : decline (_("No check was made, so the variant makes no difference."));

  reason = g_string_new (advice.reason);
  if (advice.favourite != NULL && first->changes != NULL && *first->changes != '\0')
    sm_text_append (reason, "\n", first->changes);
  if (merits->len > 0 && left_out->len > 0)
    sm_text_append_printf (reason, "\n", _("Left out, as no numbers made it as hard: %s."),
                           left_out->str);
  add_sticking (reason, first);
  g_free (advice.reason);
  advice.reason = g_string_free (reason, FALSE);
  return advice;
}

void
sm_advice_clear (SmAdvice *self)
{
  g_clear_pointer (&self->headline, g_free);
  g_clear_pointer (&self->reason, g_free);
}

char *
sm_balance_rows_describe_nearest (const GPtrArray *rows, const SmVariable *variable, double aim)
{
  const SmBalanceRow *nearest =
      sm_balance_rows_find_nearest (rows, aim, sm_variable_get (variable));
  g_autofree char *name = sm_variable_name (variable);
  g_autofree char *wanted = sm_share_to_percent (aim);
  g_autofree char *won = sm_share_to_percent (nearest->fitted);

  if (rows->len > 1 && !sm_balance_rows_differ (rows, nearest->setup.variant))
    return g_strdup_printf (
        _("%s makes no difference that these games can tell: about %s are won with each value that was tried."),
        name, won);
  return g_strdup_printf (
      fabs (nearest->fitted - aim) > NEAR_ITS_AIM
          ? _("No value that was tried wins %s. Nearest is %s at %d, which by the curve wins about %s under %s.")
          : _("Nearest to %s: %s at %d, which by the curve wins about %s under %s."),
      wanted, name, nearest->value, won, nearest->setup.variant->entry.name);
}

char *
sm_totals_describe_wins (const SmTotals *self)
{
  g_autofree char *won = sm_share_to_percent (sm_totals_ratio (self, SM_COUNT_WON, SM_COUNT_GAMES));
  double low;
  double high;

  sm_totals_find_interval (self, &low, &high);
  /* Translators: a share of games, and the range that it is likely to lie in. */
  return g_strdup_printf (_("%s (%.0f to %.0f)"), won, floor (100 * low), ceil (100 * high));
}

void
sm_sheet_add_wins (SmSheet *sheet, const SmTotals *totals)
{
  gboolean has_games = totals->counts[SM_COUNT_GAMES] > 0;
  double low = NAN;
  double high = NAN;

  if (has_games)
    sm_totals_find_interval (totals, &low, &high);
  sm_sheet_take_text (sheet, has_games ? sm_totals_describe_wins (totals) : NULL);
  sm_sheet_add_bar (sheet, low, high);
}

char *
sm_balance_row_describe (const SmBalanceRow *self, const SmReport *report)
{
  g_autofree char *won = sm_totals_describe_wins (&self->totals);
  g_autofree char *close =
      sm_share_to_percent (sm_totals_ratio (&self->totals, SM_COUNT_CLOSE, SM_COUNT_WON));
  g_autofree char *foregone = sm_share_to_percent (per_check (self, SM_COUNT_FOREGONE));
  double minutes = sm_balance_row_find_minutes (self, report);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _("Won: %s."), won);
  if (self->totals.counts[SM_COUNT_WON] > 0)
    sm_text_append_printf (
        text, " ",
        _("%s of the wins were close: in the last round, with a hero down, or with a third of the party's health."),
        close);
  sm_text_append_printf (text, "\n", _("A game has %.1f rounds and %.0f checks."),
                         per_game (self, SM_COUNT_ROUNDS), per_game (self, SM_COUNT_CHECKS));
  if (!isnan (minutes))
    sm_text_append_printf (text, " ", _("At the pace of your games, that is %.0f minutes."),
                           minutes);
  if (self->totals.counts[SM_COUNT_CHECKS] > 0)
    sm_text_append_printf (
        text, "\n",
        _("A check has %.1f dice or cards to read and %.1f decisions, and %s are foregone."),
        per_check (self, SM_COUNT_PIECES), per_check (self, SM_COUNT_DECISIONS), foregone);
  add_impossibles (self, text);
  add_sticking (text, self);
  return g_string_free (text, FALSE);
}

const char *
sm_explain_wins (void)
{
  return _(
      "The range beside a share of wins holds the computer player's true share 19 times in 20.");
}
