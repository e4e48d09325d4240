/* The numbers that <raise> moves for good. */
#pragma once

#include "sm-hero.h"

/* Where @actor keeps the number for @trait, or NULL if it has none. */
int *sm_actor_find_trait (const SmActor *actor, const SmEntry *trait);

/* Moves it within its range, and returns by how much. */
int sm_actor_raise (SmActor *actor, const SmEntry *trait, int by, const SmPack *pack);

/* Takes back what this mission has raised. */
void sm_hero_revoke_raises (SmHero *hero, const SmPack *pack);

/* The trait of that @element and @id, or NULL. Each may be that of an entry of another pack. */
const SmEntry *sm_pack_lookup_raised (const SmPack *pack, const char *element, const char *id);
