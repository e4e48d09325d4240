#include "sm-vary-panel.h"

#include "sm-advice.h"
#include "sm-balance-charts.h"
#include "sm-chart-panel.h"
#include "sm-form.h"
#include "sm-picker.h"
#include "sm-run-bar.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

enum
{
  REACH = 4 /* values on either side of the present one */
};

struct _SmVaryPanel
{
  GtkBox parent_instance;

  SmPicker *variant, *picker;
  SmChartPanel *chart;
  SmSpinRow *aim;
  SmRunBar *run;
  SmParagraph *result;
  GtkWidget *search, *apply;

  SmLab *lab;
  SmBalancePlan plan;
  int offer; /* the value that "apply" sets */
};

G_DEFINE_FINAL_TYPE (SmVaryPanel, sm_vary_panel, GTK_TYPE_BOX)

static double
read_aim (SmVaryPanel *self)
{
  return sm_spin_row_read (self->aim) / 100.0;
}

static void
on_advanced (SmVaryPanel *self)
{
  g_autoptr (GPtrArray) rows = sm_run_bar_list_rows (self->run);
  const SmBalancePlan *plan = sm_run_bar_get_plan (self->run);
  gboolean is_over = plan != NULL && !sm_run_bar_is_running (self->run);
  const SmBalanceRow *nearest =
      is_over
          ? sm_balance_rows_find_nearest (rows, read_aim (self), sm_variable_get (&plan->variable))
          : NULL;
  g_autofree char *result =
      nearest != NULL ? sm_balance_rows_describe_nearest (rows, &plan->variable, read_aim (self))
                      : g_strdup (sm_run_bar_get_trouble (self->run));
  g_autofree char *offer =
      nearest != NULL ? g_strdup_printf (_("Change it to %d"), nearest->value) : NULL;

  sm_chart_panel_take (self->chart,
                       sm_balance_rows_chart_values (rows, plan != NULL ? plan : &self->plan));
  sm_paragraph_set_text (self->result,
                         sm_run_bar_is_running (self->run) ? _("Playing the games") : result);
  gtk_widget_set_visible (self->apply,
                          nearest != NULL && nearest->value != sm_variable_get (&plan->variable));
  if (nearest != NULL)
    {
      self->offer = nearest->value;
      sm_button_set_text (self->apply, offer);
    }
  if (result != NULL)
    sm_session_announce (self->lab->session, result);
  if (result != NULL && gtk_widget_is_focus (GTK_WIDGET (self->result)))
    sm_widget_reveal_focus (self);
}

/* The focus waits where the answer will be, which in large text is out of view. */
static void
start (SmVaryPanel *self, const SmBalancePlan *plan)
{
  sm_run_bar_start (self->run, plan);
  gtk_widget_grab_focus (GTK_WIDGET (self->result));
  sm_widget_reveal_focus (self);
}

static void
on_draw (SmVaryPanel *self)
{
  SmBalancePlan plan = self->plan;
  int present = sm_variable_get (&plan.variable);

  plan.low = MAX (present - REACH, plan.variable.field->min);
  plan.high = MIN (present + REACH, plan.variable.field->max);
  start (self, &plan);
}

static void
on_search (SmVaryPanel *self)
{
  SmBalancePlan plan = self->plan;

  plan.low = plan.variable.field->min;
  plan.high = plan.variable.field->max;
  plan.aim = read_aim (self);
  start (self, &plan);
}

static void
on_aim_changed (SmVaryPanel *self)
{
  g_autofree char *text = g_strdup_printf (_("Make it %d%%"), sm_spin_row_read (self->aim));

  sm_button_set_text (self->search, text);
}

static void
on_apply (SmVaryPanel *self)
{
  g_autoptr (SmEdit) edit = sm_draft_begin (sm_lab_draft (self->lab));

  sm_variable_set (&self->plan.variable, edit, self->offer);
  sm_editor_commit (self->lab->editor, edit);
}

static void
sm_vary_panel_class_init (SmVaryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-vary-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmVaryPanel, picker);
  gtk_widget_class_bind_template_child (widget_class, SmVaryPanel, aim);
  gtk_widget_class_bind_template_child (widget_class, SmVaryPanel, search);
  gtk_widget_class_bind_template_child (widget_class, SmVaryPanel, run);
  gtk_widget_class_bind_template_child (widget_class, SmVaryPanel, result);
  gtk_widget_class_bind_template_child (widget_class, SmVaryPanel, chart);
  gtk_widget_class_bind_template_child (widget_class, SmVaryPanel, variant);
  gtk_widget_class_bind_template_child (widget_class, SmVaryPanel, apply);
  gtk_widget_class_bind_template_callback (widget_class, on_advanced);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_aim_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
sm_vary_panel_init (SmVaryPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sm_spin_row_set (self->aim, 1, 99, SM_USUAL_AIM);
  on_aim_changed (self);
}

void
sm_vary_panel_update (SmVaryPanel *self, SmLab *lab, const SmBalancePlan *plan)
{
  const SmList *variants = &plan->setup.pack->variants;
  const SmVariant *variant = variants->at[sm_picker_update (self->variant, lab, SM_PICK_VARIED,
                                                            _("Played with: %s"), NULL, variants)];
  g_autoptr (GArray) variables = sm_variables_list (plan->setup.pack, plan->setup.mission, variant);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const SmBalancePlan *shown = sm_run_bar_get_plan (self->run);

  for (guint i = 0; i < variables->len; i++)
    {
      g_autofree char *name = sm_variable_name (&g_array_index (variables, SmVariable, i));

      g_ptr_array_add (
          names, g_strdup_printf ("%s (%d)", name,
                                  sm_variable_get (&g_array_index (variables, SmVariable, i))));
    }
  gtk_widget_set_visible (GTK_WIDGET (self), variables->len > 0);
  if (variables->len == 0)
    return;

  self->lab = lab;
  self->plan = *plan;
  self->plan.setup.variant = variant;
  self->plan.variable =
      g_array_index (variables, SmVariable,
                     sm_picker_update (self->picker, lab, SM_PICK_VARIABLE, _("Number: %s"),
                                       (const char *const *) names->pdata, NULL));
  if (shown == NULL || !sm_balance_plan_is_like (shown, &self->plan))
    sm_run_bar_start (self->run, NULL);
}
