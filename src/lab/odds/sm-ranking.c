#include "sm-ranking.h"

#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* A hair under 5%, so that one face of a d20 does not count. */
#define FOREGONE 0.049999

/* A variant with more of its checks foregone than this is predictable. */
#define MOST_FOREGONE 0.15

/* In pieces to read. */
#define WEIGHT_OF_A_DECISION 2

gboolean
sm_odds_are_foregone (const SmOdds *odds)
{
  return sm_odds_success (odds) < FOREGONE || sm_odds_failure (odds) < FOREGONE;
}

static gboolean
is_predictable (const SmMerit *self)
{
  return self->foregone > MOST_FOREGONE;
}

/* To the nearest half, as less than that is not felt. */
static double
find_handling (const SmMerit *self)
{
  return round (2 * (self->pieces + WEIGHT_OF_A_DECISION * self->decisions)) / 2;
}

static int
compare_merits (gconstpointer first, gconstpointer second, gpointer are_timed)
{
  const SmMerit *a = first;
  const SmMerit *b = second;
  double slower =
      are_timed != NULL ? a->seconds - b->seconds : find_handling (a) - find_handling (b);

  if (is_predictable (a) || is_predictable (b) || slower == 0)
    return (a->foregone > b->foregone) - (a->foregone < b->foregone);
  return slower > 0 ? 1 : -1;
}

void
sm_merits_rank (GArray *merits)
{
  gboolean are_timed = TRUE;

  for (guint i = 0; i < merits->len; i++)
    are_timed &= is_predictable (&g_array_index (merits, SmMerit, i)) ||
                 !isnan (g_array_index (merits, SmMerit, i).seconds);
  g_array_sort_with_data (merits, compare_merits, are_timed ? merits : NULL);
}

static char *
describe_merit (const SmMerit *self)
{
  g_autofree char *foregone = sm_share_to_percent (self->foregone);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _("%.1f dice or cards to read"), self->pieces);
  if (self->decisions >= 0.05)
    sm_text_append_printf (text, ", ", _("%.1f decisions"), self->decisions);
  if (self->seconds < 0.05)
    sm_text_append (text, ", ", _("no wait in your games"));
  else if (!isnan (self->seconds))
    sm_text_append_printf (text, ", ", _("%.1f seconds in your games"), self->seconds);
  sm_text_append_printf (text, ", ", _("%s of checks foregone"), foregone);
  return g_string_free (text, FALSE);
}

char *
sm_merits_recommend (const GArray *merits)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (merits->len, 2); i++)
    {
      const SmMerit *merit = &g_array_index (merits, SmMerit, i);
      g_autofree char *figures = describe_merit (merit);

      sm_text_append_printf (
          text, " ",
          merits->len == 1 ? _("With %s, a check has %s.")
          : i > 0          ? _("Next comes %s: %s.")
          : is_predictable (merit)
              ? _("Every variant is predictable here, and %s the least so: %s.")
              : _("%s suits both aims best, being quick and hard to foresee: %s."),
          merit->variant->entry.name, figures);
    }
  return g_string_free (text, FALSE);
}

const char *
sm_explain_comparing (void)
{
  return _(
      "This ranking takes each check by itself, with fresh heroes and full pools. Balance plays a whole mission, in which those run low: trust it where the two differ.");
}

const char *
sm_explain_ranking (void)
{
  return _(
      "A check is foregone if its chance is under 5% or over 95%. Variants with few such checks come first, the quickest of them at the top.");
}

char *
sm_share_to_percent (double share)
{
  return isnan (share)
             ? g_strdup ("–")
             : sm_odds_to_percent (&(SmOdds){ { [SM_FAILURE] = 1 - share, [SM_SUCCESS] = share } });
}
