/* Moves a game in progress onto an edited pack. */
#pragma once

#include "sm-change.h"

/* Replaces the change's state. What the packs share by id carries over, and the event says what
 * was changed or lost. */
gboolean sm_adopt_pack (SmChange *change, SmPack *pack, GError **error);
