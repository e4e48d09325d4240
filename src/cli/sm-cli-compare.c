#include "sm-cli.h"

#include "sm-demands.h"
#include "sm-duel.h"
#include "sm-findings.h"
#include "sm-forecast.h"
#include "sm-survey.h"

#include "sm-json.h"
#include "sm-mechanic-odds.h"
#include <glib/gi18n.h>
#include <math.h>

static void
print_map (const SmSubject *subject, const SmVariant *variant)
{
  g_autoptr (GArray) map =
      sm_survey_map (subject->pack, variant, (const SmProfession *) subject->profession);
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
  sm_print_sheet (sheet, SM_FORMAT_TEXT);
}

static SmAsked
measure (const SmSubject *subject, const SmVariant *variant)
{
  return sm_demands_measure (
      &(SmDemands){
          subject->pack, variant,
          .professions =
              (const SmProfession *[]){ (const SmProfession *) subject->profession, NULL } },
      NULL);
}

static void
print_ranking (const SmSubject *subject)
{
  g_autoptr (GArray) merits =
      sm_demands_rank (subject->pack, (const SmProfession *) subject->profession);
  g_autofree char *recommendation = sm_merits_recommend (merits);
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (
      (const char *const[]){ _("On the checks that this pack asks"), _("Succeed"), _("Foregone"),
                             _("Tension"), _("To read"), _("Decisions"), NULL });

  for (guint i = 0; i < merits->len; i++)
    {
      SmAsked asked = measure (subject, g_array_index (merits, SmMerit, i).variant);

      sm_sheet_take_text (sheet,
                          g_strdup_printf ("%u. %s", i + 1, asked.merit.variant->entry.name));
      sm_sheet_take_text (sheet, sm_share_to_percent (asked.success));
      sm_sheet_take_text (sheet, sm_share_to_percent (asked.merit.foregone));
      sm_sheet_take_text (sheet, g_strdup_printf ("%.2f", asked.tension));
      sm_sheet_take_text (sheet, g_strdup_printf ("%.1f", asked.merit.pieces));
      sm_sheet_take_text (sheet, g_strdup_printf ("%.1f", asked.merit.decisions));
    }
  if (merits->len == 0)
    return;
  sm_print_sheet (sheet, SM_FORMAT_TEXT);
  g_print ("\n%s\n\n%s\n%s\n", recommendation, sm_explain_comparing (), sm_explain_ranking ());
}

static void
print_for_people (const SmSubject *subject)
{
  for (guint i = 0; i < subject->pack->variants.len; i++)
    {
      const SmVariant *variant = subject->pack->variants.at[i];
      SmSummary summary = sm_survey_summarize (subject->pack, variant);
      SmAsked asked;
      g_autofree char *text = sm_variant_review (
          subject->pack, variant, (const SmProfession *) subject->profession, &summary, &asked);

      g_print ("%s\n", variant->entry.name);
      print_map (subject, variant);
      g_print ("%s\n\n", text);
    }
  print_ranking (subject);
  g_print ("%s\n", sm_explain_tension ());
}

static double
find_rank (const GArray *merits, const SmVariant *variant)
{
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
print_for_programs (const SmSubject *subject, SmFormat format)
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
  const SmProfession *profession = (const SmProfession *) subject->profession;
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (columns);
  g_autoptr (GArray) merits = sm_demands_rank (subject->pack, profession);

  for (guint i = 0; i < subject->pack->variants.len; i++)
    {
      const SmVariant *variant = subject->pack->variants.at[i];
      SmSummary summary = sm_survey_summarize (subject->pack, variant);
      SmAsked asked = measure (subject, variant);
      const double on_grid[] = { summary.tension,   summary.tension_in_play, summary.pieces,
                                 summary.decisions, summary.score_worth,     summary.target_worth };
      const double in_pack[] = { asked.success,
                                 asked.merit.foregone,
                                 asked.tension,
                                 asked.merit.pieces,
                                 asked.merit.decisions,
                                 asked.cost,
                                 find_rank (merits, variant) };

      sm_sheet_add_text (sheet, variant->entry.id);
      sm_sheet_add_text (sheet, variant->entry.shape->element);
      for (guint j = 0; j < G_N_ELEMENTS (on_grid); j++)
        sm_sheet_add_double (sheet, on_grid[j]);
      sm_sheet_take_text (
          sheet,
          g_strdelimit (sm_findings_describe (subject->pack, variant, profession), "\n", ' '));
      for (guint j = 0; j < G_N_ELEMENTS (in_pack); j++)
        sm_sheet_add_double (sheet, in_pack[j]);
      sm_sheet_attach (sheet, "results", list_results (variant));
    }
  sm_print_sheet (sheet, format);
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
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header ((const char *const[]){
      "variant", "means", "hit", "attacks", "defend", "hit_cost", "defend_cost", NULL });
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
      g_autofree char *description = NULL;
      SmDuel duel;

      if (!sm_duel_fight (&duel, pack, variant, (const SmProfession *) subject->profession, weapon,
                          enemy, error))
        return FALSE;

      description = sm_duel_describe (&duel);
      if (format == SM_FORMAT_TEXT)
        g_print ("%s (%s)\n  %s\n", variant->entry.name, duel.means->name, description);
      sm_sheet_add_text (sheet, variant->entry.id);
      sm_sheet_add_text (sheet, duel.means->id);
      sm_sheet_add_double (sheet, sm_odds_success (&duel.attack.odds));
      sm_sheet_add_double (sheet, isinf (duel.expected_attacks) ? NAN : duel.expected_attacks);
      sm_sheet_add_double (sheet, sm_odds_success (&duel.defence));
      add_cost (sheet, duel.attack.cost);
      add_cost (sheet, duel.defence_cost);
    }
  if (format != SM_FORMAT_TEXT)
    sm_print_sheet (sheet, format);
  return TRUE;
}

static gboolean
run (const SmArgs *args, GError **error)
{
  g_auto (SmSubject) subject = { NULL };
  SmFormat format;

  if (!sm_args_format (args, SM_FORMAT_CSV, &format, error) ||
      !sm_args_subject (args, &subject, error))
    return FALSE;
  if (args->enemy != NULL || args->item != NULL)
    return sm_args_require (args->enemy, "--enemy", error) &&
           sm_args_require (args->profession, "--profession", error) &&
           print_duels (args, &subject, format, error);

  if (format == SM_FORMAT_TEXT)
    print_for_people (&subject);
  else
    print_for_programs (&subject, format);
  return TRUE;
}

const SmSubcommand sm_cli_compare = {
  .name = "compare",
  .summary = N_("Set every variant of a pack side by side"),
  .options = "pack profession enemy item format",
  .examples = "  shipmate-cli compare\n"
              "  shipmate-cli compare --profession scout\n"
              "  shipmate-cli compare --profession scout --enemy drone --item pistol\n",
  .run = run,
};
