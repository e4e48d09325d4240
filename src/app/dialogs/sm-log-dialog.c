/* Every step, the latest first, read from the file a page at a time. */
#include "sm-dialogs.h"

#include "sm-widgets.h"

#include <glib/gi18n.h>

enum
{
  PAGE_LENGTH = 50
};

typedef struct
{
  SmDialog *dialog;
  GtkWidget *older;
  GtkWidget *list;
  GtkWidget *page_start; /* the row after which the page being read goes */
  gint64 next;           /* the latest step not yet shown */
} Log;

static void
add_step (gint64 step, const SmEvent *event, gpointer data)
{
  Log *log = data;
  g_autofree char *summary = sm_event_summarize (event);
  g_autofree char *lines = sm_event_format_lines (event, " ");
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT " · %s%s%s", step, summary,
                                           *lines != '\0' ? "\n" : "", lines);

  gtk_box_insert_child_after (GTK_BOX (log->list), sm_paragraph_new (text), log->page_start);
}

static void
show_older (Log *log)
{
  SmSession *session = sm_dialog_get_session (log->dialog);
  gint64 first = MAX (log->next - PAGE_LENGTH + 1, 0);
  g_autoptr (GError) error = NULL;

  log->page_start = gtk_widget_get_last_child (log->list);
  if (!sm_game_read_log (sm_session_get_game (session), first, log->next, add_step, log, &error))
    {
      sm_session_notify (session, error->message);
      return;
    }
  log->next = first - 1;
  if (log->page_start != NULL)
    gtk_widget_grab_focus (gtk_widget_get_next_sibling (log->page_start));
  gtk_widget_set_visible (log->older, log->next >= 0);
}

void
sm_show_log (GtkWindow *parent, SmSession *session)
{
  SmDialog *dialog = sm_dialog_new (parent, session, _("Log"));
  Log *log = sm_dialog_keep (dialog, g_new0 (Log, 1));

  log->dialog = dialog;
  log->next = sm_game_step (sm_session_get_game (session));
  log->list = sm_dialog_add (dialog, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  log->older = sm_dialog_add (
      dialog, sm_dialog_button_new (_("Show older steps"), G_CALLBACK (show_older), log));
  show_older (log);
  gtk_window_present (GTK_WINDOW (dialog));
}
