/* The least that libadwaita can do: a label the size of a verdict, which changes with every key. */
#include <adwaita.h>

static gboolean
on_key (GtkLabel *label)
{
  static int count;

  gtk_label_set_markup (label, count++ % 2 == 0 ? "<span font='Bold 96px'>✓ SUCCESS</span>"
                                                : "<span font='Bold 96px'>✕ FAILURE</span>");
  return GDK_EVENT_STOP;
}

static void
on_activate (GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", "Ready", "vexpand", TRUE, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), label);
  g_object_set (window, "content", box, "default-width", 1280, "default-height", 800, NULL);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), label);
  gtk_widget_add_controller (window, keys);
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("io.github.shipmate.Bare", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
