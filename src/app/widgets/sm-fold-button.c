#include "sm-fold-button.h"

#include "sm-widgets.h"

struct _SmFoldButton
{
  GtkToggleButton parent_instance;
  GtkLabel *label;
};

enum
{
  PROP_TEXT = 1
};

G_DEFINE_FINAL_TYPE (SmFoldButton, sm_fold_button, GTK_TYPE_TOGGLE_BUTTON)

static void
sm_fold_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  sm_fold_button_set_text (object, g_value_get_string (value));
}

static void
sm_fold_button_toggled (GtkToggleButton *button)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_EXPANDED,
                               gtk_toggle_button_get_active (button), -1);
  if (gtk_toggle_button_get_active (button) && gtk_widget_is_focus (GTK_WIDGET (button)))
    sm_widget_reveal_focus (button);
}

static void
sm_fold_button_class_init (SmFoldButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = sm_fold_button_set_property;
  GTK_TOGGLE_BUTTON_CLASS (klass)->toggled = sm_fold_button_toggled;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TEXT,
      g_param_spec_string ("text", NULL, NULL, NULL, SM_PARAM_SETTABLE));
}

static void
sm_fold_button_init (SmFoldButton *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, NULL);

  self->label = sm_widget_add (box, sm_label_new (NULL, NULL));
  gtk_label_set_natural_wrap_mode (self->label, GTK_NATURAL_WRAP_NONE);
  gtk_widget_set_hexpand (GTK_WIDGET (self->label), TRUE);
  sm_icon_show (sm_widget_add (box, sm_icon_new ()), "down");
  gtk_widget_add_css_class (box, "content");
  gtk_widget_add_css_class (GTK_WIDGET (self), "fold");
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  gtk_button_set_child (GTK_BUTTON (self), box);
  sm_fold_button_toggled (GTK_TOGGLE_BUTTON (self));
}

void
sm_fold_button_set_text (gpointer self, const char *text)
{
  g_return_if_fail (SM_IS_FOLD_BUTTON (self));

  sm_label_show (SM_FOLD_BUTTON (self)->label, text);
  sm_widget_name (self, text);
}
