/* The children of an element, the entries of a kind, or the pack's kinds, and a way to add one. A
 * few small children have their forms right here; the others are buttons that lead to theirs. */
#pragma once

#include "sm-lab.h"

#define SM_TYPE_ELEMENT_LIST (sm_element_list_get_type ())
G_DECLARE_FINAL_TYPE (SmElementList, sm_element_list, SM, ELEMENT_LIST, GtkBox)

/* With a NULL @field it lists a kind or, at the pack's own place, the kinds. */
GtkWidget *sm_element_list_new (const SmField *field);
void sm_element_list_show (SmElementList *self, SmLab *lab, SmPlace place);

/* Adds one more, after asking which if there are several shapes. */
void sm_element_list_add (SmElementList *self);
