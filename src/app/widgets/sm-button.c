#include "sm-button.h"

#include "sm-widgets.h"

struct _SmButton
{
  GtkButton parent_instance;
};

enum
{
  PROP_TEXT = 1
};

G_DEFINE_FINAL_TYPE (SmButton, sm_button, GTK_TYPE_BUTTON)

static void
sm_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  sm_button_set_text (object, g_value_get_string (value));
}

static void
sm_button_class_init (SmButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = sm_button_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TEXT,
      g_param_spec_string ("text", NULL, NULL, NULL, SM_PARAM_SETTABLE));
}

static void
sm_button_init (SmButton *self)
{
  sm_button_add_label (GTK_BUTTON (self));
}
