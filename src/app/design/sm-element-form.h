/* The form of any element, made from its shape: an editor for each field, and a list for each kind
 * of child. */
#pragma once

#include "sm-lab.h"

#define SM_TYPE_ELEMENT_FORM (sm_element_form_get_type ())
G_DECLARE_FINAL_TYPE (SmElementForm, sm_element_form, SM, ELEMENT_FORM, GtkBox)

/* It is built anew only for another place or shape, so an edit leaves the focus where it is.  */
void sm_element_form_show (SmElementForm *self, SmLab *lab, SmPlace place);

/* Focuses the editor of @field, or with NULL whatever comes first. */
void sm_element_form_focus (SmElementForm *self, const SmField *field);
