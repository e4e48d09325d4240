/* Moves a game in progress onto an edited pack. */
#pragma once

#include "sm-change.h"

gboolean sm_state_can_adopt (const SmState *state, const SmPack *pack, GError **error);

/* What the packs share by id carries over, and the facts say what was changed or lost. */
void sm_change_adopt (SmChange *change, SmPack *pack);

/* The same without saying how the packs differ. */
void sm_change_move_to_pack (SmChange *change, SmPack *pack);
