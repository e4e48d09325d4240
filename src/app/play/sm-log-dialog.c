#include "sm-log-dialog.h"

#include "sm-form.h"
#include "sm-news.h"

enum
{
  PAGE_LENGTH = 50
};

struct _SmLogDialog
{
  SmDialog parent_instance;
  GtkWidget *list, *older;
  GtkWidget *page_start; /* the row after which the page being read goes */
  gint64 next;           /* the latest step not yet shown */
};

G_DEFINE_FINAL_TYPE (SmLogDialog, sm_log_dialog, SM_TYPE_DIALOG)

static void
add_step (gint64 step, const SmEvent *event, gpointer data)
{
  SmLogDialog *self = data;
  g_autofree char *summary = sm_event_summarize (event);
  g_autofree char *lines = sm_view_lines (event);
  g_autofree char *text = g_strjoin ("\n", summary, *lines != '\0' ? lines : NULL, NULL);
  GtkWidget *row = sm_paragraph_new (text);

  gtk_widget_add_css_class (row, "panel");
  gtk_box_insert_child_after (GTK_BOX (self->list), row, self->page_start);
}

static void
show_older (SmLogDialog *self)
{
  SmSession *session = sm_dialog_get_session (self);
  gint64 first = MAX (self->next - PAGE_LENGTH + 1, 0);
  g_autoptr (GError) error = NULL;

  self->page_start = gtk_widget_get_last_child (self->list);
  if (!sm_game_read_log (sm_session_get_game (session), first, self->next, add_step, self, &error))
    {
      sm_session_notify (session, error->message);
      return;
    }
  self->next = first - 1;
  if (self->page_start != NULL)
    gtk_widget_grab_focus (gtk_widget_get_next_sibling (self->page_start));
  gtk_widget_set_visible (self->older, self->next >= 0);
}

static void
sm_log_dialog_fill (SmDialog *dialog, SmSession *session)
{
  SmLogDialog *self = SM_LOG_DIALOG (dialog);

  self->next = sm_game_step (sm_session_get_game (session));
  show_older (self);
}

static void
sm_log_dialog_class_init (SmLogDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_DIALOG_CLASS (klass)->fill = sm_log_dialog_fill;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-log-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmLogDialog, list);
  gtk_widget_class_bind_template_child (widget_class, SmLogDialog, older);
  gtk_widget_class_bind_template_callback (widget_class, show_older);
}

static void
sm_log_dialog_init (SmLogDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
