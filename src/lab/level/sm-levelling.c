#include "sm-levelling.h"

#include "sm-changes.h"
#include "sm-error.h"
#include "sm-ranking.h"
#include "sm-state-key.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define REACHED 0.1

struct SmLevelling
{
  SmLevelPlan plan;
  SmDraft *draft;
  GArray *rows;
  double aim;
  int n_steps, n_done; /* the second is atomic */
};

static void
clear_row (gpointer row)
{
  g_free (((SmLevelRow *) row)->changes);
}

SmLevelling *
sm_levelling_new (const SmLevelPlan *plan, GError **error)
{
  const SmPack *pack = plan->plan.setup.pack;
  SmLevelling *self;

  if (pack->professions.len == 0)
    {
      sm_refuse (error, _("The pack has no profession, so nobody can play it."));
      return NULL;
    }

  self = g_new (SmLevelling, 1);
  *self = (SmLevelling){ *plan, sm_draft_new_as_written (sm_pack_ref (plan->plan.setup.pack)),
                         g_array_new (FALSE, FALSE, sizeof (SmLevelRow)) };
  g_array_set_clear_func (self->rows, clear_row);
  for (guint i = 0; i < pack->variants.len; i++)
    if (pack->variants.at[i] == plan->like ||
        sm_plan_has_variant (&plan->plan, pack->variants.at[i]))
      g_array_append_vals (self->rows, &(SmLevelRow){ pack->variants.at[i] }, 1);
  self->n_steps = 2 * (int) self->rows->len;
  return self;
}

void
sm_levelling_free (SmLevelling *self)
{
  g_array_unref (self->rows);
  sm_draft_free (self->draft);
  sm_pack_unref (self->plan.plan.setup.pack);
  g_free (self);
}

static void
advance (SmLevelling *self, void (*progress) (double fraction))
{
  g_atomic_int_inc (&self->n_done);
  if (progress != NULL)
    progress (MIN (sm_levelling_get_progress (self), 0.99));
}

static SmLevelTask
make_task (const SmLevelling *self, SmThreadPool *pool, GCancellable *cancellable)
{
  SmPack *pack = sm_draft_pack (self->draft);
  SmLevelTask task = { self->draft, self->plan.plan.setup, self->plan.n_missions, .pool = pool,
                       cancellable };

  task.setup.mission = self->plan.missions[0];
  task.setup = sm_setup_move_to_pack (task.setup, pack);
  for (guint i = 0; i < task.n_missions; i++)
    {
      task.missions[i] = pack->missions.at[self->plan.missions[i]->entry.index];
      task.aims[i] = self->plan.plan.aim;
    }
  return task;
}

static double
play (const SmLevelling *self, SmLevelTask task, const SmVariant *variant, double *shares)
{
  task.setup.variant = variant;
  return sm_level_task_play (&task, sm_draft_pack (self->draft), self->plan.plan.n_games, shares);
}

static void
search_all (SmLevelling *self, SmLevelTask task, SmEdit *edit, void (*progress) (double fraction))
{
  const char *const snags[] = {
    [SM_SNAG_NONE] = _("None of the numbers that were tried comes nearer."),
    [SM_SNAG_NO_CHECK] = _("No check is made, so no number can change how hard it is."),
    [SM_SNAG_NO_EFFECT] = _("Its numbers make no difference to how many games are won."),
  };

  self->aim =
      self->plan.like != NULL ? play (self, task, self->plan.like, task.aims) : self->plan.plan.aim;
  for (guint i = 0; i < self->rows->len && !g_cancellable_is_cancelled (task.cancellable); i++)
    {
      SmLevelRow *row = &g_array_index (self->rows, SmLevelRow, i);
      gboolean is_model =
          self->plan.like != NULL && row->variant->entry.index == self->plan.like->entry.index;

      task.setup.variant = task.setup.pack->variants.at[row->variant->entry.index];
      row->won_before = is_model ? self->aim : play (self, task, row->variant, NULL);
      row->snag = is_model ? NULL : snags[sm_level_variant (&task, edit)];
      advance (self, progress);
    }
}

gboolean
sm_levelling_run (SmLevelling *self,
                  GCancellable *cancellable,
                  void (*progress) (double fraction),
                  GError **error)
{
  g_autoptr (SmThreadPool) pool = sm_thread_pool_new (self->plan.plan.n_threads);
  g_autoptr (SmEdit) edit = sm_draft_begin (self->draft);
  SmLevelTask task;

  search_all (self, make_task (self, pool, cancellable), edit, progress);
  if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
      !sm_draft_commit (self->draft, edit, error))
    return FALSE;

  task = make_task (self, pool, cancellable);
  task.setup.seed = sm_key_mix (task.setup.seed, 3);
  for (guint i = 0; i < self->rows->len; i++)
    {
      SmLevelRow *row = &g_array_index (self->rows, SmLevelRow, i);

      row->won_after = play (self, task, row->variant, NULL);
      row->is_reached = row->snag == NULL || fabs (row->won_after - self->aim) <= REACHED;
      row->snag = row->is_reached ? NULL : row->snag;
      row->changes = sm_variant_describe_changes (row->variant, self->plan.plan.setup.pack,
                                                  sm_draft_pack (self->draft));
      advance (self, progress);
    }
  if (progress != NULL)
    progress (1);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

double
sm_levelling_get_progress (const SmLevelling *self)
{
  int n_done = g_atomic_int_get (&self->n_done);
  int n_rows = self->n_steps / 2;

  /* A search takes about six times as long as the games that check it. */
  return (5.0 * MIN (n_done, n_rows) + n_done) / (7 * n_rows);
}

const GArray *
sm_levelling_get_rows (const SmLevelling *self)
{
  return self->rows;
}

const SmDraft *
sm_levelling_get_draft (const SmLevelling *self)
{
  return self->draft;
}

static char *
format_for_people (const SmLevelling *self)
{
  g_autofree char *aim = sm_share_to_percent (self->aim);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _("The aim is to win %s of games.\n"), aim);
  for (const SmLevelRow *row = (SmLevelRow *) self->rows->data;
       row < (SmLevelRow *) self->rows->data + self->rows->len; row++)
    {
      g_autofree char *before = sm_share_to_percent (row->won_before);
      g_autofree char *after = sm_share_to_percent (row->won_after);

      g_string_append_printf (text, "\n%s: %s → %s\n  %s\n", row->variant->entry.name, before,
                              after, *row->changes != '\0' ? row->changes : _("As designed."));
      if (row->snag != NULL)
        g_string_append_printf (text, "  %s %s\n", _("It does not reach the aim."), row->snag);
    }
  return g_string_free (text, FALSE);
}

char *
sm_levelling_format (const SmLevelling *self, SmFormat format)
{
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (
      (const char *const[]){ "variant", "won_before", "won_after", "changes", "reason", NULL });

  for (const SmLevelRow *row = (SmLevelRow *) self->rows->data;
       row < (SmLevelRow *) self->rows->data + self->rows->len; row++)
    {
      sm_sheet_add_text (sheet, row->variant->entry.id);
      sm_sheet_add_double (sheet, row->won_before);
      sm_sheet_add_double (sheet, row->won_after);
      sm_sheet_add_text (sheet, row->changes);
      sm_sheet_add_text (sheet, row->snag);
      sm_sheet_attach (sheet, "reached",
                       json_node_init_boolean (json_node_alloc (), row->is_reached));
    }
  return format == SM_FORMAT_TEXT ? format_for_people (self) : sm_sheet_format (sheet, format);
}
