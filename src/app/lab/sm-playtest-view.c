/* The playtest report of this game, and of any others that the designer adds. */
#include "sm-dialog.h"
#include "sm-file-chooser.h"
#include "sm-file.h"
#include "sm-lab-widgets.h"
#include "sm-library.h"
#include "sm-meter.h"
#include "sm-report.h"
#include "sm-text.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>
#include <math.h>

/* A bar is measured in tenths of a second. */
enum
{
  TENTHS = 10,
  LEAST_SCALE = 30
};

typedef struct
{
  SmLabView view;
  GPtrArray *others; /* paths */
  GtkWidget *forget, *sources, *notes;
} PlaytestView;

static PlaytestView *
view_of (gpointer widget)
{
  return g_object_get_data (widget, "view");
}

static SmReport *
make_report (PlaytestView *self, GError **error)
{
  g_autoptr (SmReport) report = sm_report_new ();
  SmGame *current = sm_session_get_game (self->view.lab->session);
  gboolean ok = sm_report_add_game (report, current, error);

  for (guint i = 0; ok && i < self->others->len; i++)
    {
      g_autoptr (SmGame) game = sm_game_open (self->others->pdata[i], error);

      ok = game != NULL && (g_strcmp0 (sm_game_path (game), sm_game_path (current)) == 0 ||
                            sm_report_add_game (report, game, error));
    }
  return ok ? g_steal_pointer (&report) : NULL;
}

static GtkWidget *
create_note (void)
{
  GtkWidget *note = sm_note_new ();

  sm_note_insert (note, sm_meter_new ());
  return note;
}

static int
to_tenths (double seconds)
{
  return isnan (seconds) ? 0 : (int) lround (fmin (seconds * TENTHS, G_MAXINT16));
}

static void
update_notes (PlaytestView *self, const SmReport *report)
{
  guint count = 0;
  int slowest = LEAST_SCALE;
  GtkWidget *note;

  for (; report != NULL && sm_report_get (report, count) != NULL; count++)
    slowest = MAX (slowest, to_tenths (sm_report_get (report, count)->seconds_to_verdict));

  note = sm_widget_sync_children (self->notes, count, create_note);
  for (guint i = 0; note != NULL; i++, note = gtk_widget_get_next_sibling (note))
    {
      const SmPlaytest *playtest = sm_report_get (report, i);
      g_autofree char *title = sm_playtest_title (playtest);
      g_autofree char *text = sm_playtest_describe (playtest);

      sm_note_update (note, title, text);
      sm_meter_set (SM_METER (sm_note_get_inserted (note)), _("Tenths of a second to a verdict"),
                    to_tenths (playtest->seconds_to_verdict), slowest);
    }
}

static void
update (gpointer data)
{
  PlaytestView *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SmReport) report = make_report (self, &error);
  g_autoptr (GString) sources = g_string_new (_("This game"));
  const char *advice = _("Each bar is the time to a verdict: shorter is quicker.");

  for (guint i = 0; i < self->others->len; i++)
    {
      g_autofree char *title = sm_library_title (self->others->pdata[i]);

      sm_text_append (sources, ", ", title);
    }
  if (report == NULL)
    advice = error->message;
  else if (sm_report_get (report, 0) == NULL)
    advice = _("No check has been made, so there is too little data to tell.");

  sm_note_update (self->sources, sources->str, advice);
  gtk_widget_set_visible (self->forget, self->others->len > 0);
  update_notes (self, report);
}

static void
add_game (gpointer widget, const char *path)
{
  PlaytestView *self = view_of (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (SmGame) game = sm_game_open (path, &error);

  if (game == NULL)
    {
      sm_session_notify (self->view.lab->session, error->message);
      return;
    }
  if (!g_ptr_array_find_with_equal_func (self->others, path, g_str_equal, NULL))
    g_ptr_array_add (self->others, g_strdup (path));
  sm_session_select (self->view.lab->session, NULL);
}

static void export(PlaytestView *self, const char *path, SmFormat format)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SmReport) report = make_report (self, &error);
  g_autofree char *text = report != NULL ? sm_report_format (report, format) : NULL;
  g_autofree char *done = g_strdup_printf (_("The report is saved in “%s”."), path);

  sm_session_notify (
      self->view.lab->session,
      text != NULL && sm_file_write (path, text, strlen (text), &error) ? done : error->message);
}

static void
export_csv (gpointer widget, const char *path)
{
  export(view_of (widget), path, SM_FORMAT_CSV);
}

static void
export_json (gpointer widget, const char *path)
{
  export(view_of (widget), path, SM_FORMAT_JSON);
}

static void
on_add (GtkWidget *widget)
{
  g_autofree char *folder = sm_library_folder ();

  sm_choose_file (widget, _("Open a game"), SM_GAME_SUFFIX, folder, NULL, add_game);
}

static void
on_forget (GtkWidget *widget)
{
  g_ptr_array_set_size (view_of (widget)->others, 0);
  sm_session_select (view_of (widget)->view.lab->session, NULL);
}

static void
on_csv (GtkWidget *widget)
{
  sm_choose_file (widget, _("Export CSV…"), ".csv", NULL, "playtest.csv", export_csv);
}

static void
on_json (GtkWidget *widget)
{
  sm_choose_file (widget, _("Export JSON…"), ".json", NULL, "playtest.json", export_json);
}

SmLabView *
sm_playtest_view_new (SmLab *lab)
{
  PlaytestView *self = sm_lab_view_new (sizeof *self, lab, update);
  GtkWidget *widget = self->view.widget;
  GtkWidget *buttons = sm_lab_view_add (self, sm_wrap_new (0));

  self->others = g_ptr_array_new_with_free_func (g_free);
  g_object_set_data_full (G_OBJECT (widget), "others", self->others,
                          (GDestroyNotify) g_ptr_array_unref);
  sm_wrap_add (buttons,
               sm_dialog_button_new (_("Add a saved game…"), G_CALLBACK (on_add), widget));
  self->forget = sm_wrap_add (
      buttons, sm_dialog_button_new (_("This game only"), G_CALLBACK (on_forget), widget));
  sm_wrap_add (buttons, sm_button_new (_("Rate this variant…"), "win.rate", NULL));
  sm_wrap_add (buttons, sm_dialog_button_new (_("Export CSV…"), G_CALLBACK (on_csv), widget));
  sm_wrap_add (buttons, sm_dialog_button_new (_("Export JSON…"), G_CALLBACK (on_json), widget));
  self->sources = sm_lab_view_add (self, sm_note_new ());
  self->notes = sm_lab_view_add (self, sm_wrap_new (26));
  return &self->view;
}
