/* The control for one field of one element, chosen by the field's type, with its label and what is
 * wrong with it.  */
#pragma once

#include "sm-lab.h"

#define SM_TYPE_FIELD_EDITOR (sm_field_editor_get_type ())
G_DECLARE_FINAL_TYPE (SmFieldEditor, sm_field_editor, SM, FIELD_EDITOR, GtkBox)

GtkWidget *sm_field_editor_new (SmLab *lab, SmPlace place, const SmField *field);

/* What may be typed into the @field of @element, or NULL if that is plain. */
char *sm_field_make_hint (const SmField *field, const SmEdit *edit, const xmlNode *element);

const SmField *sm_field_editor_get_field (SmFieldEditor *self);

/* Shows what the draft now holds.  */
void sm_field_editor_update (SmFieldEditor *self);
