/* The table in words, a sentence to a line, for the terminal and for the voice. */
#pragma once

#include "sm-state.h"

/* The first line of a board: who it is, and their health. */
char *sm_describe_health (const SmHero *hero);

char *sm_describe_hero (const SmState *state, const SmHero *hero);
char *sm_describe_enemy (const SmState *state, const SmEnemy *enemy);
char *sm_describe_enemies (const SmState *state);

/* The same for the ear: enemies that differ in nothing but health and aim are one group. */
char *sm_speak_enemies (const SmState *state);

/* The hero whom @enemy will attack, or NULL. */
const SmHero *sm_enemy_find_aim (const SmEnemy *enemy, const SmState *state);

/* That in words, or that it has attacked. With a map or a tactic, all of its next move. */
char *sm_describe_aim (const SmState *state, const SmEnemy *enemy);

/* "Burning 2 of 4", or the bare name at stage 0 and for a condition without stages. */
char *sm_describe_stage (const SmCondition *condition, int stage);
char *sm_describe_conditions (const SmActor *actor);

/* "Burning 2", where room is short. */
char *sm_describe_affliction (const SmAffliction *borne);

/* Adds to @text each number that boards show once it has left its start: "+1 on the next check". */
void sm_describe_shown_numbers (GString *text,
                                const SmActor *actor,
                                const char *separator,
                                const char *end);

/* "2 actions", for a mission in turns. */
char *sm_describe_actions (const SmActor *actor);

/* An ability with the uses that are left. */
char *sm_describe_uses_left (const SmHeroAbility *held);

/* What the hero has left to spend, while an amount is asked for; else NULL. */
char *sm_describe_pool_left (const SmState *state);

/* The open choices, or the faces to enter. With @by_key, each goes by its key, not its place. */
char *sm_describe_choices (const SmState *state, gboolean show_odds, gboolean by_key);

/* How many cards each of the deck's piles has. */
char *sm_describe_piles (const SmState *state, const SmDeck *deck);

/* The counts, the cards seen on top, and what is left in the draw pile by kind. */
char *sm_describe_deck (const SmState *state, const SmDeck *deck);

/* What a board shows for an attribute: its number or, where that plays no part, its grade. */
char *
sm_describe_attribute (const SmState *state, const SmHero *hero, const SmAttribute *attribute);

/* Where only a grade is shown, how the profession compares with the others: "No. 2 of 6". Else
 * NULL. */
char *sm_describe_standing (const SmVariant *variant,
                            const SmPack *pack,
                            const SmProfession *profession,
                            const SmAttribute *attribute);

/* Both, after the attribute's name. */
char *sm_describe_score (const SmState *state, const SmHero *hero, const SmAttribute *attribute);

/* "Physique 2, Vision 4", for whoever picks a profession. */
char *sm_describe_profession (const SmProfession *profession);

/* A skill with its rank; all the trained ones. */
char *sm_describe_skill (const SmHero *hero, const SmSkill *skill);
char *sm_describe_skills (const SmState *state, const SmHero *hero);

/* The names of some entries, with commas between them. */
char *sm_describe_entries (const GPtrArray *entries);

char *sm_describe_defences (const SmState *state, const SmActor *actor, const char *separator);
