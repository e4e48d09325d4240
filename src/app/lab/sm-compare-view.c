#include "sm-compare-view.h"

#include "sm-curve.h"
#include "sm-findings.h"
#include "sm-form.h"
#include "sm-picker.h"
#include "sm-text.h"
#include "sm-variant-card.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SmCompareView
{
  SmLabView parent_instance;
  SmPicker *outcome, *rows, *score;
  GtkWidget *cards, *notes, *curve_numbers;
  SmParagraph *ranking, *explanation;
  SmNote *curve_note;
  SmCurve *curve;
};

G_DEFINE_FINAL_TYPE (SmCompareView, sm_compare_view, SM_TYPE_LAB_VIEW)

static GtkWidget *
create_numbers (void)
{
  return sm_label_new (NULL, NULL);
}

static void
update_curve (SmCompareView *self, int outcome)
{
  static const char *const scores[SM_GRID_SIZE + 1] = { "1", "2", "3", "4", "5" };
  SmLab *lab = sm_lab_view_get_lab (self);
  const SmPack *pack = sm_lab_pack (lab);
  int score = 1 + (int) sm_picker_update (self->score, lab, SM_PICK_CURVE, _("Curve for score %s"),
                                          scores, NULL);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (SmCurveLine));
  g_autoptr (GString) spoken = g_string_new (NULL);
  GtkWidget *label =
      sm_widget_sync_children (self->curve_numbers, pack->variants.len, create_numbers);
  g_autofree char *title = g_strdup_printf (_("%s at score %d, against the others"),
                                            sm_lab_variant (lab)->entry.name, score);

  for (guint i = 0; label != NULL; i++, label = gtk_widget_get_next_sibling (label))
    {
      g_autoptr (GString) numbers = g_string_new (((const SmEntry *) pack->variants.at[i])->name);
      SmCurveLine line;
      for (int column = 0; column < SM_GRID_SIZE; column++)
        {
          SmOdds odds = sm_survey_odds (pack, pack->variants.at[i], score, column + 1);
          g_autofree char *figure = sm_odds_to_figure (&odds, outcome);

          line.chances[column] = sm_odds_measure (&odds, outcome);
          g_string_append_printf (numbers, column > 0 ? ",\u00A0%s" : ": %s", figure);
        }
      g_array_append_val (lines, line);
      sm_label_show (GTK_LABEL (label), numbers->str);
      sm_text_append (spoken, ". ", numbers->str);
    }
  sm_curve_set (self->curve, lines, sm_lab_variant (lab)->entry.index);
  sm_widget_name (self->curve, title);
  sm_note_set (self->curve_note, title, "");
  sm_widget_name_printf (self->curve_note, "%s. %s", title, spoken->str);
}

static void
update_notes (SmCompareView *self, const SmProfession *profession)
{
  SmLab *lab = sm_lab_view_get_lab (self);
  SmPack *pack = sm_lab_pack (lab);
  GtkWidget *note = sm_widget_sync_children (self->notes, pack->variants.len, sm_note_new);
  g_autoptr (GArray) merits = g_array_new (FALSE, FALSE, sizeof (SmMerit));
  g_autoptr (GString) ranking = g_string_new (NULL);

  for (guint i = 0; note != NULL; i++, note = gtk_widget_get_next_sibling (note))
    {
      const SmVariant *variant = pack->variants.at[i];
      SmAsked asked;
      g_autofree char *text =
          sm_variant_review (pack, variant, profession, sm_lab_summary (lab, variant), &asked);

      sm_note_set (SM_NOTE (note), variant->entry.name, text);
      if (!isnan (asked.success))
        g_array_append_val (merits, asked.merit);
    }

  sm_merits_rank (merits);
  for (guint i = 0; i < merits->len; i++)
    sm_text_append_printf (ranking, ", ", "%u.\u00A0%s", i + 1,
                           g_array_index (merits, SmMerit, i).variant->entry.name);
  if (merits->len > 0)
    sm_text_take (ranking, ".\n", sm_merits_recommend (merits));
  sm_paragraph_set_text (self->ranking, ranking->str);
}

static void
sm_compare_view_update (SmLabView *view, SmLab *lab)
{
  SmCompareView *self = SM_COMPARE_VIEW (view);
  const char *const outcomes[] = { _("Any success"),   sm_outcome_name (0), sm_outcome_name (1),
                                   _("Plain success"), sm_outcome_name (3), NULL };
  const SmPack *pack = sm_lab_pack (lab);
  guint shown =
      sm_picker_update (self->outcome, lab, SM_PICK_OUTCOME, _("Chance of: %s"), outcomes, NULL);
  guint rows = sm_picker_update (self->rows, lab, SM_PICK_ROWS, _("Rows: %s"),
                                 (const char *const[]){ _("Scores"), NULL }, &pack->professions);
  int outcome = shown > 0 ? (int) shown - 1 : SM_UNSET;
  GtkWidget *card = sm_widget_sync_children (self->cards, pack->variants.len, sm_variant_card_new);

  for (guint i = 0; card != NULL; i++, card = gtk_widget_get_next_sibling (card))
    sm_variant_card_update (SM_VARIANT_CARD (card), lab, pack->variants.at[i],
                            rows > 0 ? pack->professions.at[rows - 1] : NULL, outcome);
  update_curve (self, outcome);
  update_notes (self, rows > 0 ? pack->professions.at[rows - 1] : NULL);
}

static void
sm_compare_view_class_init (SmCompareViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_LAB_VIEW_CLASS (klass)->update = sm_compare_view_update;
  g_type_ensure (SM_TYPE_CURVE);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-compare-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmCompareView, outcome);
  gtk_widget_class_bind_template_child (widget_class, SmCompareView, rows);
  gtk_widget_class_bind_template_child (widget_class, SmCompareView, cards);
  gtk_widget_class_bind_template_child (widget_class, SmCompareView, ranking);
  gtk_widget_class_bind_template_child (widget_class, SmCompareView, explanation);
  gtk_widget_class_bind_template_child (widget_class, SmCompareView, notes);
  gtk_widget_class_bind_template_child (widget_class, SmCompareView, score);
  gtk_widget_class_bind_template_child (widget_class, SmCompareView, curve_note);
  gtk_widget_class_bind_template_child (widget_class, SmCompareView, curve);
  gtk_widget_class_bind_template_child (widget_class, SmCompareView, curve_numbers);
}

static void
sm_compare_view_init (SmCompareView *self)
{
  g_autofree char *explanation =
      g_strjoin (" ", sm_explain_comparing (), sm_explain_ranking (), sm_explain_tension (), NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  sm_paragraph_set_text (self->explanation, explanation);
}
