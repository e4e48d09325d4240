/* shipmate-cli balance: a computer player plays a mission many times under each variant. */

#include "sm-advice.h"
#include "sm-balance-charts.h"
#include "sm-balance-sheet.h"
#include "sm-cli-games.h"
#include "sm-error.h"
#include "sm-file.h"
#include "sm-picture.h"
#include "sm-ranking.h"
#include "sm-text.h"
#include "sm-topics.h"

#include <glib/gi18n.h>

static gboolean
read_variable (const SmArgs *args, SmBalancePlan *plan, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (args->vary, -1);
  g_auto (GStrv) halves = g_strsplit (valid, "=", 2);
  gboolean has_range = halves[0] != NULL && halves[1] != NULL;
  SmRange range;

  if (!has_range && (args->aim == NULL || halves[0] == NULL))
    return sm_fail (error, SM_ERROR_USAGE,
                    _("Write --vary as ID.FIELD=LOW-HIGH, such as warden.health=8-16."));
  if (!sm_variable_find (&plan->variable, plan->setup.pack, plan->setup.mission, halves[0], error))
    return FALSE;
  range = (SmRange){ plan->variable.field->min, plan->variable.field->max };
  if (has_range && !sm_args_range_in (halves[1], halves[0], range, &range, error))
    return FALSE;
  plan->low = range.first;
  plan->high = range.last;
  return TRUE;
}

/* The variant that the details, a search and a kept game are about. */
static const SmVariant *
find_subject (const SmBalancePlan *plan)
{
  return sm_balance_plan_has_variant (plan, plan->setup.pack->default_variant)
             ? plan->setup.pack->default_variant
             : plan->picked[0];
}

static gboolean
read_plan (const SmArgs *args, SmPack *pack, SmBalancePlan *plan, GError **error)
{
  if (!sm_args_plan (args, pack, plan, error) ||
      (plan->setup.mission = sm_pack_find (pack, SM_KIND_MISSION, args->mission, error)) == NULL)
    return FALSE;
  if (args->aim != NULL && plan->n_picked > 1)
    return sm_fail (error, SM_ERROR_USAGE,
                    _("--aim takes one variant. For several, use “level”."));
  plan->setup.variant = args->aim != NULL ? find_subject (plan) : NULL;
  return (args->vary == NULL && args->aim == NULL) ||
         (sm_args_require (args->vary, "--vary", error) && read_variable (args, plan, error));
}

/* Takes @text. */
static void
print_part (const char *title, char *text)
{
  g_autoptr (GString) indented = g_string_new (text);

  g_string_replace (indented, "\n", "\n  ", 0);
  if (indented->len > 0)
    g_print ("\n%s\n  %s\n", title, indented->str);
  g_free (text);
}

static double
find_aim (const SmBalancePlan *plan)
{
  return plan->aim > 0 ? plan->aim : SM_USUAL_AIM / 100.0;
}

static char *
advise (const GPtrArray *rows, const SmReport *report)
{
  g_auto (SmAdvice) advice = sm_balance_rows_advise (rows, report);

  return g_strconcat (advice.headline, ".\n", advice.reason, advice.needs_levelling ? "\n" : NULL,
                      _("“shipmate-cli level” finds numbers that make them equally hard."), NULL);
}

static void
print_for_people (const SmBalancePlan *plan, const GPtrArray *rows, const SmReport *report)
{
  g_autoptr (GPtrArray) ranked = sm_balance_rows_rank (rows, report);
  g_autofree char *title = sm_balance_plan_describe (plan);
  g_autofree char *table = sm_balance_rows_format (rows, report, SM_FORMAT_TEXT);
  g_autofree char *advice =
      plan->variable.entry != NULL
          ? sm_balance_rows_describe_nearest (rows, &plan->variable, find_aim (plan))
          : advise (rows, report);
  const SmBalanceRow *surveyed = sm_balance_rows_find (rows, plan->surveyed);

  g_print ("%s\n\n%s\n\n%s\n%s\n%s %s\n", title, advice, table, sm_explain_wins (),
           sm_explain_foregone (), sm_explain_ranking ());
  for (guint i = 0; plan->variable.entry == NULL && i < ranked->len; i++)
    print_part (((const SmBalanceRow *) ranked->pdata[i])->setup.variant->entry.name,
                sm_balance_row_describe (ranked->pdata[i], report));
  if (surveyed == NULL)
    return;
  g_print ("\n");
  g_print (_("What follows is under %s.\n"), surveyed->setup.variant->entry.name);
  for (const SmTopicFunc *topic = sm_topics; *topic != NULL; topic++)
    {
      g_autoptr (SmSheet) sheet = (*topic) (surveyed, rows);

      if (sm_sheet_count_rows (sheet) == 0)
        continue;
      g_print ("\n");
      sm_cli_put_sheet (sheet, SM_FORMAT_TEXT);
    }
}

static gboolean
save_picture (const char *path,
              const SmBalancePlan *plan,
              const GPtrArray *rows,
              const SmReport *report,
              GError **error)
{
  g_autoptr (GPtrArray) charts = g_ptr_array_new_with_free_func ((GDestroyNotify) sm_chart_free);
  g_auto (SmAdvice) advice = sm_balance_rows_advise (rows, report);

  g_ptr_array_add (charts, plan->variable.entry != NULL
                               ? sm_balance_rows_chart_values (rows, plan)
                               : sm_balance_rows_chart_aims (rows, plan, report,
                                                             advice.favourite != NULL
                                                                 ? advice.favourite->setup.variant
                                                                 : NULL));
  return sm_picture_save_charts (path, charts, error);
}

static gboolean
keep_first_game (const SmBalanceRow *row,
                 const SmBalancePlan *plan,
                 const char *path,
                 GError **error)
{
  g_autoptr (SmThreadPool) pool = sm_thread_pool_new (plan->n_threads);
  g_autoptr (SmTrial) trial = sm_trial_new (&row->setup, pool, NULL);
  g_autoptr (SmGame) played = sm_trial_record (trial, 0, error);

  return played != NULL && sm_game_save_copy (played, path, error);
}

static gboolean
check_keep (const char *path, GError **error)
{
  return path == NULL ||
         (sm_game_exists (path)
              ? sm_refuse (error, _("“%s” exists already. Give --keep another name."), path)
              : sm_file_check_writable (path, error));
}

/* The row that the answer is about. */
static const SmBalanceRow *
find_kept_row (const GPtrArray *rows, const SmBalancePlan *plan, const SmVariant *variant)
{
  return plan->variable.entry != NULL
             ? sm_balance_rows_find_nearest (rows, find_aim (plan),
                                             sm_variable_get (&plan->variable))
             : sm_balance_rows_find (rows, variant);
}

static gboolean
run (const SmArgs *args, GError **error)
{
  g_autoptr (SmPack) pack = NULL;
  g_autoptr (SmReport) report = sm_report_new ();
  GCancellable *cancellable = sm_catch_interrupt ();
  g_autoptr (SmBalance) balance = NULL;
  g_autoptr (GPtrArray) rows = NULL;
  g_autofree char *table = NULL;
  SmBalancePlan plan = { .surveyed = NULL };
  SmFormat format;

  if (!sm_args_require (args->mission, "--mission", error) ||
      !sm_args_format (args, SM_FORMAT_CSV, &format, error) ||
      (pack = sm_args_pack (args, error)) == NULL || !read_plan (args, pack, &plan, error) ||
      !sm_report_add_files (report, args->report, error) || !check_keep (args->keep, error) ||
      (args->picture != NULL && !sm_picture_check_path (args->picture, error)))
    return FALSE;
  plan.surveyed = format == SM_FORMAT_TEXT && args->vary == NULL ? find_subject (&plan) : NULL;
  balance = sm_balance_new (&plan, error);
  if (balance == NULL)
    return FALSE;

  sm_balance_run (balance, cancellable, sm_cli_put_progress);
  rows = sm_balance_list_rows (balance);
  if (format == SM_FORMAT_TEXT && rows->len > 0)
    print_for_people (&plan, rows, report);
  else
    g_print ("%s", table = sm_balance_rows_format (rows, report, format));
  if (g_cancellable_is_cancelled (cancellable))
    return sm_refuse (error, _("The run was stopped. These are the games so far."));
  if (args->picture != NULL && !save_picture (args->picture, &plan, rows, report, error))
    return FALSE;
  return args->keep == NULL || keep_first_game (find_kept_row (rows, &plan, find_subject (&plan)),
                                                &plan, args->keep, error);
}

const SmSubcommand sm_cli_balance = {
  .name = "balance",
  .summary = N_("Play a mission many times, and say which variant suits it"),
  .options =
      "pack mission party heroes variant games seed threads player enemies campaign vary aim keep report picture format",
  .examples =
      "  shipmate-cli balance --mission kittiwake\n"
      "  shipmate-cli balance --mission kittiwake --party scout,doctor --variant symbols,ticks\n"
      "  shipmate-cli balance --mission kittiwake --variant go-first --vary air.start=6-10\n",
  .run = run,
};
