/* Every move that a screen offers a hero, sorted by kind. */
#pragma once

#include "sm-control.h"

/* @hero may be NULL. */
GPtrArray *sm_view_offers (const SmState *state, const SmSelection *selection, const SmHero *hero);

/* The enemy turn outside turns, which is out of reach once every enemy has attacked. */
SmControl *sm_controls_add_enemy_turn (GPtrArray *controls, const SmState *state);

/* A point of health less if @by is -1, or more if it is 1. */
SmControl *sm_controls_add_nudge (GPtrArray *controls, const SmActor *actor, int by);
