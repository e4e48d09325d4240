#include "sm-cli.h"

#include "sm-duel.h"
#include "sm-findings.h"
#include "sm-forecast.h"
#include "sm-survey.h"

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

static void
print_for_people (const SmSubject *subject)
{
  const char *const headings[] = { _("Variant"),   _("Tension"),  _("In play"),   _("Pieces"),
                                   _("Decisions"), _("+1 score"), _("+1 target"), NULL };
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (headings);

  for (guint i = 0; i < subject->pack->variants.len; i++)
    {
      const SmVariant *variant = subject->pack->variants.at[i];
      SmSummary summary = sm_survey_summarize (subject->pack, variant);
      g_autofree char *findings = sm_findings_describe (subject->pack, variant);

      g_print ("%s\n", variant->entry.name);
      print_map (subject, variant);
      g_print ("%s%s\n", findings, *findings != '\0' ? "\n" : "");

      sm_sheet_add_text (sheet, variant->entry.name);
      sm_sheet_take_text (sheet, g_strdup_printf ("%.2f", summary.tension));
      sm_sheet_take_text (sheet, isnan (summary.tension_in_play)
                                     ? NULL
                                     : g_strdup_printf ("%.2f", summary.tension_in_play));
      sm_sheet_take_text (sheet, g_strdup_printf ("%.1f", summary.pieces));
      sm_sheet_take_text (sheet, g_strdup_printf ("%.1f", summary.decisions));
      sm_sheet_take_text (sheet, g_strdup_printf ("%+.0f%%", 100 * summary.score_worth));
      sm_sheet_take_text (sheet, g_strdup_printf ("%+.0f%%", 100 * summary.target_worth));
    }
  sm_print_sheet (sheet, SM_FORMAT_TEXT);
  g_print ("\n%s\n%s\n", sm_explain_tension (),
           _("In play, the table counts the discards. Pieces and decisions are for each check."));
}

static void
print_for_programs (SmPack *pack, SmFormat format)
{
  static const char *const columns[] = { "variant", "method",    "tension",     "tension_in_play",
                                         "pieces",  "decisions", "score_worth", "target_worth",
                                         "reason",  NULL };
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (columns);

  for (guint i = 0; i < pack->variants.len; i++)
    {
      const SmVariant *variant = pack->variants.at[i];
      SmSummary summary = sm_survey_summarize (pack, variant);
      const double figures[] = { summary.tension,   summary.tension_in_play, summary.pieces,
                                 summary.decisions, summary.score_worth,     summary.target_worth };

      sm_sheet_add_text (sheet, variant->entry.id);
      sm_sheet_add_text (sheet, variant->entry.shape->element);
      for (guint j = 0; j < G_N_ELEMENTS (figures); j++)
        sm_sheet_add_double (sheet, figures[j]);
      sm_sheet_take_text (sheet, g_strdelimit (sm_findings_describe (pack, variant), "\n", ' '));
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
    print_for_programs (subject.pack, format);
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
