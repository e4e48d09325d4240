/* The table in words, a sentence to a line, for the terminal and for the voice. */
#pragma once

#include "sm-state.h"

/* The first line of a board: who it is, and their health. */
char *sm_describe_health (const SmHero *hero);

char *sm_describe_hero (const SmState *state, const SmHero *hero);
char *sm_describe_enemy (const SmState *state, const SmEnemy *enemy);
char *sm_describe_enemies (const SmState *state);

/* "Jump (Physique against 2)", with what it needs. */
char *sm_describe_option (const SmOption *option);
char *sm_describe_scene (const SmState *state);

/* What the hero has left to spend, while an amount is asked for; else NULL. */
char *sm_describe_means (const SmState *state);

/* The open choices, or the faces to enter. With @by_key, each goes by its key, not its place. */
char *sm_describe_choices (const SmState *state, gboolean show_odds, gboolean by_key);

/* How many cards each of the deck's piles has. */
char *sm_describe_piles (const SmState *state, const SmDeck *deck);

/* The counts, the cards seen on top, and what is left in the draw pile by kind. */
char *sm_describe_deck (const SmState *state, const SmDeck *deck);

/* What a board shows for an attribute: its number or, where that plays no part, its grade. */
char *
sm_describe_attribute (const SmState *state, const SmHero *hero, const SmAttribute *attribute);

/* What an item does: "Vision against Reflex, damage 2". Empty if it does nothing by itself. */
char *sm_describe_item (const SmItem *item);

/* A skill with its rank; all the trained ones. */
char *sm_describe_skill (const SmHero *hero, const SmSkill *skill);
char *sm_describe_skills (const SmState *state, const SmHero *hero);

/* The names of some entries, with commas between them. */
char *sm_describe_entries (const GPtrArray *entries);

char *sm_describe_defences (const SmState *state, const SmActor *actor, const char *separator);
