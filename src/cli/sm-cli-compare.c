#include "sm-cli.h"

#include "sm-duel.h"
#include "sm-forecast.h"
#include "sm-json.h"
#include "sm-mechanic-odds.h"
#include "sm-picture.h"
#include "sm-profile.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

static void
print_map (const GArray *map)
{
  g_autoptr (SmSheet) sheet = sm_sheet_new (SM_GRID_SIZE + 1);

  sm_sheet_add_text (sheet, _("Target"));
  for (int target = 1; target <= SM_GRID_SIZE; target++)
    sm_sheet_add_int (sheet, target);
  for (guint i = 0; i < map->len; i++)
    {
      const SmMapRow *row = &g_array_index (map, SmMapRow, i);

      sm_sheet_add_text (sheet, row->label);
      for (int column = 0; column < SM_GRID_SIZE; column++)
        sm_sheet_take_text (sheet, sm_forecast_to_string (&row->cells[column]));
    }
  sm_cli_put_sheet (sheet, SM_FORMAT_TEXT);
}

static void
print_for_people (const SmPack *pack, const GPtrArray *profiles)
{
  g_autoptr (SmSheet) asked = sm_profiles_tabulate (profiles);

  for (guint i = 0; i < profiles->len; i++)
    {
      const SmProfile *profile = profiles->pdata[i];
      SmSummary summary = sm_survey_summarize (pack, profile->variant, NULL);
      g_autofree char *text = sm_profile_describe (profile, &summary);

      g_print ("%s\n", profile->variant->entry.name);
      print_map (profile->map);
      g_print ("%s\n\n", text);
    }
  if (sm_sheet_count_rows (asked) > 0)
    sm_cli_put_sheet (asked, SM_FORMAT_TEXT);
  g_print ("\n%s\n%s\n%s\n", sm_explain_foregone (), sm_explain_tension (),
           _("To learn which variant to use, play a mission with “shipmate-cli balance”."));
}

static double
find_rank (const GPtrArray *profiles, const SmVariant *variant)
{
  g_autoptr (GArray) merits = g_array_new (FALSE, FALSE, sizeof (SmMerit));

  for (guint i = 0; i < profiles->len; i++)
    if (!isnan (((const SmProfile *) profiles->pdata[i])->asked.success))
      g_array_append_val (merits, ((const SmProfile *) profiles->pdata[i])->asked.merit);
  sm_merits_rank (merits);
  for (guint i = 0; i < merits->len; i++)
    if (g_array_index (merits, SmMerit, i).variant == variant)
      return i + 1;
  return NAN;
}

static JsonNode *
list_results (const SmVariant *variant)
{
  g_autoptr (GPtrArray) named = sm_variant_list_named_results (variant);
  g_autoptr (JsonBuilder) builder = json_builder_begin_array (json_builder_new ());

  for (guint i = 0; i < named->len; i++)
    {
      const SmResult *result = named->pdata[i];
      SmOdds odds = sm_survey_result (result);

      json_builder_begin_object (builder);
      sm_json_add_string (builder, "name", result->name);
      sm_json_add_double (builder, "chance",
                          sm_odds_are_known (&odds) ? sm_odds_success (&odds) : NAN);
      json_builder_end_object (builder);
    }
  return json_builder_get_root (json_builder_end_array (builder));
}

static void
print_for_programs (const SmPack *pack, const GPtrArray *profiles, SmFormat format)
{
  static const char *const columns[] = { "variant",
                                         "method",
                                         "tension",
                                         "tension_in_play",
                                         "pieces",
                                         "decisions",
                                         "score_worth",
                                         "target_worth",
                                         "reason",
                                         "asked_success",
                                         "asked_foregone",
                                         "asked_tension",
                                         "asked_pieces",
                                         "asked_decisions",
                                         "asked_cost",
                                         "rank",
                                         NULL };
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (columns);

  for (guint i = 0; i < profiles->len; i++)
    {
      const SmProfile *profile = profiles->pdata[i];
      const SmVariant *variant = profile->variant;
      SmSummary summary = sm_survey_summarize (pack, variant, NULL);
      SmAsked asked = profile->asked;
      const double on_grid[] = { summary.tension,   summary.tension_in_play, summary.pieces,
                                 summary.decisions, summary.score_worth,     summary.target_worth };
      const double in_pack[] = { asked.success,
                                 asked.merit.foregone,
                                 asked.tension,
                                 asked.merit.pieces,
                                 asked.merit.decisions,
                                 asked.cost,
                                 find_rank (profiles, variant) };

      sm_sheet_add_text (sheet, variant->entry.id);
      sm_sheet_add_text (sheet, variant->entry.shape->element);
      for (guint j = 0; j < G_N_ELEMENTS (on_grid); j++)
        sm_sheet_add_double (sheet, on_grid[j]);
      sm_sheet_take_text (sheet, g_strdelimit (g_strdup (profile->findings), "\n", ' '));
      for (guint j = 0; j < G_N_ELEMENTS (in_pack); j++)
        sm_sheet_add_double (sheet, in_pack[j]);
      sm_sheet_attach (sheet, "results", list_results (variant));
    }
  sm_cli_put_sheet (sheet, format);
}

static void
add_cost (SmSheet *sheet, int cost)
{
  if (cost == SM_UNSET)
    sm_sheet_add_text (sheet, NULL);
  else
    sm_sheet_add_int (sheet, cost);
}

static gboolean
print_duels (const SmArgs *args, const SmSubject *subject, SmFormat format, GError **error)
{
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (
      SM_STRV ("variant", "means", "hit", "attacks", "defend", "hit_cost", "defend_cost"));
  g_autoptr (SmSheet) table = sm_duel_sheet_new ();
  SmPack *pack = subject->pack;
  const SmEnemyKind *enemy = sm_pack_find (pack, SM_KIND_ENEMY, args->enemy, error);
  const SmItem *weapon = enemy != NULL && args->item != NULL
                             ? sm_pack_find (pack, SM_KIND_ITEM, args->item, error)
                             : NULL;

  if (enemy == NULL || (args->item != NULL && weapon == NULL))
    return FALSE;

  for (guint i = 0; i < pack->variants.len; i++)
    {
      const SmVariant *variant = pack->variants.at[i];
      SmDuel duel;

      if (!sm_duel_fight (&duel, pack, variant, (const SmProfession *) subject->profession, weapon,
                          enemy, error))
        return FALSE;

      sm_duel_sheet_add (table, variant, &duel, NULL);
      sm_sheet_add_text (sheet, variant->entry.id);
      sm_sheet_add_text (sheet, duel.means->id);
      sm_sheet_add_double (sheet, sm_odds_success (&duel.attack.odds));
      sm_sheet_add_double (sheet, isinf (duel.expected_attacks) ? NAN : duel.expected_attacks);
      sm_sheet_add_double (sheet, sm_odds_success (&duel.defence));
      add_cost (sheet, duel.attack.cost);
      add_cost (sheet, duel.defence_cost);
    }
  sm_cli_put_sheet (format == SM_FORMAT_TEXT ? table : sheet, format);
  return TRUE;
}

static gboolean
save_picture (const char *path, const GPtrArray *profiles, GError **error)
{
  g_autoptr (GPtrArray) charts = g_ptr_array_new_with_free_func ((GDestroyNotify) sm_chart_free);

  for (guint i = 0; i < profiles->len; i++)
    g_ptr_array_add (charts, sm_profile_chart (profiles->pdata[i], NULL, SM_UNSET));
  return sm_picture_save_charts (path, charts, error);
}

static gboolean
run (const SmArgs *args, GError **error)
{
  g_auto (SmSubject) subject = { NULL };
  g_autoptr (GPtrArray) profiles =
      g_ptr_array_new_with_free_func ((GDestroyNotify) sm_profile_free);
  SmFormat format;

  if (!sm_args_format (args, SM_FORMAT_CSV, &format, error) ||
      !sm_args_subject (args, &subject, error) ||
      (args->picture != NULL && !sm_picture_check_path (args->picture, error)))
    return FALSE;
  if (args->enemy != NULL && args->picture != NULL)
    return sm_fail (error, SM_ERROR_USAGE, _("Give either %s or %s."), "--enemy", "--picture");
  if (args->enemy != NULL || args->item != NULL)
    return sm_args_require (args->enemy, "--enemy", error) &&
           sm_args_require (args->profession, "--profession", error) &&
           print_duels (args, &subject, format, error);

  for (guint i = 0; i < subject.pack->variants.len; i++)
    g_ptr_array_add (profiles, sm_profile_new (subject.pack, subject.pack->variants.at[i],
                                               (const SmProfession *) subject.profession));
  if (format == SM_FORMAT_TEXT)
    print_for_people (subject.pack, profiles);
  else
    print_for_programs (subject.pack, profiles, format);
  return args->picture == NULL || save_picture (args->picture, profiles, error);
}

const SmSubcommand sm_cli_compare = {
  .name = "compare",
  .summary = N_("Set every variant of a pack side by side"),
  .options = "pack profession enemy item picture format",
  .examples = "  shipmate-cli compare\n"
              "  shipmate-cli compare --profession scout\n"
              "  shipmate-cli compare --profession scout --enemy drone --item pistol\n",
  .run = run,
};
