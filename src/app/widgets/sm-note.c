#include "sm-note.h"

#include "sm-widgets.h"

struct _SmNote
{
  SmPassage parent_instance;
  GtkLabel *title, *text;
  GtkWidget *figure;
};

G_DEFINE_FINAL_TYPE (SmNote, sm_note, SM_TYPE_PASSAGE)

static void
sm_note_class_init (SmNoteClass *klass)
{
}

static void
sm_note_init (SmNote *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "panel");
  gtk_widget_add_css_class (GTK_WIDGET (self), "note");
  self->title = sm_widget_add (self, sm_label_new (NULL, "heading"));
  self->text = sm_widget_add (self, sm_label_new (NULL, NULL));
  /* Without a least width, GTK measures long text by setting it one letter to a line. */
  gtk_label_set_width_chars (self->text, 16);
}

GtkWidget *
sm_note_new (void)
{
  return g_object_new (SM_TYPE_NOTE, NULL);
}

void
sm_note_set (SmNote *self, const char *title, const char *text)
{
  g_return_if_fail (SM_IS_NOTE (self));

  sm_label_show (self->title, title);
  sm_label_show (self->text, text);
  sm_widget_name_printf (self, "%s. %s", title, text);
}

void
sm_note_set_figure (SmNote *self, GtkWidget *figure)
{
  g_return_if_fail (SM_IS_NOTE (self) && self->figure == NULL);

  self->figure = figure;
  gtk_widget_insert_after (figure, GTK_WIDGET (self), GTK_WIDGET (self->title));
}

GtkWidget *
sm_note_get_figure (SmNote *self)
{
  g_return_val_if_fail (SM_IS_NOTE (self), NULL);

  return self->figure;
}
