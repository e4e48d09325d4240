#include "sm-chart-panel.h"

#include "sm-chart-view.h"
#include "sm-file-chooser.h"
#include "sm-picture.h"
#include "sm-widgets.h"
#include "sm-window.h"

#include <glib/gi18n.h>

struct _SmChartPanel
{
  GtkBox parent_instance;
  GtkLabel *title, *caption;
  GtkWidget *save;
  SmChartView *view;
};

G_DEFINE_FINAL_TYPE (SmChartPanel, sm_chart_panel, GTK_TYPE_BOX)

static void
collect_charts (GtkWidget *widget, GPtrArray *charts)
{
  if (SM_IS_CHART_VIEW (widget) && gtk_widget_get_mapped (widget) &&
      sm_chart_view_get (SM_CHART_VIEW (widget)) != NULL)
    g_ptr_array_add (charts, sm_chart_view_get (SM_CHART_VIEW (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_charts (child, charts);
}

static void
on_chosen (gpointer widget, const char *path)
{
  g_autoptr (GPtrArray) charts = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *done = g_strdup_printf (_("The picture is saved in “%s”."), shown);

  collect_charts (widget, charts);
  sm_session_notify (sm_window_get_session (SM_WINDOW (gtk_widget_get_root (widget))),
                     sm_picture_save_charts (path, charts, &error) ? done : error->message);
}

void
sm_widget_save_charts (GtkWidget *widget, const char *name)
{
  g_autofree char *file = g_strconcat (name, ".png", NULL);

  sm_choose_file (widget, _("Save the picture as PNG or SVG"), ".png", NULL, file, on_chosen,
                  widget);
}

static void
on_save (SmChartPanel *self)
{
  sm_widget_save_charts (GTK_WIDGET (self), gtk_label_get_text (self->title));
}

static void
sm_chart_panel_class_init (SmChartPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-chart-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmChartPanel, title);
  gtk_widget_class_bind_template_child (widget_class, SmChartPanel, caption);
  gtk_widget_class_bind_template_child (widget_class, SmChartPanel, save);
  gtk_widget_class_bind_template_child (widget_class, SmChartPanel, view);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
sm_chart_panel_init (SmChartPanel *self)
{
  g_type_ensure (SM_TYPE_CHART_VIEW);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sm_chart_panel_take (SmChartPanel *self, SmChart *chart)
{
  sm_label_show (self->title, chart->title);
  sm_label_show (self->caption, chart->caption);
  sm_widget_name_printf (self->save, _("Save picture: %s"), chart->title);
  gtk_widget_set_visible (GTK_WIDGET (self), chart->series->len > 0);
  sm_chart_view_take (self->view, chart);
}
