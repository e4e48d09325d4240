/* How a mission stands, in words: its scene, whose turn it is, and its recap. */
#pragma once

#include "sm-control.h"
#include "sm-game.h"
#include "sm-state.h"

/* "Jump (Physique against 2)", with what it needs. @hero may be NULL. */
char *sm_describe_option (const SmOption *option, const SmState *state, const SmHero *hero);

/* The scene's text, the objective, and the options that are on show. */
char *sm_describe_scene (const SmState *state);

/* The same with each option's command, for where a bare number is a place in the list of moves. */
char *sm_describe_scene_commands (const SmState *state);

/* "Air 5, Lock 1 of 2". Empty if no counter is on show. */
char *sm_describe_counters (const SmState *state);

/* Whose turn it is, or that nobody stands. Empty if there is nothing to say. */
char *sm_describe_turn (const SmState *state);

/* What is said after each step: the round, the counters and the turn. May be empty. */
char *sm_describe_status (const SmState *state);

/* What a mission that is over came to. */
char *sm_describe_recap (const SmState *state);

/* For the top of a screen: the mission with what to do here, or NULL; the round and the counters.
 */
char *sm_view_scene_heading (const SmState *state);
char *sm_view_counters (const SmState *state);

/* The same in parts: where the party is and what it is to do, either of which may be NULL; and a
 * control for each counter and for the round. */
char *sm_view_place (const SmState *state);
const char *sm_view_objective (const SmState *state);
GPtrArray *sm_view_dials (const SmState *state);

/* The whole table in words. */
char *sm_describe_game (const SmGame *game);
