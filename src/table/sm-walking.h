/* What changes the map, and who stands where on it. Private to the table. */
#pragma once

#include "sm-change.h"
#include "sm-layout.h"

/* For a scene that is about to be entered, whose @map may be NULL. */
void sm_change_lay_out (SmChange *change, const SmMap *map);

/* Reveals @section if need be, though no walk has. Returns whether its map is still in play. */
gboolean sm_change_reveal (SmChange *change, const SmSection *section);

/* Takes the hero into @section, with all that an arrival sets off. */
void sm_change_arrive (SmChange *change, SmHero *hero, const SmSection *section);

/* Opens or closes @link, and says so as the step's title or else, if it is news, in a line. */
void sm_change_link (SmChange *change, const SmLink *link, gboolean is_closed, SmFactKind telling);
