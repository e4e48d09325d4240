#include "sm-levelling.h"

#include "sm-changes.h"
#include "sm-error.h"
#include "sm-ranking.h"
#include "sm-state-key.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define REACHED 0.1

typedef struct
{
  const SmVariant *variant;
  double won_before, won_after;
  double foregone;  /* afterwards, on the first mission */
  GBytes *text;     /* of the pack with these changes alone */
  char *changes;    /* may be empty */
  const char *snag; /* why it has not got there, or NULL */
} Row;

struct SmLevelling
{
  SmLevelPlan plan;
  SmDraft *draft;
  GArray *rows; /* the model's first, if there is one */
  double aim;

  GMutex lock;
  GPtrArray *played; /* for each row that is done, an array of its one SmBalanceRow */
};

static void
clear_row (gpointer row)
{
  g_free (((Row *) row)->changes);
  g_bytes_unref (((Row *) row)->text);
}

SmLevelling *
sm_levelling_new (const SmLevelPlan *plan, SmDraft *draft, GError **error)
{
  SmBalancePlan first = plan->plan;
  const SmList *variants = &first.setup.pack->variants;
  g_autoptr (SmLevelling) self = g_new (SmLevelling, 1);
  g_autoptr (SmBalance) trial = NULL;

  *self = (SmLevelling){ *plan, draft, g_array_new (FALSE, FALSE, sizeof (Row)),
                         .played =
                             g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref) };
  sm_pack_ref (first.setup.pack);
  g_mutex_init (&self->lock);
  g_array_set_clear_func (self->rows, clear_row);
  if (plan->like != NULL)
    g_array_append_vals (self->rows, &(Row){ plan->like }, 1);
  for (guint i = 0; i < variants->len; i++)
    if (variants->at[i] != plan->like && sm_balance_plan_has_variant (&first, variants->at[i]))
      g_array_append_vals (self->rows, &(Row){ variants->at[i] }, 1);

  /* What a plain run would refuse is refused now. */
  first.setup.mission = plan->missions[0];
  trial = sm_balance_new (&first, error);
  return trial != NULL ? g_steal_pointer (&self) : NULL;
}

void
sm_levelling_free (SmLevelling *self)
{
  g_ptr_array_unref (self->played);
  g_array_unref (self->rows);
  sm_draft_free (self->draft);
  sm_pack_unref (self->plan.plan.setup.pack);
  g_mutex_clear (&self->lock);
  g_free (self);
}

/* The games that are told of have the plan's own seed, so the search must have another. */
static SmLevelTask
make_task (const SmLevelling *self, SmThreadPool *pool, GCancellable *cancellable)
{
  SmPack *pack = sm_draft_pack (self->draft);
  SmLevelTask task = { self->draft, self->plan.plan.setup, self->plan.n_missions, .pool = pool,
                       cancellable };

  task.setup.mission = self->plan.missions[0];
  task.setup = sm_setup_move_to_pack (task.setup, pack);
  task.setup.seed = sm_key_mix (task.setup.seed, 3);
  for (guint i = 0; i < task.n_missions; i++)
    {
      task.missions[i] = pack->missions.at[self->plan.missions[i]->entry.index];
      task.aims[i] = self->plan.plan.aim;
    }
  return task;
}

/* Plays each mission on @pack, and returns the mean of the @shares won. Leaves the rows of the
 * first in @rows, if that is given. */
static double
play (const SmLevelling *self,
      const SmLevelTask *task,
      SmPack *pack,
      double *shares,
      GPtrArray **rows)
{
  SmBalancePlan plan = { task->setup, .n_games = self->plan.plan.n_games,
                         self->plan.plan.n_threads };
  double sum = 0;

  plan.setup.seed = self->plan.plan.setup.seed;
  for (guint i = 0; i < task->n_missions; i++)
    {
      g_autoptr (SmBalance) balance = NULL;
      g_autoptr (GPtrArray) played = NULL;

      plan.setup.mission = task->missions[i];
      plan.setup = sm_setup_move_to_pack (plan.setup, pack);
      balance = sm_balance_new (&plan, NULL);
      sm_balance_run (balance, task->cancellable, NULL);
      played = sm_balance_list_rows (balance);
      sum += shares[i] = played->len > 0 ? sm_balance_row_won (played->pdata[0]) : 0;
      if (i == 0 && rows != NULL)
        *rows = g_steal_pointer (&played);
    }
  return sum / task->n_missions;
}

static gboolean
level_row (SmLevelling *self, Row *row, SmLevelTask *task, SmEdit *edit, GError **error)
{
  const char *const snags[] = {
    [SM_SNAG_NONE] = _("None of the numbers that were tried comes nearer."),
    [SM_SNAG_NO_CHECK] = _("No check is made, so no number can change how hard it is."),
    [SM_SNAG_NO_EFFECT] = _("Its numbers make no difference to how many games are won."),
  };
  gboolean is_model = row->variant == self->plan.like;
  double shares[SM_MAX_LEVELLED];
  g_autoptr (GPtrArray) played = NULL;
  g_autoptr (SmEdit) alone = sm_draft_begin (self->draft);
  g_autoptr (SmPack) pack = NULL;
  SmBalanceRow *first;
  SmSnag snag;

  task->setup.variant = task->setup.pack->variants.at[row->variant->entry.index];
  if (self->plan.plays_before && !is_model)
    row->won_before = play (self, task, task->setup.pack, shares, NULL);
  snag = is_model ? SM_SNAG_NONE : sm_level_variant (task, (SmEdit *[]){ edit, alone, NULL });
  row->text = sm_edit_finish (alone);
  pack = sm_draft_try (self->draft, edit, error);
  if (pack == NULL)
    return FALSE;
  row->won_after = play (self, task, pack, is_model ? task->aims : shares, &played);
  if (g_cancellable_is_cancelled (task->cancellable))
    return sm_refuse (error, _("The search was stopped, and nothing is changed."));

  if (is_model)
    self->aim = row->won_before = row->won_after;
  row->snag = fabs (row->won_after - self->aim) > REACHED ? snags[snag] : NULL;
  row->changes = sm_variant_describe_changes (row->variant, self->plan.plan.setup.pack, pack);
  g_assert (played != NULL);
  first = played->pdata[0];
  row->foregone = sm_totals_ratio (&first->totals, SM_COUNT_FOREGONE, SM_COUNT_CHECKS);
  first->designed = row->variant;
  first->changes = row->changes;
  first->snag = row->snag;

  g_mutex_lock (&self->lock);
  g_ptr_array_add (self->played, g_steal_pointer (&played));
  g_mutex_unlock (&self->lock);
  return TRUE;
}

gboolean
sm_levelling_run (SmLevelling *self,
                  GCancellable *cancellable,
                  void (*progress) (double fraction),
                  GError **error)
{
  g_autoptr (SmThreadPool) pool = sm_thread_pool_new (self->plan.plan.n_threads);
  g_autoptr (SmEdit) edit = sm_draft_begin (self->draft);
  SmLevelTask task = make_task (self, pool, cancellable);
  gboolean is_going = TRUE;

  self->aim = self->plan.plan.aim;
  for (guint i = 0; is_going && i < self->rows->len; i++)
    {
      is_going = level_row (self, &g_array_index (self->rows, Row, i), &task, edit, error);
      if (progress != NULL)
        progress (is_going ? sm_levelling_get_progress (self) : 1);
    }
  return is_going && sm_draft_commit (self->draft, edit, error);
}

double
sm_levelling_get_progress (SmLevelling *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return (double) self->played->len / self->rows->len;
}

const SmVariant *
sm_levelling_get_variant (SmLevelling *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->played->len < self->rows->len
             ? g_array_index (self->rows, Row, self->played->len).variant
             : NULL;
}

GPtrArray *
sm_levelling_list_rows (SmLevelling *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  GPtrArray *rows = g_ptr_array_new ();

  for (guint i = 0; i < self->played->len; i++)
    if (sm_balance_plan_has_variant (&self->plan.plan, g_array_index (self->rows, Row, i).variant))
      g_ptr_array_extend (rows, self->played->pdata[i], NULL, NULL);
  return rows;
}

const SmDraft *
sm_levelling_get_draft (const SmLevelling *self)
{
  return self->draft;
}

GBytes *
sm_levelling_get_text_for (const SmLevelling *self, const SmVariant *variant)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (g_array_index (self->rows, Row, i).variant == variant)
      return g_array_index (self->rows, Row, i).text;
  g_return_val_if_reached (NULL);
}

static char *
format_for_people (const SmLevelling *self)
{
  g_autofree char *aim = sm_share_to_percent (self->aim);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _("The aim is to win %s of games.\n"), aim);
  for (const Row *row = (Row *) self->rows->data; row < (Row *) self->rows->data + self->rows->len;
       row++)
    {
      g_autofree char *before = sm_share_to_percent (row->won_before);
      g_autofree char *after = sm_share_to_percent (row->won_after);
      g_autofree char *foregone = sm_share_to_percent (row->foregone);

      g_string_append_c (text, '\n');
      g_string_append_printf (text, _("%s: won %s, and now %s with %s of checks foregone"),
                              row->variant->entry.name, before, after, foregone);
      g_string_append_printf (text, "\n  %s\n",
                              *row->changes != '\0' ? row->changes : _("As designed."));
      if (row->snag != NULL)
        g_string_append_printf (text, "  %s %s\n", _("It does not reach the aim."), row->snag);
    }
  return g_string_free (text, FALSE);
}

char *
sm_levelling_format (const SmLevelling *self, SmFormat format)
{
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (
      SM_STRV ("variant", "won_before", "won_after", "changes", "reason"));

  for (const Row *row = (Row *) self->rows->data; row < (Row *) self->rows->data + self->rows->len;
       row++)
    {
      sm_sheet_add_text (sheet, row->variant->entry.id);
      sm_sheet_add_double (sheet, row->won_before);
      sm_sheet_add_double (sheet, row->won_after);
      sm_sheet_add_text (sheet, row->changes);
      sm_sheet_add_text (sheet, row->snag);
      sm_sheet_attach (sheet, "reached",
                       json_node_init_boolean (json_node_alloc (), row->snag == NULL));
    }
  return format == SM_FORMAT_TEXT ? format_for_people (self) : sm_sheet_format (sheet, format);
}
