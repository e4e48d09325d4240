#include "sm-balance-details.h"

#include "sm-advice.h"
#include "sm-form.h"
#include "sm-picker.h"
#include "sm-played-game.h"
#include "sm-run-bar.h"
#include "sm-table-view.h"
#include "sm-topics.h"

#include <glib/gi18n.h>

struct _SmBalanceDetails
{
  GtkBox parent_instance;

  SmPicker *variant;
  SmRunBar *run;
  SmParagraph *figures;
  GtkWidget *topics;
  SmSpinRow *game;
  SmLab *lab;
};

G_DEFINE_FINAL_TYPE (SmBalanceDetails, sm_balance_details, GTK_TYPE_BOX)

static void
on_advanced (SmBalanceDetails *self)
{
  g_autoptr (GPtrArray) rows = sm_run_bar_list_rows (self->run);
  g_autofree char *figures = rows->len > 0 ? sm_balance_row_describe (rows->pdata[0], NULL) : NULL;
  gboolean was_empty = gtk_widget_get_first_child (self->topics) == NULL;
  guint count = 0;
  GtkWidget *table;

  while (rows->len > 0 && sm_topics[count] != NULL)
    count++;
  table = sm_widget_sync_children (self->topics, count, sm_table_view_new);
  for (guint i = 0; table != NULL; i++, table = gtk_widget_get_next_sibling (table))
    {
      g_autoptr (SmSheet) sheet = sm_topics[i](rows->pdata[0], rows);

      sm_table_view_show (table, sheet);
    }
  if (was_empty && count > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    sm_widget_reveal_focus (self);
  sm_paragraph_set_text (self->figures, sm_run_bar_get_trouble (self->run) != NULL
                                            ? sm_run_bar_get_trouble (self->run)
                                            : figures);
}

static void
on_step_through (SmBalanceDetails *self)
{
  sm_played_game_open (self->lab->window, self->lab->session,
                       &sm_run_bar_get_plan (self->run)->setup,
                       (guint) sm_spin_row_read (self->game) - 1);
}

static void
sm_balance_details_class_init (SmBalanceDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-balance-details.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmBalanceDetails, variant);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceDetails, run);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceDetails, figures);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceDetails, topics);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceDetails, game);
  gtk_widget_class_bind_template_callback (widget_class, on_advanced);
  gtk_widget_class_bind_template_callback (widget_class, on_step_through);
}

static void
sm_balance_details_init (SmBalanceDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sm_balance_details_update (SmBalanceDetails *self, SmLab *lab, const SmBalancePlan *plan)
{
  const SmBalancePlan *shown = sm_run_bar_get_plan (self->run);
  const SmList *variants;
  SmBalancePlan own;

  self->lab = lab;
  if (plan == NULL)
    {
      sm_run_bar_start (self->run, NULL);
      return;
    }

  variants = &plan->setup.pack->variants;
  own = (SmBalancePlan){ plan->setup, .n_games = MIN (plan->n_games, SM_USUAL_GAMES),
                         plan->n_threads };
  own.setup.variant = own.surveyed = variants->at[sm_picker_update (
      self->variant, lab, SM_PICK_DETAIL, _("In detail: %s"), NULL, variants)];
  if (shown != NULL && sm_balance_plan_is_like (shown, &own))
    return;
  sm_spin_row_set (self->game, 1, (int) own.n_games, 1);
  sm_run_bar_start (self->run, &own);
}
