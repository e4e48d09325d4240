/* The last step of reading a pack: works out what its entries imply. */
#pragma once

#include "sm-pack.h"

/* For a valid pack. An item's heals and cures, an enemy's inflicts, and a scene's health, condition
 * and items become effects, before those that were written out, so that one path applies them all.
 * It also fills in each attribute's defences, each mission's shifts, and the number of decks. */
void sm_pack_finish (SmPack *pack);
