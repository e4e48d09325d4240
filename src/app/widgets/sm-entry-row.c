#include "sm-entry-row.h"

#include "sm-widgets.h"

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
