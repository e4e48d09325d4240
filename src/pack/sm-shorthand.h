/* Some attributes are short for effects. They become those, so that one path applies them all. */
#pragma once

#include "sm-pack.h"

/* For a valid pack: an item's heals and cures, an enemy's inflicts, and a scene's health, condition
 * and items each come before the effects that were written out. */
void sm_pack_spell_out (SmPack *pack);
