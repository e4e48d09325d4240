#include "sm-about-dialog.h"

#include "config.h"
#include "sm-form.h"

#include <glib/gi18n.h>

struct _SmAboutDialog
{
  SmDialog parent_instance;
  SmFormSection *program, *pack;
  SmParagraph *description, *place;
};

G_DEFINE_FINAL_TYPE (SmAboutDialog, sm_about_dialog, SM_TYPE_DIALOG)

static void
sm_about_dialog_fill (SmDialog *dialog, SmSession *session)
{
  SmAboutDialog *self = SM_ABOUT_DIALOG (dialog);
  const SmPack *pack = sm_session_get_state (session)->pack;
  const char *path = sm_game_path (sm_session_get_game (session));
  g_autofree char *file = g_filename_display_name (path != NULL ? path : "");
  g_autofree char *place = g_strdup_printf (_("The game is saved in “%s”."), file);

  sm_form_section_set_title (self->program, "Shipmate " PACKAGE_VERSION);
  sm_form_section_set_title (self->pack, pack->entry.name);
  sm_paragraph_set_text (self->description, pack->description);
  sm_paragraph_set_text (self->place, path != NULL ? place : NULL);
}

static void
sm_about_dialog_class_init (SmAboutDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_DIALOG_CLASS (klass)->fill = sm_about_dialog_fill;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-about-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmAboutDialog, program);
  gtk_widget_class_bind_template_child (widget_class, SmAboutDialog, pack);
  gtk_widget_class_bind_template_child (widget_class, SmAboutDialog, description);
  gtk_widget_class_bind_template_child (widget_class, SmAboutDialog, place);
}

static void
sm_about_dialog_init (SmAboutDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
