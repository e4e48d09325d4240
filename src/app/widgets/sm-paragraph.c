#include "sm-paragraph.h"

#include "sm-widgets.h"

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
