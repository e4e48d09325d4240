#include "sm-spin-row.h"

#include "sm-widgets.h"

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
