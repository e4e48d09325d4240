/* What a screen offers once a key has asked for a section or a link. */
#pragma once

#include "sm-control.h"

/* A control for each section that @actor can be put into or, with none, that the way can be asked
 * to. */
void sm_controls_add_sections (GPtrArray *controls,
                               const SmState *state,
                               const SmActor *actor,
                               const SmHero *hero);

/* One that opens or closes each known link. Those of the @hero's section are the likely ones. */
void sm_controls_add_links (GPtrArray *controls, const SmState *state, const SmHero *hero);
