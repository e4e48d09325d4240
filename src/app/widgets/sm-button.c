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
  GtkWidget *label = sm_label_new (NULL, NULL);

  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_button_set_child (GTK_BUTTON (self), label);
}

struct _SmCheckButton
{
  GtkCheckButton parent_instance;
  GtkLabel *label, *detail;
};

G_DEFINE_FINAL_TYPE (SmCheckButton, sm_check_button, GTK_TYPE_CHECK_BUTTON)

static void
sm_check_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  sm_check_button_set_text (SM_CHECK_BUTTON (object), g_value_get_string (value));
}

static void
sm_check_button_class_init (SmCheckButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = sm_check_button_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TEXT,
      g_param_spec_string ("text", NULL, NULL, NULL, SM_PARAM_SETTABLE));
}

static void
sm_check_button_init (SmCheckButton *self)
{
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);

  self->label = sm_widget_add (lines, sm_label_new (NULL, NULL));
  self->detail = sm_widget_add (lines, sm_label_new (NULL, "dim"));
  sm_label_show (self->detail, NULL);
  gtk_check_button_set_child (GTK_CHECK_BUTTON (self), lines);
}

GtkWidget *
sm_check_button_new (const char *text)
{
  return g_object_new (SM_TYPE_CHECK_BUTTON, "text", text, NULL);
}

void
sm_check_button_set_text (SmCheckButton *self, const char *text)
{
  g_return_if_fail (SM_IS_CHECK_BUTTON (self));

  sm_label_show (self->label, text);
  sm_widget_name (self, text);
}

void
sm_check_button_set_detail (SmCheckButton *self, const char *detail)
{
  g_return_if_fail (SM_IS_CHECK_BUTTON (self));

  sm_label_show (self->detail, detail);
  gtk_widget_add_css_class (GTK_WIDGET (self->label), "heading");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  detail, -1);
}

GtkWidget *
sm_check_button_add_radio (GtkWidget *group, const char *text)
{
  GtkWidget *first = gtk_widget_get_first_child (group);

  return sm_widget_add (group, g_object_new (SM_TYPE_CHECK_BUTTON, "text", text, "group", first,
                                             "active", first == NULL, NULL));
}

guint
sm_check_button_find_active (GtkWidget *group)
{
  for (GtkWidget *radio = gtk_widget_get_first_child (group); radio != NULL;
       radio = gtk_widget_get_next_sibling (radio))
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (radio)))
      return sm_widget_position (radio);
  g_return_val_if_reached (0);
}
