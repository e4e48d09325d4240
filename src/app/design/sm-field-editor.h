/* The control for one field of one element, chosen by the field's type, with its label and what is
 * wrong with it. It knows no kind of element. */
#pragma once

#include "sm-lab.h"

#define SM_TYPE_FIELD_EDITOR (sm_field_editor_get_type ())
G_DECLARE_FINAL_TYPE (SmFieldEditor, sm_field_editor, SM, FIELD_EDITOR, GtkBox)

GtkWidget *sm_field_editor_new (SmLab *lab, SmPlace place, const SmField *field);

/* Whether the field's control wants a whole row. */
gboolean sm_field_is_wide (const SmField *field);

const SmField *sm_field_editor_get_field (SmFieldEditor *self);

/* Shows what the draft now holds. An @owner, such as "Card 1", is heard before the label. */
void sm_field_editor_update (SmFieldEditor *self, const char *owner);
