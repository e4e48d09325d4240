#include "sm-balance-sheet.h"

#include "sm-advice.h"
#include "sm-json.h"
#include "sm-ranking.h"
#include "sm-route.h"
#include "sm-text.h"
#include "sm-topics.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct
{
  const char *name;
  SmCount count;
  int per; /* an SmCount, or SM_UNSET for the count itself */
} figures[] = {
  { "games", SM_COUNT_GAMES, SM_UNSET },
  { "won", SM_COUNT_WON, SM_UNSET },
  { "lost", SM_COUNT_LOST, SM_UNSET },
  { "unfinished", SM_COUNT_UNFINISHED, SM_UNSET },
  { "rounds", SM_COUNT_ROUNDS, SM_COUNT_GAMES },
  { "steps", SM_COUNT_STEPS, SM_COUNT_GAMES },
  { "checks", SM_COUNT_CHECKS, SM_COUNT_GAMES },
  { "close", SM_COUNT_CLOSE, SM_UNSET },
  { "pieces", SM_COUNT_PIECES, SM_COUNT_CHECKS },
  { "decisions", SM_COUNT_DECISIONS, SM_COUNT_CHECKS },
  { "foregone", SM_COUNT_FOREGONE, SM_COUNT_CHECKS },
};

static void
add_variant_row (SmSheet *sheet, const SmBalanceRow *row, const SmReport *report)
{
  SmMerit merit = sm_balance_row_find_merit (row, report);

  sm_sheet_add_text (sheet, row->setup.variant->entry.name);
  if (row->changes != NULL)
    sm_sheet_take_detail (sheet,
                          g_strjoin (" ", *row->changes != '\0' ? row->changes : _("As designed."),
                                     row->snag, NULL));
  sm_sheet_add_wins (sheet, &row->totals);
  sm_sheet_take_text (sheet, isnan (merit.pieces) ? NULL : sm_merit_describe_effort (&merit));
  sm_sheet_take_text (sheet, sm_share_to_percent (merit.foregone));
}

static void
add_value_row (SmSheet *sheet, const SmBalanceRow *row)
{
  const SmTotals *totals = &row->totals;

  sm_sheet_take_text (sheet,
                      g_strdup_printf ("%s, %d", row->setup.variant->entry.name, row->value));
  sm_sheet_add_wins (sheet, totals);
  sm_sheet_take_text (sheet,
                      sm_share_to_percent (sm_totals_ratio (totals, SM_COUNT_CLOSE, SM_COUNT_WON)));
  sm_sheet_take_text (
      sheet, g_strdup_printf ("%.1f", sm_totals_ratio (totals, SM_COUNT_ROUNDS, SM_COUNT_GAMES)));
}

static gboolean
has_values (const GPtrArray *rows)
{
  return rows->len > 0 && ((const SmBalanceRow *) rows->pdata[0])->value != SM_UNSET;
}

SmSheet *
sm_balance_rows_tabulate (const GPtrArray *ranked, const SmReport *report)
{
  SmSheet *sheet = sm_sheet_new_with_header (SM_STRV (
      _("Variant"), _("Games won"), has_values (ranked) ? _("Close wins") : _("To read"),
      has_values (ranked) ? _("Rounds") : _("Foregone")));

  for (guint i = 0; i < ranked->len; i++)
    if (has_values (ranked))
      add_value_row (sheet, ranked->pdata[i]);
    else
      add_variant_row (sheet, ranked->pdata[i], report);
  return sheet;
}

static JsonNode *
list_scenes (const SmBalanceRow *row)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_array (json_builder_new ());
  g_autoptr (GArray) route = sm_route_list (row);

  for (const SmStop *stop = (SmStop *) route->data; stop < (SmStop *) route->data + route->len;
       stop++)
    {
      json_builder_begin_object (builder);
      sm_json_add_id (builder, "mission", stop->scene->entry.parent);
      sm_json_add_id (builder, "scene", stop->scene);
      sm_json_add_int (builder, "arrived", stop->arrived);
      sm_json_add_int (builder, "lost", stop->lost);
      sm_json_add_int (builder, "unfinished", stop->stuck);
      json_builder_end_object (builder);
    }
  return json_builder_get_root (json_builder_end_array (builder));
}

static JsonNode *
list_professions (const SmBalanceRow *row)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  for (guint i = 0; i < row->setup.pack->professions.len; i++)
    {
      const SmEntry *profession = row->setup.pack->professions.at[i];

      sm_json_begin_object (builder, profession->id);
      sm_json_add_int (builder, "games",
                       sm_totals_count (&row->totals, SM_MARK_SEATED, profession));
      sm_json_add_int (builder, "won", sm_totals_count (&row->totals, SM_MARK_WON, profession));
      json_builder_end_object (builder);
    }
  return json_builder_get_root (json_builder_end_object (builder));
}

static JsonNode *
list_unused (const SmBalanceRow *row)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_array (json_builder_new ());
  g_autoptr (GPtrArray) unused = sm_balance_row_list_unused (row);

  for (guint i = 0; i < unused->len; i++)
    {
      const SmEntry *entry = unused->pdata[i];
      g_autofree char *name =
          entry->parent != NULL
              ? g_strdup_printf ("%s option %u", entry->parent->id, entry->index + 1)
              : g_strdup_printf ("%s %s", entry->shape->element, entry->id);

      sm_json_add_string (builder, NULL, name);
    }
  return json_builder_get_root (json_builder_end_array (builder));
}

static void
add_row_for_programs (SmSheet *sheet, const SmBalanceRow *row, guint rank, const SmReport *report)
{
  double low;
  double high;

  sm_totals_find_interval (&row->totals, &low, &high);
  sm_sheet_add_text (sheet, row->setup.mission->entry.id);
  sm_sheet_add_text (sheet, row->setup.variant->entry.id);
  if (row->value != SM_UNSET)
    sm_sheet_add_int (sheet, row->value);
  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    if (figures[i].per == SM_UNSET)
      sm_sheet_add_int (sheet, (gint64) row->totals.counts[figures[i].count]);
    else
      sm_sheet_add_double (
          sheet, sm_totals_ratio (&row->totals, figures[i].count, (SmCount) figures[i].per));
  sm_sheet_add_double (sheet, low);
  sm_sheet_add_double (sheet, high);
  sm_sheet_add_double (sheet, sm_balance_row_find_minutes (row, report));
  sm_sheet_add_double (sheet, row->value == SM_UNSET ? (double) rank + 1 : NAN);
  if (row->value != SM_UNSET)
    sm_sheet_add_double (sheet, row->fitted);

  sm_sheet_attach (sheet, "scenes", list_scenes (row));
  sm_sheet_attach (sheet, "professions", list_professions (row));
  sm_sheet_attach (sheet, "unused", list_unused (row));
}

static SmSheet *
start_sheet (gboolean is_varied)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  g_strv_builder_add_many (builder, "mission", "variant", is_varied ? "value" : NULL, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    g_strv_builder_add (builder, figures[i].name);
  g_strv_builder_add_many (builder, "won_low", "won_high", "minutes", "rank",
                           is_varied ? "won_fitted" : NULL, NULL);
  names = g_strv_builder_end (builder);
  return sm_sheet_new_with_header ((const char *const *) names);
}

char *
sm_balance_rows_format (const GPtrArray *rows, const SmReport *report, SmFormat format)
{
  g_autoptr (GPtrArray) ranked = sm_balance_rows_rank (rows, report);
  g_autoptr (SmSheet) sheet = format == SM_FORMAT_TEXT ? sm_balance_rows_tabulate (ranked, report)
                                                       : start_sheet (has_values (rows));
  guint rank;

  for (guint i = 0; format != SM_FORMAT_TEXT && i < rows->len; i++)
    if (g_ptr_array_find (ranked, rows->pdata[i], &rank))
      add_row_for_programs (sheet, rows->pdata[i], rank, report);
  return sm_sheet_format (sheet, format);
}
