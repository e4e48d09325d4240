#include "sm-passage.h"

#include "sm-widgets.h"

G_DEFINE_TYPE (SmPassage, sm_passage, SM_TYPE_CONTAINER)

static void
sm_passage_class_init (SmPassageClass *klass)
{
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
sm_passage_init (SmPassage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (gtk_widget_get_layout_manager (widget)),
                                  GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (widget, "paragraph");
  gtk_widget_set_focusable (widget, TRUE);
}

struct _SmParagraph
{
  SmPassage parent_instance;
  GtkLabel *label;
};

enum
{
  PROP_TEXT = 1
};

G_DEFINE_FINAL_TYPE (SmParagraph, sm_paragraph, SM_TYPE_PASSAGE)

static void
sm_paragraph_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  sm_paragraph_set_text (SM_PARAGRAPH (object), g_value_get_string (value));
}

static void
sm_paragraph_class_init (SmParagraphClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = sm_paragraph_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TEXT,
      g_param_spec_string ("text", NULL, NULL, NULL, SM_PARAM_SETTABLE));
}

static void
sm_paragraph_init (SmParagraph *self)
{
  self->label = sm_widget_add (self, sm_label_new (NULL, NULL));
  gtk_label_set_max_width_chars (self->label, 70);
}

GtkWidget *
sm_paragraph_new (const char *text)
{
  return g_object_new (SM_TYPE_PARAGRAPH, "text", text, NULL);
}

void
sm_paragraph_set_text (SmParagraph *self, const char *text)
{
  g_return_if_fail (SM_IS_PARAGRAPH (self));

  sm_label_show (self->label, text);
  sm_widget_name (self, gtk_label_get_text (self->label));
  gtk_widget_set_visible (GTK_WIDGET (self), gtk_widget_get_visible (GTK_WIDGET (self->label)));
}

struct _SmNote
{
  SmPassage parent_instance;
  GtkLabel *title, *text;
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

