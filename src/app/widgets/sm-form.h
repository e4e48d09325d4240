/* The widgets that the templates of dialogs and of the lab are made of. */
#pragma once

#include "sm-button.h"
#include "sm-passage.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <gtk/gtk.h>

/* Makes them known to GtkBuilder. */
void sm_form_ensure_types (void);

/* A "title" with a control beside it or, when the text is large, under it. The title is also the
 * control's accessible name. */
#define SM_TYPE_FORM_ROW (sm_form_row_get_type ())
G_DECLARE_DERIVABLE_TYPE (SmFormRow, sm_form_row, SM, FORM_ROW, SmWrap)

struct _SmFormRowClass
{
  SmWrapClass parent_class;
};

GtkWidget *sm_form_row_new (const char *title, GtkWidget *control);
void sm_form_row_set_title (gpointer self, const char *title);
gpointer sm_form_row_get_control (gpointer self);

/* For the init() of a subclass. Returns @control. */
gpointer sm_form_row_add_control (gpointer self, GtkWidget *control);

/* A part of a form: its "title" as a heading, and its children under that. */
#define SM_TYPE_FORM_SECTION (sm_form_section_get_type ())
G_DECLARE_FINAL_TYPE (SmFormSection, sm_form_section, SM, FORM_SECTION, GtkBox)

void sm_form_section_set_title (SmFormSection *self, const char *title);

/* A row that asks for a line of text. It emits "entered" on Enter. */
#define SM_TYPE_ENTRY_ROW (sm_entry_row_get_type ())
G_DECLARE_FINAL_TYPE (SmEntryRow, sm_entry_row, SM, ENTRY_ROW, SmFormRow)

void sm_entry_row_set (SmEntryRow *self, const char *text);
const char *sm_entry_row_read (SmEntryRow *self);

/* A row that asks for a whole number. It emits "changed" when the number does. */
#define SM_TYPE_SPIN_ROW (sm_spin_row_get_type ())
G_DECLARE_FINAL_TYPE (SmSpinRow, sm_spin_row, SM, SPIN_ROW, SmFormRow)

void sm_spin_row_set (SmSpinRow *self, int min, int max, int value);
int sm_spin_row_read (SmSpinRow *self);
