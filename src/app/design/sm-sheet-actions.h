/* "export", "import" and "paste", for the table or the deck that the Design page shows. */
#pragma once

#include "sm-lab.h"

void sm_sheet_actions_add (GActionMap *map, SmLab *lab);

/* Whether what stands at @place can be a spreadsheet. */
gboolean sm_place_is_sheet (SmPlace place);
