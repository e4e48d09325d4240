#include "sm-topics.h"

#include "sm-advice.h"
#include "sm-phrase.h"
#include "sm-route.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  FEWEST_OFFERS = 20,
  HARDLY_EVER = 50 /* once in so many games */
};

#define NEW_SHEET(...) sm_sheet_new_with_header (SM_STRV (__VA_ARGS__))

static void
add_games (SmSheet *sheet, guint count, const SmBalanceRow *row)
{
  sm_sheet_add_text (sheet, SM_NUMBER ((int) count));
  sm_sheet_add_bar (sheet, 0, count / (double) row->totals.counts[SM_COUNT_GAMES]);
}

static SmSheet *
tabulate_scenes (const SmBalanceRow *row, const GPtrArray *rows)
{
  SmSheet *sheet = NEW_SHEET (_("Where games are lost"), _("Arrive"), _("Lost here"));
  g_autoptr (GArray) route = sm_route_list (row);

  for (guint i = 0; i < route->len; i++)
    {
      const SmStop *stop = &g_array_index (route, SmStop, i);

      sm_sheet_add_text (sheet, stop->scene->entry.name);
      sm_sheet_take_detail (sheet, sm_stop_describe_ways (stop, route, row));
      add_games (sheet, stop->arrived, row);
      if (stop->scene->ends)
        sm_sheet_add_text (sheet, NULL);
      else
        add_games (sheet, stop->lost, row);
    }
  return sheet;
}

/* The row of that @kind and party size beside @row, or NULL. */
static const SmBalanceRow *
find_beside (const SmBalanceRow *row, const GPtrArray *rows, SmRowKind kind, guint n_heroes)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const SmBalanceRow *other = rows->pdata[i];

      if (other->kind == kind && other->setup.variant == row->setup.variant &&
          other->setup.n_heroes == n_heroes)
        return other;
    }
  return NULL;
}

static void
add_wins_of (SmSheet *sheet, const SmBalanceRow *row, const SmEntry *profession)
{
  SmTotals totals = { .marks = NULL };

  if (row != NULL)
    {
      totals.counts[SM_COUNT_GAMES] = sm_totals_count (&row->totals, SM_MARK_SEATED, profession);
      totals.counts[SM_COUNT_WON] = sm_totals_count (&row->totals, SM_MARK_WON, profession);
    }
  sm_sheet_add_wins (sheet, &totals);
}

static SmSheet *
tabulate_professions (const SmBalanceRow *row, const GPtrArray *rows)
{
  SmSheet *sheet = NEW_SHEET (_("Profession"), _("Won in the party"), _("Won alone"));
  const SmList *professions = &row->setup.pack->professions;

  for (guint i = 0; row->setup.party[0] == NULL && i < professions->len; i++)
    {
      sm_sheet_add_text (sheet, ((const SmEntry *) professions->at[i])->name);
      add_wins_of (sheet, row, professions->at[i]);
      add_wins_of (sheet, row->setup.n_heroes == 1 ? row : find_beside (row, rows, SM_ROW_PARTY, 1),
                   professions->at[i]);
    }
  return sheet;
}

static SmSheet *
tabulate_parties (const SmBalanceRow *row, const GPtrArray *rows)
{
  SmSheet *sheet = NEW_SHEET (_("Size of party"), _("Games won"));

  for (guint size = 1; row->setup.party[0] == NULL && size <= SM_MAX_HEROES; size++)
    {
      const SmBalanceRow *other =
          size == row->setup.n_heroes ? row : find_beside (row, rows, SM_ROW_PARTY, size);

      if (other == NULL)
        continue;
      sm_sheet_take_text (sheet, g_strdup_printf (ngettext ("%u hero", "%u heroes", size), size));
      sm_sheet_add_wins (sheet, &other->totals);
    }
  return sheet;
}

static SmSheet *
tabulate_care (const SmBalanceRow *row, const GPtrArray *rows)
{
  SmSheet *sheet = NEW_SHEET (_("How much the decisions matter"), _("Games won"));
  const SmBalanceRow *careless = find_beside (row, rows, SM_ROW_CARELESS, row->setup.n_heroes);

  if (careless == NULL)
    return sheet;
  sm_sheet_add_text (sheet, _("Careful play"));
  sm_sheet_add_wins (sheet, &row->totals);
  sm_sheet_add_text (sheet, _("Moves made at random"));
  sm_sheet_add_wins (sheet, &careless->totals);
  return sheet;
}

typedef struct
{
  const SmTotals *totals;
  GPtrArray *unused;
} Search;

static void
collect_unused (const SmEntry *entry, gpointer data)
{
  const Search *search = data;
  guint offered = sm_totals_count (search->totals, SM_MARK_OFFERED, entry);

  if (offered >= FEWEST_OFFERS && sm_entry_find_ancestor (entry, &sm_map_shape) == NULL &&
      sm_totals_count (search->totals, SM_MARK_TAKEN, entry) * HARDLY_EVER < offered)
    g_ptr_array_add (search->unused, (gpointer) entry);
}

GPtrArray *
sm_balance_row_list_unused (const SmBalanceRow *self)
{
  Search search = { &self->totals, g_ptr_array_new () };

  sm_pack_walk (self->setup.pack, collect_unused, &search);
  return search.unused;
}

static SmSheet *
tabulate_unused (const SmBalanceRow *row, const GPtrArray *rows)
{
  SmSheet *sheet = NEW_SHEET (_("Hardly ever worth taking"), _("Games that offer it"));
  g_autoptr (GPtrArray) unused = sm_balance_row_list_unused (row);

  for (guint i = 0; i < unused->len; i++)
    {
      const SmEntry *entry = unused->pdata[i];

      sm_sheet_add_text (sheet,
                         entry->parent != NULL ? ((const SmOption *) entry)->text : entry->name);
      sm_sheet_take_detail (sheet, entry->parent != NULL ? g_strdup (entry->parent->name) : NULL);
      sm_sheet_add_int (sheet, sm_totals_count (&row->totals, SM_MARK_OFFERED, entry));
    }
  return sheet;
}

const SmTopicFunc sm_topics[] = {
  tabulate_scenes, tabulate_professions, tabulate_parties, tabulate_care, tabulate_unused, NULL,
};
