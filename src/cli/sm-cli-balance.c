/* shipmate-cli balance: a computer player plays a mission many times under each variant. */

#include "sm-advice.h"
#include "sm-balance-sheet.h"
#include "sm-cli.h"
#include "sm-error.h"
#include "sm-file.h"
#include "sm-ranking.h"
#include "sm-route.h"
#include "sm-text.h"
#include "sm-topics.h"

#include <glib/gi18n.h>
#include <signal.h>

enum
{
  MOST_THREADS = 256
};

static volatile sig_atomic_t is_interrupted;
static GCancellable *interruption;

static gboolean
read_party (const SmArgs *args, SmSetup *setup, GError **error)
{
  g_autofree char *party = args->party != NULL ? g_utf8_make_valid (args->party, -1) : NULL;
  g_auto (GStrv) words = party != NULL ? g_strsplit_set (party, ",;", -1) : NULL;
  int n_heroes = SM_USUAL_PARTY;

  if (args->party != NULL && args->heroes != NULL)
    return sm_fail (error, SM_ERROR_USAGE, _("Give either %s or %s."), "--party", "--heroes");
  if (!sm_args_number (args->heroes, "--heroes", 1, SM_MAX_HEROES, &n_heroes, error))
    return FALSE;
  setup->n_heroes = words != NULL ? 0 : (guint) n_heroes;
  for (guint i = 0; words != NULL && words[i] != NULL; i++)
    {
      if (sm_text_is_blank (words[i]))
        continue;
      if (setup->n_heroes == SM_MAX_HEROES)
        return sm_refuse (error, _("The limit is %d heroes."), SM_MAX_HEROES);
      setup->party[setup->n_heroes] =
          sm_pack_find (setup->pack, SM_KIND_PROFESSION, words[i], error);
      if (setup->party[setup->n_heroes++] == NULL)
        return FALSE;
    }
  return setup->n_heroes > 0 ||
         sm_fail (error, SM_ERROR_USAGE,
                  _("--party needs professions, with commas between them."));
}

static gboolean
read_variable (const SmArgs *args, SmPlan *plan, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (args->vary, -1);
  g_auto (GStrv) halves = g_strsplit (valid, "=", 2);
  gboolean has_range = halves[0] != NULL && halves[1] != NULL;
  SmRange range;
  int aim = 0;

  if (!has_range && (args->aim == NULL || halves[0] == NULL))
    return sm_fail (error, SM_ERROR_USAGE,
                    _("Write --vary as ID.FIELD=LOW-HIGH, such as warden.health=8-16."));
  if (!sm_variable_find (&plan->variable, plan->setup.pack, plan->setup.mission, halves[0],
                         error) ||
      !sm_args_number (args->aim, "--aim", 1, 99, &aim, error))
    return FALSE;
  range = (SmRange){ plan->variable.field->min, plan->variable.field->max };
  if (has_range && !sm_args_range_in (halves[1], halves[0], range, &range, error))
    return FALSE;
  plan->low = range.first;
  plan->high = range.last;
  plan->aim = aim / 100.0;
  return TRUE;
}

static gboolean
read_plan (const SmArgs *args, const SmSubject *subject, SmPlan *plan, GError **error)
{
  SmSetup *setup = &plan->setup;
  int n_games = SM_USUAL_GAMES;
  int n_threads = (int) MIN (g_get_num_processors (), MOST_THREADS);
  int mode;

  *setup =
      (SmSetup){ subject->pack, sm_pack_find (subject->pack, SM_KIND_MISSION, args->mission, error),
                 .follows_campaign = args->campaign };
  setup->variant = args->variant != NULL || args->aim != NULL ? subject->variant : NULL;
  if (setup->mission == NULL || !read_party (args, setup, error) ||
      !sm_args_seed (args, &setup->seed, error) ||
      !sm_args_keyword (args->player, "--player",
                        (const char *const[]){ "careful", "careless", NULL }, &setup->is_careless,
                        error) ||
      !sm_args_keyword (args->enemies, "--enemies", sm_enemy_mode_ids, &mode, error) ||
      !sm_args_number (args->games, "--games", 1, SM_MAX_GAMES, &n_games, error) ||
      !sm_args_number (args->threads, "--threads", 1, MOST_THREADS, &n_threads, error))
    return FALSE;
  setup->enemy_mode = (SmEnemyMode) mode;
  plan->n_games = (guint) n_games;
  plan->n_threads = (guint) n_threads;
  return (args->vary == NULL && args->aim == NULL) ||
         (sm_args_require (args->vary, "--vary", error) && read_variable (args, plan, error));
}

static gboolean
read_report (const SmArgs *args, SmReport *report, GError **error)
{
  for (guint i = 0; args->report != NULL && args->report[i] != NULL; i++)
    {
      g_autoptr (SmGame) game = sm_game_open (args->report[i], error);

      if (game == NULL || !sm_report_add_game (report, game, error))
        return FALSE;
    }
  return TRUE;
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

static char *
describe_route (const SmBalanceRow *row)
{
  g_autoptr (GArray) route = sm_route_list (row);
  GString *text = g_string_new (NULL);

  for (const SmStop *stop = (SmStop *) route->data; stop < (SmStop *) route->data + route->len;
       stop++)
    {
      g_autofree char *counts = sm_stop_describe (stop);
      g_autofree char *ways = sm_stop_describe_ways (stop, route, row);

      sm_text_append_printf (text, "\n", *ways != '\0' ? "%2u  %s: %s; %s" : "%2u  %s: %s",
                             stop->level + 1, stop->scene->entry.name, counts, ways);
    }
  return g_string_free (text, FALSE);
}

static double
find_aim (const SmPlan *plan)
{
  return plan->aim > 0 ? plan->aim : SM_USUAL_AIM / 100.0;
}

static void
print_for_people (const SmPlan *plan, const GPtrArray *rows, const SmReport *report)
{
  g_autoptr (GPtrArray) ranked = sm_balance_rows_rank (rows, report);
  g_autofree char *title = sm_plan_describe (plan);
  g_autofree char *table = sm_balance_rows_format (rows, report, SM_FORMAT_TEXT);
  g_autofree char *advice =
      plan->variable.entry != NULL
          ? sm_balance_rows_describe_nearest (rows, &plan->variable, find_aim (plan))
          : sm_balance_rows_recommend (rows, report);
  const SmBalanceRow *surveyed = sm_balance_rows_find (rows, plan->surveyed);

  g_print ("%s\n\n%s\n\n%s\n%s\n%s\n", title, advice, table, sm_explain_wins (),
           sm_explain_ranking ());
  for (guint i = 0; plan->variable.entry == NULL && i < ranked->len; i++)
    print_part (((const SmBalanceRow *) ranked->pdata[i])->setup.variant->entry.name,
                sm_balance_row_describe (ranked->pdata[i], report));
  if (surveyed == NULL)
    return;
  g_print ("\n");
  g_print (_("What follows is under %s.\n"), surveyed->setup.variant->entry.name);
  print_part (_("Where games are lost"), describe_route (surveyed));
  for (const SmTopic *topic = sm_topics; topic->title != NULL; topic++)
    print_part (_(topic->title), topic->describe (surveyed, rows));
}

static void
on_interrupt (int number)
{
  is_interrupted = TRUE;
  (void) signal (number, SIG_DFL);
}

static void
on_progress (double fraction)
{
  sm_print_progress (fraction);
  if (is_interrupted)
    g_cancellable_cancel (interruption);
}

static gboolean
keep_first_game (const SmBalanceRow *row, const SmPlan *plan, const char *path, GError **error)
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
find_kept_row (const GPtrArray *rows, const SmPlan *plan, const SmVariant *variant)
{
  return plan->variable.entry != NULL
             ? sm_balance_rows_find_nearest (rows, find_aim (plan),
                                             sm_variable_get (&plan->variable))
             : sm_balance_rows_find (rows, variant);
}

static gboolean
run (const SmArgs *args, GError **error)
{
  g_auto (SmSubject) subject = { NULL };
  g_autoptr (SmReport) report = sm_report_new ();
  g_autoptr (GCancellable) cancellable = interruption = g_cancellable_new ();
  g_autoptr (SmBalance) balance = NULL;
  g_autoptr (GPtrArray) rows = NULL;
  g_autofree char *table = NULL;
  SmPlan plan = { .surveyed = NULL };
  SmFormat format;

  if (!sm_args_require (args->mission, "--mission", error) ||
      !sm_args_format (args, SM_FORMAT_CSV, &format, error) ||
      !sm_args_subject (args, &subject, error) || !read_plan (args, &subject, &plan, error) ||
      !read_report (args, report, error) || !check_keep (args->keep, error))
    return FALSE;
  plan.surveyed = format == SM_FORMAT_TEXT && args->vary == NULL ? subject.variant : NULL;
  balance = sm_balance_new (&plan, error);
  if (balance == NULL)
    return FALSE;

  (void) signal (SIGINT, on_interrupt);
  sm_balance_run (balance, cancellable, on_progress);
  (void) signal (SIGINT, SIG_DFL);
  rows = sm_balance_list_rows (balance);
  if (format == SM_FORMAT_TEXT)
    print_for_people (&plan, rows, report);
  else
    g_print ("%s", table = sm_balance_rows_format (rows, report, format));
  if (is_interrupted)
    return sm_refuse (error, _("The run was stopped. These are the games so far."));
  return args->keep == NULL ||
         keep_first_game (find_kept_row (rows, &plan, subject.variant), &plan, args->keep, error);
}

const SmSubcommand sm_cli_balance = {
  .name = "balance",
  .summary = N_("Play a mission many times, and say which variant suits it"),
  .options =
      "pack mission party heroes variant games seed threads player enemies campaign vary aim keep report format",
  .examples =
      "  shipmate-cli balance --mission kittiwake\n"
      "  shipmate-cli balance --mission kittiwake --party scout,doctor --variant ticks\n"
      "  shipmate-cli balance --mission kittiwake --variant go-first --vary air.start=6-10\n",
  .run = run,
};
