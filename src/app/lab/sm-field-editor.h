/* The controls for one field of one entry, chosen by the field's type. They know no method. */
#pragma once

#include "sm-lab.h"

/* The entry at @place, or NULL. */
const SmEntry *sm_place_find (const SmPack *pack, SmPlace place);

/* @label is what it is shown as, and @name what it is heard as. */
GtkWidget *sm_field_editor_new (
    SmLab *lab, SmPlace place, const SmField *field, const char *label, const char *name);

/* Brings every field editor and card within @widget up to date with the draft. */
void sm_field_editors_update (GtkWidget *widget);

/* A picture of the card at @place that sm_field_editors_update() keeps true. */
GtkWidget *sm_card_preview_new (SmLab *lab, SmPlace place);
