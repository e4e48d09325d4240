#include "sm-form.h"

#include "sm-fold-button.h"
#include "sm-icon-button.h"
#include "sm-widgets.h"

void
sm_form_ensure_types (void)
{
  g_type_ensure (SM_TYPE_BUTTON);
  g_type_ensure (SM_TYPE_CHECK_BUTTON);
  g_type_ensure (SM_TYPE_ENTRY_ROW);
  g_type_ensure (SM_TYPE_FOLD_BUTTON);
  g_type_ensure (SM_TYPE_ICON_BUTTON);
  g_type_ensure (SM_TYPE_NOTE);
  g_type_ensure (SM_TYPE_PARAGRAPH);
  g_type_ensure (SM_TYPE_FORM_SECTION);
  g_type_ensure (SM_TYPE_SPIN_ROW);
}

typedef struct
{
  GtkWidget *label, *control;
} SmFormRowPrivate;

enum
{
  PROP_TITLE = 1
};

G_DEFINE_TYPE_WITH_PRIVATE (SmFormRow, sm_form_row, SM_TYPE_WRAP)

static void
sm_form_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  sm_form_row_set_title (object, g_value_get_string (value));
}

static void
sm_form_row_class_init (SmFormRowClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = sm_form_row_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, NULL, SM_PARAM_SETTABLE));
}

static void
sm_form_row_init (SmFormRow *self)
{
  SmFormRowPrivate *priv = sm_form_row_get_instance_private (self);

  priv->label = sm_widget_add (self, sm_label_new (NULL, NULL));
}

GtkWidget *
sm_form_row_new (const char *title, GtkWidget *control)
{
  GtkWidget *self = g_object_new (SM_TYPE_FORM_ROW, NULL);

  sm_form_row_add_control (self, control);
  sm_form_row_set_title (self, title);
  return self;
}

void
sm_form_row_set_title (gpointer self, const char *title)
{
  SmFormRowPrivate *priv = sm_form_row_get_instance_private (self);

  g_return_if_fail (SM_IS_FORM_ROW (self));

  sm_label_show (GTK_LABEL (priv->label), title);
  sm_widget_name (priv->control, title);
}

gpointer
sm_form_row_get_control (gpointer self)
{
  SmFormRowPrivate *priv = sm_form_row_get_instance_private (self);

  g_return_val_if_fail (SM_IS_FORM_ROW (self), NULL);

  return priv->control;
}

gpointer
sm_form_row_add_control (gpointer self, GtkWidget *control)
{
  SmFormRowPrivate *priv = sm_form_row_get_instance_private (self);

  g_return_val_if_fail (SM_IS_FORM_ROW (self) && priv->control == NULL, NULL);

  gtk_widget_set_hexpand (priv->label, !gtk_widget_get_hexpand (control));
  return priv->control = sm_widget_add (self, control);
}

struct _SmFormSection
{
  GtkBox parent_instance;
  GtkLabel *heading;
};

G_DEFINE_FINAL_TYPE (SmFormSection, sm_form_section, GTK_TYPE_BOX)

static void
sm_form_section_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  sm_form_section_set_title (SM_FORM_SECTION (object), g_value_get_string (value));
}

static void
sm_form_section_class_init (SmFormSectionClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = sm_form_section_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, NULL, SM_PARAM_SETTABLE));
}

static void
sm_form_section_init (SmFormSection *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "stack");
  self->heading = sm_widget_add (self, sm_label_new (NULL, "section"));
}

void
sm_form_section_set_title (SmFormSection *self, const char *title)
{
  g_return_if_fail (SM_IS_FORM_SECTION (self));

  sm_label_show (self->heading, title);
}

struct _SmEntryRow
{
  SmFormRow parent_instance;
  GtkEditable *entry;
};

static guint entered_signal;

G_DEFINE_FINAL_TYPE (SmEntryRow, sm_entry_row, SM_TYPE_FORM_ROW)

static void
on_activate (SmEntryRow *self)
{
  g_signal_emit (self, entered_signal, 0);
}

static void
sm_entry_row_class_init (SmEntryRowClass *klass)
{
  entered_signal = g_signal_new ("entered", SM_TYPE_ENTRY_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sm_entry_row_init (SmEntryRow *self)
{
  self->entry = sm_form_row_add_control (self, sm_entry_new ());
  g_signal_connect_object (self->entry, "activate", G_CALLBACK (on_activate), self,
                           G_CONNECT_SWAPPED);
}

void
sm_entry_row_set (SmEntryRow *self, const char *text)
{
  g_return_if_fail (SM_IS_ENTRY_ROW (self));

  gtk_editable_set_text (self->entry, text);
}

const char *
sm_entry_row_read (SmEntryRow *self)
{
  g_return_val_if_fail (SM_IS_ENTRY_ROW (self), NULL);

  return gtk_editable_get_text (self->entry);
}

struct _SmSpinRow
{
  SmFormRow parent_instance;
  GtkSpinButton *spin;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SmSpinRow, sm_spin_row, SM_TYPE_FORM_ROW)

static void
on_value_changed (SmSpinRow *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
sm_spin_row_class_init (SmSpinRowClass *klass)
{
  changed_signal = g_signal_new ("changed", SM_TYPE_SPIN_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sm_spin_row_init (SmSpinRow *self)
{
  self->spin = sm_form_row_add_control (self, sm_spin_new (0, 0));
  g_signal_connect_object (self->spin, "value-changed", G_CALLBACK (on_value_changed), self,
                           G_CONNECT_SWAPPED);
}

void
sm_spin_row_set (SmSpinRow *self, int min, int max, int value)
{
  g_return_if_fail (SM_IS_SPIN_ROW (self));

  gtk_spin_button_set_range (self->spin, min, max);
  gtk_spin_button_set_value (self->spin, value);
}

int
sm_spin_row_read (SmSpinRow *self)
{
  g_return_val_if_fail (SM_IS_SPIN_ROW (self), 0);

  return sm_spin_read (self->spin);
}
