#include "sm-picker.h"

#include "sm-widgets.h"

struct _SmPicker
{
  AdwBin parent_instance;
  GtkMenuButton *button;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (SmPicker, sm_picker, ADW_TYPE_BIN)

static void
sm_picker_class_init (SmPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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

  for (guint i = 0; i < length; i++)
    {
      const char *name =
          i < n_first ? first[i] : ((const SmEntry *) entries->at[i - n_first])->name;

      sm_menu_append (menu, name, "lab.pick", g_variant_new ("(uu)", pick, i));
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
