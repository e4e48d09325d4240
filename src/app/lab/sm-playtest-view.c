#include "sm-playtest-view.h"

#include "sm-file-chooser.h"
#include "sm-form.h"
#include "sm-library.h"
#include "sm-report-task.h"
#include "sm-table-view.h"
#include "sm-text.h"

#include <glib/gi18n.h>

struct _SmPlaytestView
{
  SmLabView parent_instance;
  GtkWidget *forget, *table, *fold, *notes;
  SmNote *sources;
  GPtrArray *others;     /* paths */
  char *stamp;           /* of the report that is shown or being read */
  GCancellable *reading; /* the latest read */
};

G_DEFINE_FINAL_TYPE (SmPlaytestView, sm_playtest_view, SM_TYPE_LAB_VIEW)

static void
show_report (SmPlaytestView *self, const SmReport *report)
{
  g_autoptr (SmSheet) sheet = sm_report_tabulate (report);
  GtkWidget *note = sm_widget_sync_children (self->notes, sm_sheet_count_rows (sheet), sm_note_new);

  sm_table_view_show (self->table, sheet);
  gtk_widget_set_visible (self->fold, note != NULL);
  for (guint i = 0; note != NULL; i++, note = gtk_widget_get_next_sibling (note))
    {
      g_autofree char *title = sm_playtest_title (sm_report_get (report, i));
      g_autofree char *text = sm_playtest_describe (sm_report_get (report, i));

      sm_note_set (SM_NOTE (note), title, text);
    }
}

static void
show_sources (SmPlaytestView *self, const char *advice, gboolean is_busy)
{
  g_autoptr (GString) sources = g_string_new (_("This game"));

  for (guint i = 0; i < self->others->len; i++)
    {
      g_autofree char *title = sm_library_title (self->others->pdata[i]);

      sm_text_append (sources, ", ", title);
    }
  sm_note_set (self->sources, sources->str, advice);
  gtk_widget_set_visible (self->forget, self->others->len > 0);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, is_busy, -1);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SmPlaytestView) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SmReport) report = sm_report_task_finish (result, &error);
  const char *advice = _("The times are medians: half of the checks were quicker.");

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (report == NULL)
    {
      advice = error->message;
      report = sm_report_new ();
      /* The cause may pass, as another program's lock does, so the next redraw tries again. */
      g_clear_pointer (&self->stamp, g_free);
    }
  else if (sm_report_get (report, 0) == NULL)
    advice = _("No check has been made, so there is too little data to tell.");
  show_sources (self, advice, FALSE);
  show_report (self, report);
}

static void
stop_reading (SmPlaytestView *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_clear_pointer (&self->stamp, g_free);
}

static void
sm_playtest_view_update (SmLabView *view, SmLab *lab)
{
  SmPlaytestView *self = SM_PLAYTEST_VIEW (view);
  SmGame *game = sm_session_get_game (lab->session);
  g_autofree char *stamp = sm_report_task_stamp (game, self->others);

  if (g_strcmp0 (stamp, self->stamp) == 0)
    return;

  stop_reading (self);
  self->stamp = g_steal_pointer (&stamp);
  self->reading = g_cancellable_new ();
  show_sources (self, _("Reading the games…"), TRUE);
  sm_report_task_read (game, self->others, self->reading, on_read, g_object_ref (self));
}

static void
add_game (gpointer data, const char *path)
{
  SmPlaytestView *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SmGame) game = sm_game_open (path, &error);

  if (game == NULL)
    {
      sm_editor_notify (sm_lab_view_get_lab (self)->editor, error->message);
      return;
    }
  if (!g_ptr_array_find_with_equal_func (self->others, sm_game_path (game), g_str_equal, NULL))
    g_ptr_array_add (self->others, g_strdup (sm_game_path (game)));
  sm_editor_show (sm_lab_view_get_lab (self)->editor, NULL);
}

static void
export_csv (gpointer self, const char *path)
{
  sm_report_task_export (sm_lab_view_get_lab (self)->session, SM_PLAYTEST_VIEW (self)->others, path,
                         SM_FORMAT_CSV);
}

static void
export_json (gpointer self, const char *path)
{
  sm_report_task_export (sm_lab_view_get_lab (self)->session, SM_PLAYTEST_VIEW (self)->others, path,
                         SM_FORMAT_JSON);
}

static void
on_add (SmPlaytestView *self)
{
  g_autofree char *folder = sm_library_folder ();

  sm_choose_file (self, _("Open a game"), SM_GAME_SUFFIX, folder, NULL, add_game, self);
}

static void
on_forget (SmPlaytestView *self)
{
  g_ptr_array_set_size (self->others, 0);
  sm_editor_show (sm_lab_view_get_lab (self)->editor, NULL);
}

static void
on_csv (SmPlaytestView *self)
{
  sm_choose_file (self, _("Export CSV…"), ".csv", NULL, "playtest.csv", export_csv, self);
}

static void
on_json (SmPlaytestView *self)
{
  sm_choose_file (self, _("Export JSON…"), ".json", NULL, "playtest.json", export_json, self);
}

static void
sm_playtest_view_unroot (GtkWidget *widget)
{
  stop_reading (SM_PLAYTEST_VIEW (widget));
  GTK_WIDGET_CLASS (sm_playtest_view_parent_class)->unroot (widget);
}

static void
sm_playtest_view_finalize (GObject *object)
{
  SmPlaytestView *self = SM_PLAYTEST_VIEW (object);

  g_ptr_array_unref (self->others);
  G_OBJECT_CLASS (sm_playtest_view_parent_class)->finalize (object);
}

static void
sm_playtest_view_class_init (SmPlaytestViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_LAB_VIEW_CLASS (klass)->update = sm_playtest_view_update;
  G_OBJECT_CLASS (klass)->finalize = sm_playtest_view_finalize;
  widget_class->unroot = sm_playtest_view_unroot;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-playtest-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmPlaytestView, forget);
  gtk_widget_class_bind_template_child (widget_class, SmPlaytestView, sources);
  gtk_widget_class_bind_template_child (widget_class, SmPlaytestView, notes);
  gtk_widget_class_bind_template_child (widget_class, SmPlaytestView, table);
  gtk_widget_class_bind_template_child (widget_class, SmPlaytestView, fold);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_forget);
  gtk_widget_class_bind_template_callback (widget_class, on_csv);
  gtk_widget_class_bind_template_callback (widget_class, on_json);
}

static void
sm_playtest_view_init (SmPlaytestView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->others = g_ptr_array_new_with_free_func (g_free);
}
