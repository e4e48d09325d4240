/* The entries of a kind, or the children in one field, as rows. A long list has pages, and can be
 * searched. */
#pragma once

#include "sm-lab.h"

#define SM_TYPE_ELEMENT_LIST (sm_element_list_get_type ())
G_DECLARE_FINAL_TYPE (SmElementList, sm_element_list, SM, ELEMENT_LIST, GtkBox)

/* With a NULL @field it lists a kind. */
GtkWidget *sm_element_list_new (const SmField *field);

/* @place is that kind, or the element that has the field. It turns to the page that has the lab's
 * last place. */
void sm_element_list_show (SmElementList *self, SmLab *lab, SmPlace place);

void sm_element_list_add (SmElementList *self);
