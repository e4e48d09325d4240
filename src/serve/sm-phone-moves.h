/* What a phone's hero can do now, in the two levels of src/view. */
#pragma once

#include "sm-phone-list.h"

/* Adds the suggested move, any re-roll and the kinds of action to the open object. It leaves the
 * member "lists" open, with a list for each kind, or for the answers if the hero is asked. */
void sm_phone_add_turn (SmPhoneList *list);

/* The lists that these lead to, which are sent only on request. Each writes nothing if its subject
 * is gone. */
void sm_phone_list_targets (SmPhoneList *list); /* of the trait at that place, from a number on */
void sm_phone_list_enemy (SmPhoneList *list);   /* with that id */
void sm_phone_list_bare (SmPhoneList *list);    /* at that enemy, with the trait at a place */
