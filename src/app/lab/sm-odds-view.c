#include "sm-odds-view.h"

#include "sm-chart-panel.h"
#include "sm-form.h"
#include "sm-picker.h"
#include "sm-table-view.h"
#include "sm-text.h"
#include "sm-variant-card.h"

#include <glib/gi18n.h>

struct _SmOddsView
{
  SmLabView parent_instance;
  SmPicker *outcome, *rows, *score;
  GtkWidget *cards, *table, *notes;
  SmParagraph *explanation;
  SmChartPanel *curves;
  GtkToggleButton *fold;
};

G_DEFINE_FINAL_TYPE (SmOddsView, sm_odds_view, SM_TYPE_LAB_VIEW)

/* The summaries are the slowest to count, so that waits until they are unfolded. */
static void
show_notes (SmOddsView *self, SmLab *lab, const GPtrArray *profiles)
{
  GtkWidget *note = sm_widget_sync_children (
      self->notes, gtk_toggle_button_get_active (self->fold) ? profiles->len : 0, sm_note_new);

  for (guint i = 0; note != NULL; i++, note = gtk_widget_get_next_sibling (note))
    {
      const SmProfile *profile = profiles->pdata[i];
      const SmSummary *summary = sm_odds_cache_get_summary (
          lab->odds, (SmOddsQuery){ sm_lab_pack (lab), profile->variant });
      g_autofree char *known = sm_profile_describe (profile, summary);
      g_autofree char *text =
          g_strjoin ("\n", known, summary == NULL ? _("Counting…") : NULL, NULL);

      sm_note_set (SM_NOTE (note), profile->variant->entry.name, g_strchug (text));
    }
}

static void
sm_odds_view_update (SmLabView *view, SmLab *lab)
{
  static const char *const scores[SM_GRID_SIZE + 1] = { "1", "2", "3", "4", "5" };
  SmOddsView *self = SM_ODDS_VIEW (view);
  const char *const outcomes[] = { _("Any success"),   sm_outcome_name (0), sm_outcome_name (1),
                                   _("Plain success"), sm_outcome_name (3), NULL };
  const SmPack *pack = sm_lab_pack (lab);
  guint shown =
      sm_picker_update (self->outcome, lab, SM_PICK_OUTCOME, _("Chance of: %s"), outcomes, NULL);
  guint rows = sm_picker_update (self->rows, lab, SM_PICK_ROWS, _("Rows: %s"),
                                 SM_STRV (_("Scores")), &pack->professions);
  guint score =
      sm_picker_update (self->score, lab, SM_PICK_CURVE, _("Curves for score %s"), scores, NULL);
  const SmProfession *profession = rows > 0 ? pack->professions.at[rows - 1] : NULL;
  int outcome = shown > 0 ? (int) shown - 1 : SM_UNSET;
  GtkWidget *card = sm_widget_sync_children (self->cards, pack->variants.len, sm_variant_card_new);
  g_autoptr (GPtrArray) profiles = g_ptr_array_new ();
  g_autoptr (SmSheet) sheet = NULL;

  for (guint i = 0; card != NULL; i++, card = gtk_widget_get_next_sibling (card))
    {
      const SmProfile *profile = sm_lab_profile (lab, pack->variants.at[i], profession);

      sm_variant_card_update (SM_VARIANT_CARD (card), lab, pack->variants.at[i], profession,
                              outcome);
      if (profile != NULL)
        g_ptr_array_add (profiles, (gpointer) profile);
    }
  sm_table_view_show (self->table, sheet = sm_profiles_tabulate (profiles));
  sm_chart_panel_take (self->curves, sm_profiles_chart_curves (profiles, sm_lab_variant (lab),
                                                               (int) score + 1, outcome));
  show_notes (self, lab, profiles);
}

static void
on_save (SmOddsView *self)
{
  sm_widget_save_charts (self->cards, _("Odds"));
}

static void
sm_odds_view_class_init (SmOddsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_LAB_VIEW_CLASS (klass)->update = sm_odds_view_update;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-odds-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmOddsView, outcome);
  gtk_widget_class_bind_template_child (widget_class, SmOddsView, rows);
  gtk_widget_class_bind_template_child (widget_class, SmOddsView, score);
  gtk_widget_class_bind_template_child (widget_class, SmOddsView, cards);
  gtk_widget_class_bind_template_child (widget_class, SmOddsView, table);
  gtk_widget_class_bind_template_child (widget_class, SmOddsView, explanation);
  gtk_widget_class_bind_template_child (widget_class, SmOddsView, curves);
  gtk_widget_class_bind_template_child (widget_class, SmOddsView, fold);
  gtk_widget_class_bind_template_child (widget_class, SmOddsView, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, sm_lab_view_update);
}

static void
sm_odds_view_init (SmOddsView *self)
{
  g_autofree char *explanation = g_strjoin (
      " ", sm_explain_foregone (), sm_explain_tension (),
      _("These figures are for fresh heroes, who spend what is suggested. Balance shows what happens in play."),
      NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  sm_paragraph_set_text (self->explanation, explanation);
}
