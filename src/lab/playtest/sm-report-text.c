#include "sm-report.h"

#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* Of the bars, in seconds. */
#define LEAST_SCALE 3.0

typedef enum
{
  TOO_LITTLE_DATA,
  USUAL,
  HIGH,
  LOW
} Luck;

static guint
count_successes (const SmPlaytest *self)
{
  return self->seen[SM_SUCCESS] + self->seen[SM_CRITICAL_SUCCESS];
}

static Luck
judge_luck (const SmPlaytest *self)
{
  if (self->n_checks < SM_ENOUGH_CHECKS)
    return TOO_LITTLE_DATA;
  return count_successes (self) > self->usual_high  ? HIGH
         : count_successes (self) < self->usual_low ? LOW
                                                    : USUAL;
}

char *
sm_playtest_title (const SmPlaytest *self)
{
  return g_strdup_printf (_("%s · %s · revision %s"), self->name,
                          _(sm_resolver_names[self->resolver]), self->revision);
}

char *
sm_playtest_describe (const SmPlaytest *self)
{
  static const char *const judgements[] = {
    N_("There is too little data to tell."),
    N_("The luck was usual."),
    N_("That is unusually many."),
    N_("That is unusually few."),
  };
  GString *text = g_string_new (NULL);

  g_string_printf (text, _("Checks: %u. Longest losing streak: %u."), self->n_checks,
                   self->losing_streak);
  if (!isnan (self->seconds_to_verdict))
    sm_text_append_printf (text, "\n", _("Median seconds to a verdict: %.1f."),
                           self->seconds_to_verdict);
  if (!isnan (self->seconds_between))
    sm_text_append_printf (text, " ", _("Between checks: %.1f."), self->seconds_between);
  for (SmOutcome outcome = 0; outcome <= SM_CRITICAL_SUCCESS; outcome++)
    if (self->seen[outcome] > 0 || self->expected[outcome] > 0)
      sm_text_append_printf (text, "\n", _("%s: %u seen, %.1f expected."),
                             sm_outcome_name (outcome), self->seen[outcome],
                             self->expected[outcome]);
  sm_text_append_printf (text, "\n", _("All successes: %u, where %u to %u is usual."),
                         count_successes (self), self->usual_low, self->usual_high);
  sm_text_append (text, " ", _(judgements[judge_luck (self)]));
  if (self->n_ratings > 0)
    sm_text_append_printf (text, "\n",
                           ngettext ("From %u rating: speed %.1f, tension %.1f, out of 5.",
                                     "From %u ratings: speed %.1f, tension %.1f, out of 5.",
                                     self->n_ratings),
                           self->n_ratings, self->speed, self->tension);
  if (self->notes->len > 0)
    sm_text_append_printf (text, "\n", _("Notes: %s"), self->notes->str);
  return g_string_free (text, FALSE);
}

static void
add_seconds (SmSheet *sheet, double seconds, double longest)
{
  sm_sheet_take_text (sheet, isnan (seconds) ? NULL : g_strdup_printf ("%.1f", seconds));
  sm_sheet_add_bar (sheet, 0, seconds / longest);
}

static char *
describe_rating (const SmPlaytest *self, double mean)
{
  return self->n_ratings > 0 ? g_strdup_printf (_("%.1f of 5"), mean) : NULL;
}

/* Whether the variant was also played with other numbers. */
static gboolean
is_revised (const SmReport *self, const SmPlaytest *playtest)
{
  const SmPlaytest *other;

  for (guint i = 0; (other = sm_report_get (self, i)) != NULL; i++)
    if (g_str_equal (other->variant, playtest->variant) &&
        !g_str_equal (other->revision, playtest->revision))
      return TRUE;
  return FALSE;
}

SmSheet *
sm_report_tabulate (const SmReport *self)
{
  const char *const lucks[] = { _("too few to tell"), _("usual"), _("unusually good"),
                                _("unusually bad") };
  SmSheet *sheet = sm_sheet_new_with_header (
      SM_STRV (_("Variant"), _("Checks"), _("Seconds to a verdict"), _("Luck"),
               _("Longest losing streak"), _("Rated speed"), _("Rated tension")));
  const SmPlaytest *playtest;
  double longest = LEAST_SCALE;

  for (guint i = 0; (playtest = sm_report_get (self, i)) != NULL; i++)
    longest = fmax (longest, playtest->seconds_to_verdict);
  for (guint i = 0; (playtest = sm_report_get (self, i)) != NULL; i++)
    {
      sm_sheet_add_text (sheet, playtest->name);
      sm_sheet_take_detail (
          sheet, g_strdup_printf (is_revised (self, playtest) ? _("%s · revision %s") : "%s",
                                  _(sm_resolver_names[playtest->resolver]), playtest->revision));
      sm_sheet_add_int (sheet, playtest->n_checks);
      add_seconds (sheet, playtest->seconds_to_verdict, longest);
      sm_sheet_add_text (sheet, lucks[judge_luck (playtest)]);
      sm_sheet_add_int (sheet, playtest->losing_streak);
      sm_sheet_take_text (sheet, describe_rating (playtest, playtest->speed));
      sm_sheet_take_text (sheet, describe_rating (playtest, playtest->tension));
    }
  return sheet;
}

static void
add_row (SmSheet *sheet, const SmPlaytest *playtest)
{
  static const char *const lucks[] = { "too-little-data", "usual", "high", "low" };

  sm_sheet_add_text (sheet, playtest->variant);
  sm_sheet_add_text (sheet, playtest->revision);
  sm_sheet_add_text (sheet, sm_resolver_ids[playtest->resolver]);
  sm_sheet_add_int (sheet, playtest->n_checks);
  sm_sheet_add_double (sheet, playtest->seconds_to_verdict);
  sm_sheet_add_double (sheet, playtest->seconds_between);
  for (guint i = 0; i < SM_N_OUTCOMES; i++)
    sm_sheet_add_int (sheet, playtest->seen[i]);
  for (guint i = 0; i < SM_N_OUTCOMES; i++)
    sm_sheet_add_double (sheet, playtest->expected[i]);
  sm_sheet_add_int (sheet, playtest->usual_low);
  sm_sheet_add_int (sheet, playtest->usual_high);
  sm_sheet_add_text (sheet, lucks[judge_luck (playtest)]);
  sm_sheet_add_int (sheet, playtest->losing_streak);
  sm_sheet_add_int (sheet, playtest->n_ratings);
  sm_sheet_add_double (sheet, playtest->speed);
  sm_sheet_add_double (sheet, playtest->tension);
  sm_sheet_add_text (sheet, playtest->notes->str);
}

static char *
format_for_people (const SmReport *self)
{
  GString *text =
      g_string_new (sm_report_get (self, 0) == NULL
                        ? _("No check has been made, so there is too little data to tell.")
                        : "");
  const SmPlaytest *playtest;

  for (guint i = 0; (playtest = sm_report_get (self, i)) != NULL; i++)
    {
      g_autofree char *title = sm_playtest_title (playtest);
      g_autofree char *description = sm_playtest_describe (playtest);

      sm_text_append_printf (text, "\n\n", "%s\n%s", title, description);
    }
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

char *
sm_report_format (const SmReport *self, SmFormat format)
{
  static const char *const columns[] = { "variant",
                                         "revision",
                                         "resolver",
                                         "checks",
                                         "seconds_to_verdict",
                                         "seconds_between",
                                         "critical_failure",
                                         "failure",
                                         "success",
                                         "critical_success",
                                         "expected_critical_failure",
                                         "expected_failure",
                                         "expected_success",
                                         "expected_critical_success",
                                         "usual_low",
                                         "usual_high",
                                         "luck",
                                         "losing_streak",
                                         "ratings",
                                         "speed",
                                         "tension",
                                         "notes",
                                         NULL };
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (columns);

  if (format == SM_FORMAT_TEXT)
    return format_for_people (self);

  for (guint i = 0; sm_report_get (self, i) != NULL; i++)
    add_row (sheet, sm_report_get (self, i));
  return sm_sheet_format (sheet, format);
}
