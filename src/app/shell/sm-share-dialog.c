#include "sm-share-dialog.h"

#include "sm-addresses.h"
#include "sm-form.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

struct _SmShareDialog
{
  SmDialog parent_instance;

  SmParagraph *trouble, *reach, *address, *pages;
  GtkWidget *start, *invitation, *code, *addresses;

  SmSharing *sharing;
  GPtrArray *choices; /* SmAddress, in the order of their buttons */
};

G_DEFINE_FINAL_TYPE (SmShareDialog, sm_share_dialog, SM_TYPE_DIALOG)

/* Black on white in every style, and in whole pixels, as a camera needs it. */
static void
draw_code (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  int size;
  g_autofree guint8 *dark =
      sm_invitation_draw (sm_sharing_get_invitation (SM_SHARE_DIALOG (data)->sharing), &size);
  int module = MIN (width, height) / size;
  int left = (width - module * size) / 2;

  cairo_translate (cr, left, 0);
  cairo_scale (cr, module, module);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, size, size);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      if (dark[y * size + x])
        cairo_rectangle (cr, x, y, 1, 1);
  cairo_fill (cr);
}

/* A hyphen where the line breaks would be taken for part of the address, so it may break anywhere.
 */
static char *
make_breakable (const char *url)
{
  GString *text = g_string_new (NULL);

  for (const char *at = url; *at != '\0'; at++)
    g_string_append_printf (text, "%c\u200B", *at);
  return g_string_free (text, FALSE);
}

static void
show_sharing (SmShareDialog *self)
{
  const SmServer *server = sm_sharing_get_server (self->sharing);
  g_autofree char *url =
      server != NULL ? sm_invitation_url (sm_sharing_get_invitation (self->sharing)) : NULL;
  g_autofree char *breakable = server != NULL ? make_breakable (url) : NULL;
  g_autofree char *pages = server != NULL ? sm_server_describe_pages (server) : NULL;

  sm_paragraph_set_text (
      self->reach,
      server != NULL ? sm_invitation_find_trouble (sm_server_get_invitation (server)) : NULL);
  gtk_widget_set_visible (self->start, server == NULL);
  gtk_widget_set_visible (self->invitation, server != NULL);
  if (server == NULL)
    return;
  sm_paragraph_set_text (self->address, breakable);
  sm_widget_name (self->address, url);
  sm_paragraph_set_text (self->pages, pages);
  gtk_widget_queue_draw (self->code);
}

static gboolean
restart (SmShareDialog *self, const char *address, gboolean renews)
{
  g_autoptr (GError) error = NULL;

  sm_sharing_start (self->sharing, address, renews, &error);
  sm_paragraph_set_text (self->trouble, error != NULL ? error->message : NULL);
  if (error != NULL)
    sm_session_announce (sm_dialog_get_session (self), error->message);
  return error == NULL;
}

static void
on_start (SmShareDialog *self)
{
  restart (self, NULL, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->pages));
}

static void
on_renew (SmShareDialog *self)
{
  if (restart (self, NULL, TRUE))
    sm_session_notify (sm_dialog_get_session (self), _("The old code no longer works."));
}

static void
on_stop (SmShareDialog *self)
{
  sm_sharing_stop (self->sharing);
  gtk_widget_grab_focus (self->start);
}

static void
on_address_toggled (SmShareDialog *self, GtkCheckButton *radio)
{
  if (gtk_check_button_get_active (radio))
    restart (self, ((const SmAddress *) self->choices->pdata[sm_widget_position (radio)])->text,
             FALSE);
}

static void
sm_share_dialog_fill (SmDialog *dialog, SmSession *session)
{
  SmShareDialog *self = SM_SHARE_DIALOG (dialog);

  g_signal_connect_object (self->sharing, "changed", G_CALLBACK (show_sharing), self,
                           G_CONNECT_SWAPPED);
  sm_paragraph_set_text (self->trouble, NULL);
  if (sm_sharing_get_server (self->sharing) == NULL)
    restart (self, NULL, FALSE);
  show_sharing (self);

  self->choices = sm_addresses_list ();
  for (guint i = 0; i < self->choices->len; i++)
    {
      const SmAddress *address = self->choices->pdata[i];
      g_autofree char *text = g_strdup_printf ("%s (%s)", address->text, address->interface);
      GtkWidget *radio = sm_check_button_add_radio (self->addresses, text);

      if (g_str_equal (address->text, sm_sharing_get_invitation (self->sharing)->address))
        gtk_check_button_set_active (GTK_CHECK_BUTTON (radio), TRUE);
    }
  for (GtkWidget *radio = gtk_widget_get_first_child (self->addresses); radio != NULL;
       radio = gtk_widget_get_next_sibling (radio))
    g_signal_connect_object (radio, "toggled", G_CALLBACK (on_address_toggled), self,
                             G_CONNECT_SWAPPED);
}

static void
sm_share_dialog_finalize (GObject *object)
{
  g_clear_pointer (&SM_SHARE_DIALOG (object)->choices, g_ptr_array_unref);
  G_OBJECT_CLASS (sm_share_dialog_parent_class)->finalize (object);
}

static void
sm_share_dialog_class_init (SmShareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_DIALOG_CLASS (klass)->fill = sm_share_dialog_fill;
  G_OBJECT_CLASS (klass)->finalize = sm_share_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-share-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmShareDialog, trouble);
  gtk_widget_class_bind_template_child (widget_class, SmShareDialog, reach);
  gtk_widget_class_bind_template_child (widget_class, SmShareDialog, start);
  gtk_widget_class_bind_template_child (widget_class, SmShareDialog, invitation);
  gtk_widget_class_bind_template_child (widget_class, SmShareDialog, code);
  gtk_widget_class_bind_template_child (widget_class, SmShareDialog, address);
  gtk_widget_class_bind_template_child (widget_class, SmShareDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, SmShareDialog, addresses);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_renew);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void
sm_share_dialog_init (SmShareDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->code), draw_code, self, NULL);
  sm_widget_name (self->code, _("The code to scan"));
}

void
sm_share_dialog_show (GtkWindow *parent, SmSession *session, SmSharing *sharing)
{
  SmShareDialog *self = sm_dialog_new (SM_TYPE_SHARE_DIALOG, parent, session);

  self->sharing = sharing;
  sm_dialog_present (self);
}
