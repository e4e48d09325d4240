#include "sm-question-dialog.h"

#include "sm-form.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  MOST_WITHOUT_SEARCH = 4,
  MOST_LINES = 200
};

struct _SmQuestionDialog
{
  SmDialog parent_instance;

  GtkWidget *answers;
  GStrv texts, synonyms; /* of the answers, to be searched */
  guint best;            /* the one that Enter takes; G_MAXUINT for none */
  guint standing;
  SmQuestion question;
  SmEntryRow *name;
  SmNamedFunc named;
};

G_DEFINE_FINAL_TYPE (SmQuestionDialog, sm_question_dialog, SM_TYPE_DIALOG)

static void
answer (SmQuestionDialog *dialog, guint position)
{
  g_autoptr (SmQuestionDialog) self = g_object_ref (dialog);

  gtk_window_destroy (GTK_WINDOW (self));
  self->question.answered (self->question.data, position);
}

static void
on_answer (GtkWidget *widget, const char *action, GVariant *value)
{
  answer (SM_QUESTION_DIALOG (widget), g_variant_get_uint32 (value));
}

static void
on_typed (GtkEditable *search, SmQuestionDialog *self)
{
  int best_fit = 0;
  guint i = 0;

  self->best = G_MAXUINT;
  for (GtkWidget *button = gtk_widget_get_first_child (self->answers); button != NULL;
       button = gtk_widget_get_next_sibling (button), i++)
    {
      int fit = MAX (sm_text_rank (self->texts[i], gtk_editable_get_text (search)),
                     sm_text_rank (self->synonyms[i], gtk_editable_get_text (search)));

      gtk_widget_set_visible (button, fit > 0);
      if (fit > best_fit || (fit > 0 && fit == best_fit && i == self->standing))
        self->best = i;
      best_fit = MAX (best_fit, fit);
    }
  i = 0;
  for (GtkWidget *button = gtk_widget_get_first_child (self->answers); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    sm_widget_set_class (button, "selected", i++ == self->best);
}

static void
on_entered (SmQuestionDialog *self)
{
  if (self->best != G_MAXUINT)
    answer (self, self->best);
  else
    sm_session_announce (sm_dialog_get_session (self), _("Nothing fits what you have typed."));
}

static void
sm_question_dialog_finalize (GObject *object)
{
  SmQuestionDialog *self = SM_QUESTION_DIALOG (object);

  g_strfreev (self->texts);
  g_strfreev (self->synonyms);
  if (self->question.destroy != NULL)
    self->question.destroy (self->question.data);
  G_OBJECT_CLASS (sm_question_dialog_parent_class)->finalize (object);
}

static void
sm_question_dialog_class_init (SmQuestionDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_question_dialog_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "question.answer", "u", on_answer);
}

static void
sm_question_dialog_init (SmQuestionDialog *self)
{
  self->answers = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  gtk_widget_add_css_class (self->answers, "stack");
}

static void
add_search (SmQuestionDialog *self)
{
  GtkWidget *search = sm_entry_new ();

  sm_dialog_add (self, sm_form_row_new (_("Type to find"), search));
  g_signal_connect (search, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (search, "activate", G_CALLBACK (on_entered), self);
  on_typed (GTK_EDITABLE (search), self);
}

void
sm_ask (gpointer owner, SmSession *session, SmQuestion question)
{
  SmQuestionDialog *self =
      sm_dialog_new (SM_TYPE_QUESTION_DIALOG, GTK_WINDOW (gtk_widget_get_root (owner)), session);
  g_auto (GStrv) lines = g_strsplit (question.text != NULL ? question.text : "", "\n", -1);
  guint count = g_strv_length ((GStrv) question.answers);

  self->question = question;
  self->texts = g_strdupv ((GStrv) question.answers);
  self->synonyms =
      g_strdupv ((GStrv) (question.synonyms != NULL ? question.synonyms : question.answers));
  gtk_window_set_title (GTK_WINDOW (self), question.title);
  for (guint i = 0; lines[i] != NULL && i <= MOST_LINES; i++)
    sm_dialog_add (self, sm_paragraph_new (i < MOST_LINES ? lines[i] : "…"));
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *text = g_strdup_printf (
          g_strcmp0 (question.answers[i], question.standing) == 0 ? _("%s (as now)") : "%s",
          question.answers[i]);
      if (g_strcmp0 (question.answers[i], question.standing) == 0)
        self->standing = i;

      sm_widget_add (self->answers,
                     sm_button_new (text, "question.answer", g_variant_new_uint32 (i)));
    }
  if (question.retreat != NULL)
    sm_dialog_add (self, sm_button_new (question.retreat, "window.close", NULL));
  if (question.is_searched || (count > MOST_WITHOUT_SEARCH && question.retreat == NULL))
    add_search (self);
  sm_dialog_add (self, self->answers);
  if (question.retreat == NULL)
    sm_dialog_add (self, sm_button_new (_("Cancel"), "window.close", NULL));
  sm_dialog_present (self);
}

static void
on_named (SmQuestionDialog *dialog)
{
  g_autoptr (SmQuestionDialog) self = g_object_ref (dialog);
  g_autofree char *name = sm_text_trim (sm_entry_row_read (self->name));

  if (sm_text_is_blank (name))
    {
      sm_session_notify (sm_dialog_get_session (self), _("A name cannot be empty."));
      return;
    }
  gtk_window_destroy (GTK_WINDOW (self));
  self->named (self->question.data, name);
}

void
sm_ask_name (gpointer owner,
             SmSession *session,
             const char *title,
             const char *usual,
             SmNamedFunc named,
             gpointer data,
             GDestroyNotify destroy)
{
  SmQuestionDialog *self =
      sm_dialog_new (SM_TYPE_QUESTION_DIALOG, GTK_WINDOW (gtk_widget_get_root (owner)), session);
  GtkWidget *done = sm_widget_add (self->answers, sm_button_new (_("Add"), NULL, NULL));

  self->question = (SmQuestion){ .data = data, .destroy = destroy };
  self->named = named;
  self->name = g_object_new (SM_TYPE_ENTRY_ROW, "title", _("Name"), NULL);
  sm_entry_row_set (self->name, usual);
  g_signal_connect_swapped (self->name, "entered", G_CALLBACK (on_named), self);
  g_signal_connect_swapped (done, "clicked", G_CALLBACK (on_named), self);
  sm_widget_add (self->answers, sm_button_new (_("Cancel"), "window.close", NULL));
  gtk_window_set_title (GTK_WINDOW (self), title);
  sm_dialog_add (self, GTK_WIDGET (self->name));
  sm_dialog_add (self, self->answers);
  sm_dialog_present (self);
}

void
sm_confirm_leaving (GtkWindow *parent,
                    SmSession *session,
                    const char *yes,
                    SmAnsweredFunc confirmed,
                    gpointer data,
                    GDestroyNotify destroy)
{
  const SmState *state = sm_session_get_state (session);
  g_autofree char *warning = NULL;

  if (!sm_state_mission_is_under_way (state))
    {
      confirmed (data, 0);
      if (destroy != NULL)
        destroy (data);
      return;
    }

  warning = g_strdup_printf (_("“%s” is in round %d."), state->mission->entry.name, state->round);
  sm_ask (parent, session,
          (SmQuestion){ _("Leave this mission?"), warning, SM_STRV (yes), confirmed, data, destroy,
                        .retreat = _("Play on") });
}
