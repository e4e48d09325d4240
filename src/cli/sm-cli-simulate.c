#include "sm-cli.h"

#include "sm-attempt.h"
#include "sm-json.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  BATCH = 1 << 16,
  DEFAULT_TRIALS = 100000,
  QUIET_MICROSECONDS = 200000
};

static void
simulate (const SmVariant *variant,
          const SmCheck *check,
          guint64 seed,
          guint64 trials,
          guint64 counts[SM_N_OUTCOMES])
{
  gint64 last_drawn = g_get_monotonic_time ();
  SmRandom random;
  SmPile cards;
  SmPile *pile;

  sm_random_init (&random, seed);
  pile = sm_variant_deal (variant, &cards, &random);

  for (guint64 done = 0; done < trials; done += BATCH)
    {
      if (g_get_monotonic_time () - last_drawn > QUIET_MICROSECONDS)
        {
          last_drawn = g_get_monotonic_time ();
          sm_cli_put_progress ((double) done / (double) trials);
        }
      sm_simulate (variant, check, &random, pile, MIN (trials - done, BATCH), counts);
    }
  sm_cli_put_progress (1);
}

static void
print_json (guint64 trials, const guint64 *counts)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  sm_json_add_int (builder, "trials", (gint64) trials);
  sm_json_begin_object (builder, "counts");
  for (guint i = 0; i < SM_N_OUTCOMES; i++)
    sm_json_add_int (builder, sm_outcome_ids[i], (gint64) counts[i]);
  json_builder_end_object (json_builder_end_object (builder));
  sm_cli_put_line (sm_json_to_text (builder));
}

static void
print_table (guint64 trials, const guint64 *counts, SmOdds odds, SmFormat format)
{
  const char *const headings[] = { _("Outcome"), _("Count"), _("Seen"), _("Fresh odds"), NULL };
  const char *const columns[] = { "outcome", "count", "share", "odds", NULL };
  gboolean for_people = format == SM_FORMAT_TEXT;
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (for_people ? headings : columns);

  for (SmOutcome outcome = 0; outcome <= SM_CRITICAL_SUCCESS; outcome++)
    {
      const double shares[] = { (double) counts[outcome] / (double) trials,
                                sm_odds_are_known (&odds) ? odds.of[outcome] : NAN };

      sm_sheet_add_text (sheet, for_people ? sm_outcome_name (outcome) : sm_outcome_ids[outcome]);
      sm_sheet_add_int (sheet, (gint64) counts[outcome]);
      for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
        if (for_people)
          sm_sheet_take_text (sheet, isnan (shares[i])
                                         ? g_strdup ("–")
                                         : g_strdup_printf ("%.2f%%", 100 * shares[i]));
        else
          sm_sheet_add_double (sheet, shares[i]);
    }
  sm_cli_put_sheet (sheet, format);
}

static gboolean
run (const SmArgs *args, GError **error)
{
  g_auto (SmSubject) subject = { NULL };
  guint64 counts[SM_N_OUTCOMES] = { 0 };
  guint64 trials = DEFAULT_TRIALS;
  SmFormat format;
  SmCheck check;
  guint64 seed;

  if (args->trials != NULL &&
      !g_ascii_string_to_unsigned (args->trials, 10, 1, G_MAXINT64, &trials, NULL))
    return sm_fail (error, SM_ERROR_USAGE,
                    _("--trials must be a whole number from 1 up, not “%s”."), args->trials);
  if (!sm_args_format (args, SM_FORMAT_CSV, &format, error) || !sm_args_seed (args, &seed, error) ||
      !sm_args_subject (args, &subject, error) || !sm_args_check (args, &subject, &check, error))
    return FALSE;

  simulate (subject.variant, &check, seed, trials, counts);
  if (format == SM_FORMAT_JSON)
    print_json (trials, counts);
  else
    print_table (trials, counts, sm_variant_odds (subject.variant, &check, NULL), format);
  return TRUE;
}

const SmSubcommand sm_cli_simulate = {
  .name = "simulate",
  .summary = N_("Play many checks, the deck running on, and count the outcomes"),
  .options = "pack variant score target profession attribute dc spend trials seed format",
  .examples = "  shipmate-cli simulate --variant ticks --score 3 --target 2 --trials 1000000\n",
  .run = run,
};
