#include "sm-icon-button.h"

#include "sm-widgets.h"

struct _SmIconButton
{
  GtkButton parent_instance;
  GtkImage *icon;
  GtkLabel *text, *key;
  gboolean is_terse;
};

enum
{
  PROP_TEXT = 1,
  PROP_ICON
};

G_DEFINE_FINAL_TYPE (SmIconButton, sm_icon_button, GTK_TYPE_BUTTON)

static void
sm_icon_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  (id == PROP_TEXT ? sm_icon_button_set_text
                   : sm_icon_button_set_icon) (object, g_value_get_string (value));
}

static void
sm_icon_button_class_init (SmIconButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = sm_icon_button_set_property;
  g_object_class_install_property (
      object_class, PROP_TEXT, g_param_spec_string ("text", NULL, NULL, NULL, SM_PARAM_SETTABLE));
  g_object_class_install_property (
      object_class, PROP_ICON, g_param_spec_string ("icon", NULL, NULL, NULL, SM_PARAM_SETTABLE));
}

static void
sm_icon_button_init (SmIconButton *self)
{
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  self->icon = sm_widget_add (box, sm_icon_new ());
  self->text = sm_widget_add (box, sm_label_new (NULL, NULL));
  self->key = sm_widget_add (
      box, g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL));
  gtk_label_set_natural_wrap_mode (self->text, GTK_NATURAL_WRAP_NONE);
  gtk_widget_add_css_class (GTK_WIDGET (self->key), "key");
  gtk_widget_add_css_class (box, "content");
  gtk_button_set_child (GTK_BUTTON (self), box);
}

GtkWidget *
sm_icon_button_new (void)
{
  return g_object_new (SM_TYPE_ICON_BUTTON, NULL);
}

static void
show_text (SmIconButton *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->text),
                          !self->is_terse && *gtk_label_get_text (self->text) != '\0');
}

void
sm_icon_button_set_text (gpointer self, const char *text)
{
  gtk_label_set_text (SM_ICON_BUTTON (self)->text, text != NULL ? text : "");
  show_text (self);
  if (text != NULL)
    sm_widget_name (self, text);
}

void
sm_icon_button_set_icon (gpointer self, const char *icon)
{
  sm_icon_show (SM_ICON_BUTTON (self)->icon, icon);
}

void
sm_icon_button_set_key (gpointer self, const char *key)
{
  sm_label_show (SM_ICON_BUTTON (self)->key, key);
}

void
sm_icon_button_set_terse (gpointer self, gboolean terse)
{
  SM_ICON_BUTTON (self)->is_terse = terse;
  show_text (self);
}
