#include "sm-file-chooser.h"

#include <glib/gi18n.h>

typedef struct
{
  GWeakRef owner;
  SmFileFunc chosen;
  gpointer data;
} Request;

static void
on_response (GtkNativeDialog *chooser, int response, Request *request)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;
  g_autoptr (GObject) owner = g_weak_ref_get (&request->owner);

  if (owner != NULL && file != NULL && g_file_peek_path (file) != NULL)
    request->chosen (request->data, g_file_peek_path (file));
  g_weak_ref_clear (&request->owner);
  g_free (request);
  g_object_unref (chooser);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

void
sm_choose_file (gpointer owner,
                const char *title,
                const char *suffix,
                const char *folder,
                const char *name,
                SmFileFunc chosen,
                gpointer data)
{
  GtkFileChooserNative *native = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (owner)),
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);
  g_autofree char *pattern = g_strconcat ("*", suffix, NULL);
  g_autofree char *file_name = name != NULL ? g_strdelimit (g_strdup (name), "/", '-') : NULL;
  Request *request = g_new (Request, 1);

  g_weak_ref_init (&request->owner, owner);
  request->chosen = chosen;
  request->data = data;
  add_filter (chooser, pattern, pattern);
  add_filter (chooser, _("All files"), "*");
  if (folder != NULL && g_file_test (folder, G_FILE_TEST_IS_DIR))
    {
      g_autoptr (GFile) start = g_file_new_for_path (folder);

      gtk_file_chooser_set_current_folder (chooser, start, NULL);
    }
  if (name != NULL)
    gtk_file_chooser_set_current_name (chooser, file_name);

  g_signal_connect (native, "response", G_CALLBACK (on_response), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (native), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (native));
}
