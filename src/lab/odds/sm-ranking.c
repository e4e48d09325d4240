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

/* Smaller differences are not felt at a table, and may be luck. */
#define FELT_HANDLING 0.5
#define FELT_SECONDS 0.3
#define FELT_FOREGONE 0.03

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

double
sm_merit_find_handling (const SmMerit *self)
{
  return self->pieces + WEIGHT_OF_A_DECISION * self->decisions;
}

/* In steps that are felt. */
static double
find_effort (const SmMerit *self, gboolean is_timed)
{
  return is_timed ? self->seconds / FELT_SECONDS : sm_merit_find_handling (self) / FELT_HANDLING;
}

static int
compare_merits (gconstpointer first, gconstpointer second)
{
  const SmMerit *a = first;
  const SmMerit *b = second;
  gboolean is_timed = !isnan (a->seconds + b->seconds);
  double slower = round (find_effort (a, is_timed)) - round (find_effort (b, is_timed));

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
  for (guint i = 0; !are_timed && i < merits->len; i++)
    g_array_index (merits, SmMerit, i).seconds = NAN;
  g_array_sort (merits, compare_merits);
}

static gboolean
has_choice (const SmMerit *self)
{
  return self->decisions >= 0.25;
}

char *
sm_merit_describe_effort (const SmMerit *self)
{
  if (!isnan (self->seconds))
    return g_strdup_printf (_("%.1f seconds"), self->seconds);
  if (has_choice (self) && self->pieces < 0.05)
    return g_strdup (_("a choice"));
  return g_strdup_printf (has_choice (self) ? _("%.1f and a choice") : "%.1f", self->pieces);
}

/* What a check "has". */
static char *
phrase_effort (const SmMerit *self, gboolean is_timed)
{
  if (is_timed)
    return g_strdup_printf (_("a wait of %.1f seconds in your games"), self->seconds);
  if (fabs (self->pieces - 1) < 0.05)
    return g_strdup (has_choice (self) ? _("one die or card to read and a choice")
                                       : _("one die or card to read"));
  return g_strdup_printf (has_choice (self) ? _("%.1f dice or cards to read and a choice")
                                            : _("%.1f dice or cards to read"),
                          self->pieces);
}

static char *
describe_runner_up (const SmMerit *self, const SmMerit *best)
{
  gboolean is_timed = !isnan (self->seconds + best->seconds);
  double slower = find_effort (self, is_timed) - find_effort (best, is_timed);
  double duller = (self->foregone - best->foregone) / FELT_FOREGONE;
  g_autofree char *effort = phrase_effort (self, is_timed);
  g_autofree char *foregone = sm_share_to_percent (self->foregone);
  const char *name = self->variant->entry.name;

  if (fabs (slower) < 1 && fabs (duller) < 1)
    return g_strdup_printf (
        _("The runner-up, %s, is as good: the difference is too small to feel."), name);
  return g_strdup_printf (
      slower <= -1 ? _("The runner-up, %s, is quicker, with %s, but %s are foregone.")
      : duller <= -1
          ? _("The runner-up, %s, has %s, but is harder to foresee, with %s foregone.")
          : _("The runner-up, %s, does nothing better: it has %s, and %s are foregone."),
      name, effort, foregone);
}

char *
sm_merits_explain (const GArray *merits)
{
  const SmMerit *best = &g_array_index (merits, SmMerit, 0);
  g_autofree char *effort = phrase_effort (best, !isnan (best->seconds));
  g_autofree char *foregone = sm_share_to_percent (best->foregone);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _("A check has %s, and %s of checks are foregone."), effort, foregone);
  if (merits->len > 1 && is_predictable (best))
    sm_text_append (text, " ", _("That is predictable, but no other variant is less so."));
  if (merits->len > 1)
    sm_text_take (text, " ", describe_runner_up (best + 1, best));
  return g_string_free (text, FALSE);
}

const char *
sm_explain_foregone (void)
{
  return _("A check is foregone if its chance is under 5% or over 95%.");
}

const char *
sm_explain_ranking (void)
{
  return _("Variants with few foregone checks come first, the quickest of them at the top.");
}

char *
sm_share_to_percent (double share)
{
  return isnan (share)
             ? g_strdup ("–")
             : sm_odds_to_percent (&(SmOdds){ { [SM_FAILURE] = 1 - share, [SM_SUCCESS] = share } });
}
