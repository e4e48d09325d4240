/* The lists of a phone that are no moves: its hero's board, the log, and the seats. */
#pragma once

#include "sm-phone-list.h"

void sm_phone_list_board (SmPhoneList *list);
void sm_phone_list_numbers (SmPhoneList *list);
void sm_phone_list_item (SmPhoneList *list); /* at that place in the pack, while it is held */
void sm_phone_list_finds (SmPhoneList *list);
void sm_phone_list_conditions (SmPhoneList *list);

/* These need no hero. */
void sm_phone_list_log (SmPhoneList *list); /* from that many steps back */
void sm_phone_list_professions (SmPhoneList *list);
