#include "sm-balance-view.h"

#include "sm-advice-card.h"
#include "sm-advice.h"
#include "sm-balance-charts.h"
#include "sm-balance-details.h"
#include "sm-balance-sheet.h"
#include "sm-chart-panel.h"
#include "sm-fold-button.h"
#include "sm-form.h"
#include "sm-icon-button.h"
#include "sm-library.h"
#include "sm-picker.h"
#include "sm-print-dialog.h"
#include "sm-report-task.h"
#include "sm-run-bar.h"
#include "sm-table-view.h"
#include "sm-text.h"
#include "sm-vary-panel.h"

#include <glib/gi18n.h>

/* The first picks of an aim. Shares of wins follow them. */
enum
{
  AIM_LIKE_OWN,
  AIM_NONE
};

struct _SmBalanceView
{
  SmLabView parent_instance;

  SmPicker *mission, *heroes, *aim, *games, *enemies, *reach;
  GtkToggleButton *setup, *details_fold, *vary_fold;
  GtkWidget *run_button, *ticks, *results, *table;
  SmAdviceCard *card;
  SmRunBar *run;
  SmChartPanel *chart;
  SmParagraph *explanation;
  SmBalanceDetails *details;
  SmVaryPanel *vary;

  GHashTable *unticked; /* ids */
  SmReport *report;     /* of the recent games; NULL until it has been read */

  /* Of the latest run. */
  gboolean is_put_aside; /* another mission is picked now */
  guint64 seed;
  GBytes *played_text, *used_text; /* the draft's when it began, and once its advice was taken */
  const SmVariant *favourite;      /* of the pack that it began with, or NULL */
};

G_DEFINE_FINAL_TYPE (SmBalanceView, sm_balance_view, SM_TYPE_LAB_VIEW)

static gboolean
is_draft_at (SmBalanceView *self, GBytes *text)
{
  return text != NULL &&
         g_bytes_equal (text, sm_draft_text (sm_lab_draft (sm_lab_view_get_lab (self))));
}

/* Whether the lab's pack is still the one that was played. A pack that it extends may change too.
 */
static gboolean
is_fresh (SmBalanceView *self)
{
  return is_draft_at (self, self->played_text) &&
         g_str_equal (sm_run_bar_get_plan (self->run)->setup.pack->xml,
                      sm_lab_pack (sm_lab_view_get_lab (self))->xml);
}

static gboolean
is_complete (SmBalanceView *self)
{
  return sm_run_bar_get_plan (self->run) != NULL && !sm_run_bar_is_running (self->run) &&
         sm_run_bar_get_trouble (self->run) == NULL && !self->is_put_aside;
}

/* Of a complete run, with the numbers that it found. */
static SmPack *
get_result (SmBalanceView *self)
{
  SmLevelling *levelling = sm_run_bar_get_levelling (self->run);

  return levelling != NULL ? sm_draft_pack (sm_levelling_get_draft (levelling))
                           : sm_run_bar_get_plan (self->run)->setup.pack;
}

static SmBalancePlan
pick_plan (SmBalanceView *self, SmLab *lab)
{
  static const char *const sizes[] = { "1", "2", "3",  "4",  "5",  "6", "7",
                                       "8", "9", "10", "11", "12", NULL };
  static const char *const lengths[] = { "100", "1000", "10000", "100000", NULL };
  const char *const reaches[] = { _("This mission alone"), _("On to the campaign's end"), NULL };
  const char *const modes[] = { _(sm_enemy_mode_names[0]), _(sm_enemy_mode_names[1]),
                                _(sm_enemy_mode_names[2]), NULL };
  SmPack *pack = sm_lab_pack (lab);
  guint mission = sm_picker_update (self->mission, lab, SM_PICK_MISSION, _("Mission: %s"), NULL,
                                    &pack->missions);
  SmBalancePlan plan = { { pack, pack->missions.len > 0 ? pack->missions.at[mission] : NULL,
                           .seed = self->seed },
                         .n_threads = g_get_num_processors () };

  plan.setup.follows_campaign =
      sm_picker_update (self->reach, lab, SM_PICK_REACH, "%s",
                        sm_pack_find_campaign (pack) != NULL ? reaches : NULL, NULL) > 0;
  plan.setup.n_heroes =
      1 + sm_picker_update (self->heroes, lab, SM_PICK_HEROES, _("Heroes: %s"), sizes, NULL);
  plan.setup.enemy_mode =
      sm_picker_update (self->enemies, lab, SM_PICK_ENEMY_MODE, "%s", modes, NULL);
  plan.n_games = (guint) g_ascii_strtoull (
      lengths[sm_picker_update (self->games, lab, SM_PICK_GAMES, _("Games: %s"), lengths, NULL)],
      NULL, 10);
  return plan;
}

/* Returns the pick, and gives a @share of wins if that is one. */
static guint
pick_aim (SmBalanceView *self, SmLab *lab, double *share)
{
  static const int percents[] = { 50, 60, 70, 80, 90 };
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  guint picked;

  g_ptr_array_add (names, g_strdup_printf (_("Make them as hard as %s"),
                                           sm_lab_pack (lab)->default_variant->entry.name));
  g_ptr_array_add (names, g_strdup (_("Play them as they are")));
  for (guint i = 0; i < G_N_ELEMENTS (percents); i++)
    g_ptr_array_add (names, g_strdup_printf (_("Make them win %d%%"), percents[i]));
  picked = sm_picker_update (self->aim, lab, SM_PICK_AIM, "%s", (const char *const *) names->pdata,
                             NULL);
  *share = picked > AIM_NONE ? percents[picked - AIM_NONE - 1] / 100.0 : 0;
  return picked;
}

static gboolean
is_ticked (SmBalanceView *self, const SmEntry *variant)
{
  return !g_hash_table_contains (self->unticked, variant->id);
}

static void
on_ticked (GtkCheckButton *tick, SmBalanceView *self)
{
  const SmEntry *variant =
      sm_lab_pack (sm_lab_view_get_lab (self))->variants.at[sm_widget_position (tick)];

  if (gtk_check_button_get_active (tick))
    g_hash_table_remove (self->unticked, variant->id);
  else
    g_hash_table_add (self->unticked, g_strdup (variant->id));
  sm_lab_view_update (SM_LAB_VIEW (self));
}

static GtkWidget *
create_tick (void)
{
  return sm_check_button_new ("");
}

static void
show_ticks (SmBalanceView *self, const SmList *variants)
{
  GtkWidget *tick = sm_widget_sync_children (self->ticks, variants->len, create_tick);
  g_autofree char *text = NULL;
  guint count = 0;

  for (guint i = 0; tick != NULL; i++, tick = gtk_widget_get_next_sibling (tick))
    {
      g_signal_handlers_disconnect_by_data (tick, self);
      sm_check_button_set_text (SM_CHECK_BUTTON (tick), ((const SmEntry *) variants->at[i])->name);
      gtk_check_button_set_active (GTK_CHECK_BUTTON (tick), is_ticked (self, variants->at[i]));
      g_signal_connect (tick, "toggled", G_CALLBACK (on_ticked), self);
      count += is_ticked (self, variants->at[i]);
    }
  text = g_strdup_printf (ngettext ("%u variant", "%u variants", count), count);
  sm_fold_button_set_text (self->setup, text);
}

/* What the card says while there is no answer. */
static SmAdvice
describe_wait (SmBalanceView *self, const SmBalancePlan *next)
{
  SmLevelling *levelling = sm_run_bar_get_levelling (self->run);
  const SmVariant *in_hand = levelling != NULL ? sm_levelling_get_variant (levelling) : NULL;

  if (sm_run_bar_is_running (self->run))
    return (SmAdvice){
      .headline = g_strdup (_("Playing the games")),
      in_hand != NULL
          ? g_strdup_printf (
                _("It is at %s now. This takes a minute or two. You can play meanwhile, but an edit to the pack would put the answer out of date."),
                in_hand->entry.name)
          : g_strdup (_("The figures fill in as it goes."))
    };
  if (sm_run_bar_get_trouble (self->run) != NULL && !self->is_put_aside)
    return (SmAdvice){ .headline = g_strdup (_("There is no answer yet")),
                       g_strdup (sm_run_bar_get_trouble (self->run)) };
  return (SmAdvice){
    .headline = g_strdup (_("Which variant is best?")),
    g_strdup (
        next->setup.mission == NULL
            ? _("This pack has no mission to play.")
            : _("Tick the variants to try. The computer plays the mission under each, and names the one that is quickest without being predictable."))
  };
}

static void
offer_buttons (SmBalanceView *self, const SmAdvice *advice, gboolean can_run)
{
  SmLab *lab = sm_lab_view_get_lab (self);
  const SmVariant *best = self->favourite;
  gboolean is_used = is_draft_at (self, self->used_text);
  gboolean is_open = is_complete (self) && is_fresh (self);
  gboolean is_levelled = sm_run_bar_get_levelling (self->run) != NULL;
  gboolean is_own = is_open && best == sm_run_bar_get_plan (self->run)->setup.pack->default_variant;
  const SmAdviceButton buttons[] = {
    { _("Find the best variant"), "play", "balance.run",
      can_run && !sm_run_bar_is_running (self->run) && !is_open && !is_used },
    { _("Make them equally hard"), "scales", "balance.level", is_open && advice->needs_levelling },
    { is_levelled ? _("Use these numbers") : _("Start games with it"), "tick", "balance.use",
      is_open && best != NULL && (is_levelled || !is_own) },
    { _("Use every variant's numbers"), NULL, "balance.use-all",
      is_open && is_levelled && best != NULL },
    { _("Play with it now"), "play", "balance.play", is_used && best != NULL },
    { _("Save the pack"), NULL, "lab.save", is_used && sm_draft_is_dirty (sm_lab_draft (lab)) },
    { best != NULL && best->deck != NULL ? _("Print its cards") : _("Print its pieces"), "cards",
      "balance.print", (is_open || is_used) && best != NULL },
  };

  sm_advice_card_offer (self->card, buttons, G_N_ELEMENTS (buttons));
  sm_icon_button_set_text (
      self->run_button,
      sm_run_bar_get_plan (self->run) != NULL && !self->is_put_aside ? _("Run again") : _("Run"));
  gtk_widget_set_visible (self->run_button, can_run);
}

static char *
describe_run (SmBalanceView *self, const SmBalancePlan *plan)
{
  g_autofree char *what = sm_balance_plan_describe (plan);

  return g_strjoin (" · ", what,
                    sm_run_bar_get_levelling (self->run) == NULL ? _("as they are")
                    : is_complete (self)                         ? _("made equally hard")
                                                                 : _("to be made equally hard"),
                    NULL);
}

static void
show_details (SmBalanceView *self, SmLab *lab)
{
  SmBalancePlan plan;

  gtk_widget_set_visible (GTK_WIDGET (self->details_fold), is_complete (self));
  if (!is_complete (self) || !gtk_toggle_button_get_active (self->details_fold))
    return;
  plan = *sm_run_bar_get_plan (self->run);
  plan.setup.variant = plan.setup.pack->default_variant;
  plan.setup = sm_setup_move_to_pack (plan.setup, get_result (self));
  sm_balance_details_update (self->details, lab, &plan);
}

/* Returns what the card says. */
static SmAdvice
show_run (SmBalanceView *self, const SmBalancePlan *next)
{
  const SmBalancePlan *plan = sm_run_bar_get_plan (self->run);
  g_autoptr (GPtrArray) rows = sm_run_bar_list_rows (self->run);
  g_autoptr (GPtrArray) ranked = sm_balance_rows_rank (rows, self->report);
  g_autoptr (SmSheet) sheet = sm_balance_rows_tabulate (ranked, self->report);
  g_autofree char *caption = plan != NULL && !self->is_put_aside ? describe_run (self, plan) : NULL;
  gboolean is_stale =
      is_complete (self) && !is_fresh (self) && !is_draft_at (self, self->used_text);
  g_autofree char *past = NULL;
  SmAdvice advice =
      is_complete (self) ? sm_balance_rows_advise (rows, self->report) : describe_wait (self, next);

  self->favourite =
      plan != NULL && advice.favourite != NULL
          ? plan->setup.pack->variants.at[advice.favourite->setup.variant->entry.index]
          : NULL;
  if (is_stale)
    sm_advice_card_set (self->card, caption, _("The pack has changed since"),
                        past = g_strdup_printf (
                            _("Run it again for an answer that holds. The last one was: %s. %s"),
                            advice.headline, advice.reason));
  else
    sm_advice_card_set (self->card, caption, advice.headline, advice.reason);
  sm_widget_set_class (self->card, "good", self->favourite != NULL && !is_stale);
  offer_buttons (self, &advice, next->setup.mission != NULL);

  gtk_widget_set_visible (self->results, rows->len > 0 && !self->is_put_aside);
  sm_table_view_show (self->table, sheet);
  if (plan != NULL)
    sm_chart_panel_take (self->chart,
                         sm_balance_rows_chart_aims (rows, plan, self->report, self->favourite));
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY,
                               sm_run_bar_is_running (self->run), -1);
  return advice;
}

static void
sm_balance_view_update (SmLabView *view, SmLab *lab)
{
  SmBalanceView *self = SM_BALANCE_VIEW (view);
  SmBalancePlan next = pick_plan (self, lab);
  const SmBalancePlan *last = sm_run_bar_get_plan (self->run);
  g_auto (SmAdvice) advice = { NULL };

  self->is_put_aside = last != NULL && !sm_run_bar_is_running (self->run) &&
                       next.setup.mission != NULL &&
                       !g_str_equal (last->setup.mission->entry.id, next.setup.mission->entry.id);
  advice = show_run (self, &next);
  pick_aim (self, lab, &(double){ 0 });
  show_ticks (self, &next.setup.pack->variants);
  show_details (self, lab);
  gtk_widget_set_visible (GTK_WIDGET (self->vary_fold), next.setup.mission != NULL);
  if (next.setup.mission == NULL)
    gtk_toggle_button_set_active (self->vary_fold, FALSE);
  else if (gtk_toggle_button_get_active (self->vary_fold))
    sm_vary_panel_update (self->vary, lab, &next);
}

static void
on_advanced (SmBalanceView *self)
{
  SmLab *lab = sm_lab_view_get_lab (self);
  SmBalancePlan next = pick_plan (self, lab);
  g_auto (SmAdvice) advice = show_run (self, &next);
  g_autofree char *spoken = g_strconcat (advice.headline, ". ", advice.reason, NULL);

  if (sm_run_bar_is_running (self->run))
    return;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == GTK_WIDGET (self->run))
    sm_advice_card_focus (self->card);
  lab->picks[SM_PICK_DETAIL] =
      (self->favourite != NULL ? self->favourite
                               : sm_run_bar_get_plan (self->run)->setup.pack->default_variant)
          ->entry.index;
  show_details (self, lab);
  sm_session_announce (lab->session, is_fresh (self) ? spoken : _("The pack has changed since"));
}

static void
on_report_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SmBalanceView) self = data;

  g_clear_pointer (&self->report, sm_report_free);
  self->report = sm_report_task_finish (result, NULL);
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    sm_lab_view_update (SM_LAB_VIEW (self));
}

static void
read_report (SmBalanceView *self, SmLab *lab)
{
  g_auto (GStrv) recent = sm_library_list_recent ();
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();

  for (guint i = 0; recent[i] != NULL; i++)
    g_ptr_array_add (paths, recent[i]);
  sm_report_task_read (sm_session_get_game (lab->session), paths, NULL, on_report_read,
                       g_object_ref (self));
}

static gboolean
pick_variants (SmBalanceView *self, SmBalancePlan *plan)
{
  const SmList *variants = &plan->setup.pack->variants;
  g_autofree char *refusal = g_strdup_printf (_("Tick from 1 to %d variants."), SM_MAX_PICKED);
  guint count = 0;

  for (guint i = 0; i < variants->len; i++)
    if (is_ticked (self, variants->at[i]) && count++ < SM_MAX_PICKED)
      plan->picked[plan->n_picked++] = variants->at[i];
  if (count == 0 || count > SM_MAX_PICKED)
    sm_editor_notify (sm_lab_view_get_lab (self)->editor, refusal);
  return count > 0 && count <= SM_MAX_PICKED;
}

static void
on_run (SmBalanceView *self)
{
  SmLab *lab = sm_lab_view_get_lab (self);
  const SmBalancePlan *last = sm_run_bar_get_plan (self->run);
  SmBalancePlan plan = pick_plan (self, lab);
  guint aim = pick_aim (self, lab, &plan.aim);

  if (!pick_variants (self, &plan))
    return;
  /* After a change the dice are the same, so that its effect is not lost among others. */
  if (is_complete (self) && sm_balance_plan_is_like (last, &plan) &&
      (aim == AIM_NONE) == (sm_run_bar_get_levelling (self->run) == NULL))
    plan.setup.seed = ++self->seed;

  g_clear_pointer (&self->used_text, g_bytes_unref);
  g_clear_pointer (&self->played_text, g_bytes_unref);
  self->played_text = g_bytes_ref (sm_draft_text (sm_lab_draft (lab)));
  sm_balance_details_update (self->details, lab, NULL);
  if (aim == AIM_NONE)
    sm_run_bar_start (self->run, &plan);
  else
    sm_run_bar_level (self->run, &plan,
                      aim == AIM_LIKE_OWN ? plan.setup.pack->default_variant : NULL,
                      sm_lab_draft (lab));
  read_report (self, lab);
  sm_advice_card_focus (self->card);
  gtk_toggle_button_set_active (self->setup, FALSE);
  gtk_toggle_button_set_active (self->details_fold, FALSE);
  sm_editor_show (lab->editor, NULL);
}

static void
on_run_asked (GtkWidget *widget, const char *action, GVariant *value)
{
  if (g_str_equal (action, "balance.level"))
    sm_lab_view_get_lab (widget)->picks[SM_PICK_AIM] = AIM_LIKE_OWN;
  on_run (SM_BALANCE_VIEW (widget));
}

static void
on_use (GtkWidget *widget, const char *action, GVariant *value)
{
  SmBalanceView *self = SM_BALANCE_VIEW (widget);
  SmLab *lab = sm_lab_view_get_lab (self);
  SmLevelling *levelling = sm_run_bar_get_levelling (self->run);
  gboolean takes_all = g_str_equal (action, "balance.use-all");
  GBytes *text = levelling == NULL ? self->played_text
                 : takes_all       ? sm_draft_text (sm_levelling_get_draft (levelling))
                                   : sm_levelling_get_text_for (levelling, self->favourite);
  g_autoptr (SmEdit) edit = sm_edit_new (text, sm_draft_path (sm_lab_draft (lab)), NULL);
  g_autoptr (GString) done = g_string_new (
      takes_all ? _("The pack has the numbers of every variant in the table now.") : NULL);
  g_autoptr (GError) error = NULL;

  if (!sm_lab_require_sound (lab))
    return;
  if (self->favourite != NULL)
    {
      sm_edit_set_default_variant (edit, sm_edit_find (edit, &self->favourite->entry));
      sm_text_append_printf (
          done, " ",
          levelling != NULL && !takes_all
              ? _("The pack has these numbers now, and its games start with %s.")
              : _("The pack's games start with %s now."),
          self->favourite->entry.name);
    }
  if (sm_draft_commit (sm_lab_draft (lab), edit, &error))
    {
      g_clear_pointer (&self->used_text, g_bytes_unref);
      self->used_text = g_bytes_ref (sm_draft_text (sm_lab_draft (lab)));
    }
  sm_editor_notify (lab->editor, error != NULL ? error->message : done->str);
  sm_advice_card_focus (self->card);
}

static void
on_play (GtkWidget *widget, const char *action, GVariant *value)
{
  SmLab *lab = sm_lab_view_get_lab (widget);
  const char *id = SM_BALANCE_VIEW (widget)->favourite->entry.id;

  if (!sm_session_adopt (lab->session, sm_lab_pack (lab)))
    return;
  sm_lab_show_page (lab, "play");
  if (!g_str_equal (sm_session_get_state (lab->session)->variant->entry.id, id))
    sm_session_run (lab->session, SM_STRV ("variant", id));
}

static void
on_print (GtkWidget *widget, const char *action, GVariant *value)
{
  SmBalanceView *self = SM_BALANCE_VIEW (widget);

  sm_print_dialog_show_variant (sm_lab_view_get_lab (self), get_result (self), self->favourite);
}

/* The answer lies between the button and what it unfolds. */
static void
on_setup_toggled (SmBalanceView *self)
{
  if (!gtk_toggle_button_get_active (self->setup) || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  sm_widget_focus_first (self->ticks);
  sm_widget_reveal_focus (self);
}

static void
sm_balance_view_finalize (GObject *object)
{
  SmBalanceView *self = SM_BALANCE_VIEW (object);

  g_hash_table_unref (self->unticked);
  g_clear_pointer (&self->report, sm_report_free);
  g_clear_pointer (&self->played_text, g_bytes_unref);
  g_clear_pointer (&self->used_text, g_bytes_unref);
  G_OBJECT_CLASS (sm_balance_view_parent_class)->finalize (object);
}

static void
sm_balance_view_class_init (SmBalanceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_LAB_VIEW_CLASS (klass)->update = sm_balance_view_update;
  G_OBJECT_CLASS (klass)->finalize = sm_balance_view_finalize;
  gtk_widget_class_install_action (widget_class, "balance.run", NULL, on_run_asked);
  gtk_widget_class_install_action (widget_class, "balance.level", NULL, on_run_asked);
  gtk_widget_class_install_action (widget_class, "balance.use", NULL, on_use);
  gtk_widget_class_install_action (widget_class, "balance.use-all", NULL, on_use);
  gtk_widget_class_install_action (widget_class, "balance.play", NULL, on_play);
  gtk_widget_class_install_action (widget_class, "balance.print", NULL, on_print);

  g_type_ensure (SM_TYPE_ADVICE_CARD);
  g_type_ensure (SM_TYPE_BALANCE_DETAILS);
  g_type_ensure (SM_TYPE_VARY_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-balance-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, mission);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, heroes);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, aim);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, games);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, enemies);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, reach);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, setup);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, details_fold);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, vary_fold);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, run_button);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, ticks);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, results);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, table);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, card);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, run);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, chart);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, explanation);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, details);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, vary);
  gtk_widget_class_bind_template_callback (widget_class, on_advanced);
  gtk_widget_class_bind_template_callback (widget_class, on_run);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_toggled);
  gtk_widget_class_bind_template_callback (widget_class, sm_lab_view_update);
}

static void
sm_balance_view_init (SmBalanceView *self)
{
  g_autofree char *explanation =
      g_strjoin (" ", sm_explain_foregone (), sm_explain_ranking (), sm_explain_wins (), NULL);

  self->unticked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->seed = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  sm_paragraph_set_text (self->explanation, explanation);
}
