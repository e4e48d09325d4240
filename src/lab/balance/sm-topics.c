#include "sm-topics.h"

#include "sm-advice.h"
#include "sm-ranking.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  FEWEST_OFFERS = 20,
  HARDLY_EVER = 50 /* once in so many games */
};

static gboolean
goes_with (const SmBalanceRow *other, SmRowKind kind, const SmBalanceRow *row)
{
  return other->kind == kind && other->setup.variant == row->setup.variant;
}

static char *
describe_parties (const SmBalanceRow *row, const GPtrArray *rows)
{
  GString *text = g_string_new (NULL);
  guint n_lines = 0;

  for (guint size = 1; size <= SM_MAX_HEROES; size++)
    for (guint i = 0; i < rows->len; i++)
      {
        const SmBalanceRow *other = rows->pdata[i];
        g_autofree char *won = NULL;

        if (other->setup.n_heroes != size ||
            (other != row && !goes_with (other, SM_ROW_PARTY, row)))
          continue;
        won = sm_balance_row_describe_wins (other);
        sm_text_append_printf (text, "\n", ngettext ("%u hero: %s", "%u heroes: %s", size), size,
                               won);
        n_lines++;
      }
  return g_string_free (g_string_truncate (text, n_lines > 1 ? text->len : 0), FALSE);
}

static char *
describe_share (const SmBalanceRow *row, const SmEntry *profession)
{
  return sm_share_to_percent ((double) sm_totals_count (&row->totals, SM_MARK_WON, profession) /
                              sm_totals_count (&row->totals, SM_MARK_SEATED, profession));
}

static char *
describe_professions (const SmBalanceRow *row, const GPtrArray *rows)
{
  const SmList *professions = &row->setup.pack->professions;
  GString *text = g_string_new (NULL);
  const SmBalanceRow *alone = NULL;

  for (guint i = 0; i < rows->len; i++)
    if (goes_with (rows->pdata[i], SM_ROW_PARTY, row) &&
        ((const SmBalanceRow *) rows->pdata[i])->setup.n_heroes == 1)
      alone = rows->pdata[i];
  for (guint i = 0; row->setup.party[0] == NULL && i < professions->len; i++)
    {
      const SmEntry *profession = professions->at[i];
      g_autofree char *together = describe_share (row, profession);
      g_autofree char *apart = alone != NULL ? describe_share (alone, profession) : NULL;

      sm_text_append_printf (text, "\n",
                             apart != NULL ? _("%s: %s in the party, %s alone") : "%s: %s",
                             profession->name, together, apart);
    }
  return g_string_free (text, FALSE);
}

static char *
describe_care (const SmBalanceRow *row, const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    if (goes_with (rows->pdata[i], SM_ROW_CARELESS, row))
      {
        g_autofree char *careful = sm_share_to_percent (sm_balance_row_won (row));
        g_autofree char *careless = sm_share_to_percent (sm_balance_row_won (rows->pdata[i]));

        return g_strdup_printf (_("Careful play wins %s, and moves made at random %s."), careful,
                                careless);
      }
  return g_strdup ("");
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

  if (offered >= FEWEST_OFFERS &&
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

static char *
describe_unused (const SmBalanceRow *row, const GPtrArray *rows)
{
  g_autoptr (GPtrArray) unused = sm_balance_row_list_unused (row);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < unused->len; i++)
    {
      const SmEntry *entry = unused->pdata[i];

      if (entry->parent != NULL)
        sm_text_append_printf (text, "\n", _("“%s”, in the scene “%s”"),
                               ((const SmOption *) entry)->text, entry->parent->name);
      else
        sm_text_append (text, "\n", entry->name);
    }
  return g_string_free (text, FALSE);
}

const SmTopic sm_topics[] = {
  { N_("Won, by size of party"), describe_parties },
  { N_("Won, by profession"), describe_professions },
  { N_("How much the decisions matter"), describe_care },
  { N_("Hardly ever worth taking"), describe_unused },
  { NULL },
};
