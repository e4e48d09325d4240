/* The controls for one field of one entry, chosen by the field's type. They know no method. */
#pragma once

#include "sm-lab.h"

#include <adwaita.h>

#define SM_TYPE_FIELD_EDITOR (sm_field_editor_get_type ())
G_DECLARE_FINAL_TYPE (SmFieldEditor, sm_field_editor, SM, FIELD_EDITOR, AdwBin)

/* The entry at @place, or NULL. */
const SmEntry *sm_place_find (const SmPack *pack, SmPlace place);

/* @label is what it is shown as, and @name what it is heard as. */
SmFieldEditor *sm_field_editor_new (
    SmLab *lab, SmPlace place, const SmField *field, const char *label, const char *name);

/* Shows what the draft now holds. */
void sm_field_editor_update (SmFieldEditor *self);
