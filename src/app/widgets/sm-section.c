#include "sm-section.h"

#include "sm-widgets.h"

struct _SmSection
{
  GtkBox parent_instance;
  GtkLabel *heading;
};

enum
{
  PROP_TITLE = 1
};

G_DEFINE_FINAL_TYPE (SmSection, sm_section, GTK_TYPE_BOX)

static void
sm_section_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  sm_section_set_title (SM_SECTION (object), g_value_get_string (value));
}

static void
sm_section_class_init (SmSectionClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = sm_section_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, NULL, SM_PARAM_SETTABLE));
}

static void
sm_section_init (SmSection *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "stack");
  self->heading = sm_widget_add (self, sm_label_new (NULL, "section"));
}

void
sm_section_set_title (SmSection *self, const char *title)
{
  g_return_if_fail (SM_IS_SECTION (self));

  sm_label_show (self->heading, title);
}
