/* The map on a phone: the plan that the page draws, and the lists that go with it. */
#pragma once

#include "sm-phone-list.h"

/* Adds the "plan" to the open object, if there is a map. */
void sm_phone_add_plan (JsonBuilder *builder, const SmState *state);

/* Adds which sections @hero is in and sees. */
void sm_phone_add_outlook (JsonBuilder *builder, const SmState *state, const SmHero *hero);

void sm_phone_list_map (SmPhoneList *list);
void sm_phone_list_places (SmPhoneList *list);
