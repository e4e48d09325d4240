/* Every variant side by side: heat maps, a curve, and what the numbers say. */
#include "sm-curve.h"
#include "sm-findings.h"
#include "sm-lab-widgets.h"
#include "sm-text.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

typedef struct
{
  SmLabView view;
  GtkWidget *outcome, *rows, *cards, *score, *curve_note, *curve_numbers, *notes;
} CompareView;

static GtkWidget *
create_numbers (void)
{
  return sm_label_new (NULL, NULL);
}

static void
update_curve (CompareView *self, int outcome)
{
  static const char *const scores[SM_GRID_SIZE + 1] = { "1", "2", "3", "4", "5" };
  SmLab *lab = self->view.lab;
  const SmPack *pack = sm_lab_pack (lab);
  int score = 1 + (int) sm_picker_update (self->score, lab, SM_PICK_CURVE, _("Curve for score %s"),
                                          scores, NULL);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (SmCurveLine));
  g_autoptr (GString) spoken = g_string_new (NULL);
  GtkWidget *label =
      sm_widget_sync_children (self->curve_numbers, pack->variants.len, create_numbers);
  g_autofree char *title = g_strdup_printf (_("%s at score %d, against the others"),
                                            sm_lab_variant (lab)->entry.name, score);
  GtkWidget *curve = sm_note_get_inserted (self->curve_note);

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
  sm_curve_set (SM_CURVE (curve), lines, sm_lab_variant (lab)->entry.index);
  sm_widget_name (curve, title);
  sm_note_update (self->curve_note, title, "");
  sm_widget_name_printf (self->curve_note, "%s. %s", title, spoken->str);
}

static void
update_notes (CompareView *self)
{
  SmLab *lab = self->view.lab;
  SmPack *pack = sm_lab_pack (lab);
  GtkWidget *note = sm_widget_sync_children (self->notes, pack->variants.len, sm_note_new);

  for (guint i = 0; note != NULL; i++, note = gtk_widget_get_next_sibling (note))
    {
      const SmVariant *variant = pack->variants.at[i];
      g_autofree char *summary = sm_summary_describe (sm_lab_summary (lab, variant));
      g_autofree char *findings = sm_findings_describe (pack, variant);
      g_autofree char *text = g_strjoin ("\n", summary, *findings != '\0' ? findings : NULL, NULL);

      sm_note_update (note, variant->entry.name, text);
    }
}

static void
update (gpointer data)
{
  const char *const outcomes[] = { _("Any success"),   sm_outcome_name (0), sm_outcome_name (1),
                                   _("Plain success"), sm_outcome_name (3), NULL };
  CompareView *self = data;
  SmLab *lab = self->view.lab;
  const SmPack *pack = sm_lab_pack (lab);
  guint shown =
      sm_picker_update (self->outcome, lab, SM_PICK_OUTCOME, _("Chance of: %s"), outcomes, NULL);
  guint rows = sm_picker_update (self->rows, lab, SM_PICK_ROWS, _("Rows: %s"),
                                 (const char *const[]){ _("Scores"), NULL }, &pack->professions);
  int outcome = shown > 0 ? (int) shown - 1 : SM_UNSET;
  GtkWidget *card = sm_widget_sync_children (self->cards, pack->variants.len, sm_variant_card_new);

  for (guint i = 0; card != NULL; i++, card = gtk_widget_get_next_sibling (card))
    sm_variant_card_update (card, lab, pack->variants.at[i],
                            rows > 0 ? pack->professions.at[rows - 1] : NULL, outcome);
  update_curve (self, outcome);
  update_notes (self);
}

SmLabView *
sm_compare_view_new (SmLab *lab)
{
  CompareView *self = sm_lab_view_new (sizeof *self, lab, update);
  GtkWidget *pickers = sm_lab_view_add (self, sm_wrap_new (0));

  self->outcome = sm_wrap_add (pickers, sm_picker_new ());
  self->rows = sm_wrap_add (pickers, sm_picker_new ());
  sm_wrap_add (pickers, sm_label_new (_("Columns are targets; figures are percent."), "dim"));
  self->cards = sm_lab_view_add (self, sm_wrap_new (14));
  sm_lab_view_add (self, sm_paragraph_new (sm_explain_tension ()));
  self->notes = sm_lab_view_add (self, sm_wrap_new (24));
  self->score = sm_lab_view_add (self, sm_picker_new ());
  self->curve_note = sm_lab_view_add (self, sm_note_new ());
  self->curve_numbers = sm_wrap_new (20);
  sm_note_insert (self->curve_note, self->curve_numbers);
  sm_note_insert (self->curve_note, g_object_new (SM_TYPE_CURVE, NULL));
  return &self->view;
}
