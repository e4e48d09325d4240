#include "sm-picker.h"

#include "sm-widgets.h"

struct _SmPicker
{
  AdwBin parent_instance;
  GtkMenuButton *button;
  GtkLabel *label;

  SmLab *lab;
  SmPick pick;
  guint picked;
};

enum
{
  PROP_PICKED = 1
};

G_DEFINE_FINAL_TYPE (SmPicker, sm_picker, ADW_TYPE_BIN)

static void
sm_picker_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_uint (value, SM_PICKER (object)->picked);
}

static void
sm_picker_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  SmPicker *self = SM_PICKER (object);

  self->lab->picks[self->pick] = g_value_get_uint (value);
  sm_editor_show (self->lab->editor, NULL);
}

static void
sm_picker_class_init (SmPickerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  /* The action of a property has a state, by which the menu marks what is picked. */
  object_class->get_property = sm_picker_get_property;
  object_class->set_property = sm_picker_set_property;
  g_object_class_install_property (object_class, PROP_PICKED,
                                   g_param_spec_uint ("picked", NULL, NULL, 0, G_MAXUINT, 0,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action (widget_class, "picker.pick", "picked");

  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmPicker, button);
  gtk_widget_class_bind_template_child (widget_class, SmPicker, label);
}

static void
sm_picker_init (SmPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

guint
sm_picker_update (SmPicker *self,
                  SmLab *lab,
                  SmPick pick,
                  const char *format,
                  const char *const *first,
                  const SmList *entries)
{
  guint n_first = first != NULL ? g_strv_length ((GStrv) first) : 0;
  guint length = n_first + (entries != NULL ? entries->len : 0);
  guint picked = sm_lab_pick (lab, pick, length);
  g_autoptr (GMenu) menu = g_menu_new ();

  self->lab = lab;
  self->pick = pick;
  self->picked = picked;
  for (guint i = 0; i < length; i++)
    {
      const char *name =
          i < n_first ? first[i] : ((const SmEntry *) entries->at[i - n_first])->name;

      sm_menu_append (menu, name, "picker.pick", g_variant_new_uint32 (i));
      if (i == picked)
        {
          sm_label_take (self->label, g_strdup_printf (format, name));
          sm_widget_name_printf (self->button, format, name);
        }
    }
  sm_menu_button_offer (self->button, menu);
  gtk_widget_set_visible (GTK_WIDGET (self), length > 0);
  return picked;
}
