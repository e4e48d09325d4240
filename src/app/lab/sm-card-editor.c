#include "sm-card-editor.h"

#include "sm-form.h"
#include "sm-piece-view.h"

#include <glib/gi18n.h>

struct _SmCardEditor
{
  GtkBox parent_instance;
  SmPieceView *picture;
  GtkWidget *fields, *copy, *remove;
  SmPlace place;
};

G_DEFINE_FINAL_TYPE (SmCardEditor, sm_card_editor, GTK_TYPE_BOX)

static void
sm_card_editor_class_init (SmCardEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sm_form_ensure_types ();
  g_type_ensure (SM_TYPE_PIECE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-card-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmCardEditor, picture);
  gtk_widget_class_bind_template_child (widget_class, SmCardEditor, fields);
  gtk_widget_class_bind_template_child (widget_class, SmCardEditor, copy);
  gtk_widget_class_bind_template_child (widget_class, SmCardEditor, remove);
}

static void
sm_card_editor_init (SmCardEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
set_up_button (
    GtkWidget *button, const char *text, const char *action, SmPlace place, const char *title)
{
  sm_button_set_text (button, text);
  sm_widget_name_printf (button, "%s: %s", title, text);
  sm_widget_set_action (button, action, g_variant_new ("(uu)", place.index, place.path[0]));
}

SmCardEditor *
sm_card_editor_new (SmPlace place, const char *title)
{
  SmCardEditor *self = g_object_new (SM_TYPE_CARD_EDITOR, NULL);

  self->place = place;
  set_up_button (self->copy, _("New like it"), "lab.copy-card", place, title);
  set_up_button (self->remove, _("Remove"), "lab.remove-card", place, title);
  return self;
}

GtkWidget *
sm_card_editor_get_fields (SmCardEditor *self)
{
  g_return_val_if_fail (SM_IS_CARD_EDITOR (self), NULL);

  return self->fields;
}

void
sm_card_editor_update (SmCardEditor *self, const SmPack *pack)
{
  g_autoptr (SmPiece) piece = NULL;

  g_return_if_fail (SM_IS_CARD_EDITOR (self));

  piece = sm_deck_to_piece (pack->decks.at[self->place.index], self->place.path[0], NULL);
  sm_piece_view_set_piece (self->picture, piece);
}
