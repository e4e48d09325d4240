#include "sm-balance-view.h"

#include "sm-advice.h"
#include "sm-form.h"
#include "sm-library.h"
#include "sm-picker.h"
#include "sm-played-game.h"
#include "sm-ranking.h"
#include "sm-report-task.h"
#include "sm-run-bar.h"
#include "sm-scene-map.h"
#include "sm-topics.h"
#include "sm-vary-panel.h"
#include "sm-widgets.h"
#include "sm-win-bar.h"

#include <glib/gi18n.h>

/* Fixed, so that an edit's effect is not lost among other dice. */
enum
{
  SEED = 1
};

struct _SmBalanceView
{
  SmLabView parent_instance;

  GtkLabel *title, *map_title;
  SmPicker *mission, *reach, *heroes, *enemies, *games, *variant;
  SmRunBar *run;
  SmParagraph *advice, *explanation;
  GtkWidget *results, *bars, *map_panel, *topics, *notes, *again;
  SmSceneMap *map;
  SmVaryPanel *vary;
  SmSpinRow *game;

  SmReport *report; /* of the recent games; NULL until it has been read */
};

G_DEFINE_FINAL_TYPE (SmBalanceView, sm_balance_view, SM_TYPE_LAB_VIEW)

static void
show_topics (SmBalanceView *self, const SmBalanceRow *row, const GPtrArray *rows)
{
  guint count = 0;
  GtkWidget *note;

  while (sm_topics[count].title != NULL)
    count++;
  note = sm_widget_sync_children (self->topics, row != NULL ? count : 0, sm_note_new);
  for (guint i = 0; note != NULL; i++, note = gtk_widget_get_next_sibling (note))
    {
      g_autofree char *text = sm_topics[i].describe (row, rows);

      sm_note_set (SM_NOTE (note), _(sm_topics[i].title), text);
      gtk_widget_set_visible (note, *text != '\0');
    }
}

static void
show_notes (SmBalanceView *self, const GPtrArray *ranked)
{
  GtkWidget *note = sm_widget_sync_children (self->notes, ranked->len, sm_note_new);

  for (guint i = 0; note != NULL; i++, note = gtk_widget_get_next_sibling (note))
    {
      const SmBalanceRow *row = ranked->pdata[i];
      g_autofree char *text = sm_balance_row_describe (row, self->report);

      sm_note_set (SM_NOTE (note), row->setup.variant->entry.name, text);
    }
}

/* Returns what it advises. */
static char *
show_rows (SmBalanceView *self)
{
  const SmPlan *plan = sm_run_bar_get_plan (self->run);
  const char *trouble = sm_run_bar_get_trouble (self->run);
  g_autoptr (GPtrArray) rows = sm_run_bar_list_rows (self->run);
  g_autoptr (GPtrArray) ranked = sm_balance_rows_rank (rows, self->report);
  g_autofree char *recommendation =
      rows->len > 0 ? sm_balance_rows_recommend (rows, self->report) : NULL;
  const SmBalanceRow *row = plan != NULL ? sm_balance_rows_find (rows, plan->surveyed) : NULL;
  char *advice = plan == NULL ? g_strdup (_("This pack has no mission to play."))
                 : sm_run_bar_is_running (self->run)
                     ? g_strdup (_("The computer is playing. The figures fill in as it goes."))
                 : trouble != NULL ? g_strjoin ("\n", trouble, recommendation, NULL)
                                   : g_steal_pointer (&recommendation);

  sm_label_take (self->title, plan != NULL ? sm_plan_describe (plan) : NULL);
  sm_paragraph_set_text (self->advice, advice);
  gtk_widget_set_visible (self->again, trouble != NULL);
  gtk_widget_set_visible (self->results, rows->len > 0);
  gtk_widget_set_visible (self->map_panel, row != NULL);
  sm_win_bars_show (self->bars, ranked, sm_balance_rows_find_favourite (ranked));
  show_topics (self, row, rows);
  show_notes (self, ranked);
  if (row != NULL)
    {
      sm_label_take (self->map_title, g_strdup_printf (_("Where games are lost under %s"),
                                                       plan->surveyed->entry.name));
      sm_scene_map_show (self->map, row);
    }
  return advice;
}

static void
on_advanced (SmBalanceView *self)
{
  g_autofree char *advice = show_rows (self);

  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY,
                               sm_run_bar_is_running (self->run), -1);
  if (!sm_run_bar_is_running (self->run) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    sm_session_announce (sm_lab_view_get_lab (self)->session, advice);
}

static void
on_report_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SmBalanceView) self = data;

  g_clear_pointer (&self->report, sm_report_free);
  self->report = sm_report_task_finish (result, NULL);
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    g_free (show_rows (self));
}

static void
start (SmBalanceView *self, const SmPlan *plan)
{
  g_auto (GStrv) recent = sm_library_list_recent ();
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();

  for (guint i = 0; recent[i] != NULL; i++)
    g_ptr_array_add (paths, recent[i]);
  sm_report_task_read (sm_session_get_game (sm_lab_view_get_lab (self)->session), paths, NULL,
                       on_report_read, g_object_ref (self));
  sm_spin_row_set (self->game, 1, (int) plan->n_games, 1);
  sm_run_bar_start (self->run, plan);
}

static SmPlan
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
  SmPlan plan = { { pack, pack->missions.len > 0 ? pack->missions.at[mission] : NULL,
                    .seed = SEED },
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
  plan.surveyed = pack->variants.at[sm_picker_update (self->variant, lab, SM_PICK_DETAIL,
                                                      _("In detail: %s"), NULL, &pack->variants)];
  return plan;
}

static void
sm_balance_view_update (SmLabView *view, SmLab *lab)
{
  SmBalanceView *self = SM_BALANCE_VIEW (view);
  SmPlan plan = pick_plan (self, lab);
  const SmPlan *shown = sm_run_bar_get_plan (self->run);

  if (plan.setup.mission == NULL)
    {
      sm_run_bar_start (self->run, NULL);
      return;
    }
  if (shown == NULL || !sm_plan_is_like (shown, &plan))
    start (self, &plan);
  sm_vary_panel_update (self->vary, lab, &plan);
}

static void
on_again (SmBalanceView *self)
{
  SmPlan plan = pick_plan (self, sm_lab_view_get_lab (self));

  start (self, &plan);
}

static void
on_step_through (SmBalanceView *self)
{
  SmPlan plan = *sm_run_bar_get_plan (self->run);

  plan.setup.variant = plan.surveyed;
  sm_view_played_game (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                       sm_lab_view_get_lab (self)->session, &plan.setup,
                       (guint) sm_spin_row_read (self->game) - 1);
}

static void
sm_balance_view_finalize (GObject *object)
{
  g_clear_pointer (&SM_BALANCE_VIEW (object)->report, sm_report_free);
  G_OBJECT_CLASS (sm_balance_view_parent_class)->finalize (object);
}

static void
sm_balance_view_class_init (SmBalanceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_LAB_VIEW_CLASS (klass)->update = sm_balance_view_update;
  G_OBJECT_CLASS (klass)->finalize = sm_balance_view_finalize;
  g_type_ensure (SM_TYPE_RUN_BAR);
  g_type_ensure (SM_TYPE_SCENE_MAP);
  g_type_ensure (SM_TYPE_VARY_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-balance-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, title);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, mission);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, reach);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, heroes);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, enemies);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, games);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, variant);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, run);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, again);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, advice);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, results);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, bars);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, map_panel);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, map_title);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, map);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, topics);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, vary);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, game);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, notes);
  gtk_widget_class_bind_template_child (widget_class, SmBalanceView, explanation);
  gtk_widget_class_bind_template_callback (widget_class, on_advanced);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
  gtk_widget_class_bind_template_callback (widget_class, on_step_through);
}

static void
sm_balance_view_init (SmBalanceView *self)
{
  g_autofree char *explanation = g_strjoin (" ", sm_explain_ranking (), sm_explain_wins (), NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  sm_paragraph_set_text (self->explanation, explanation);
}
