/* The map in words, for the voice and the terminal. Each answer is a breath or two, and none
 * betrays what is hidden. All assume a map. */
#pragma once

#include "sm-layout.h"

/* "2 Long hall", or "6 Unexplored". */
char *sm_describe_section (const SmState *state, const SmSection *section);

/* Its name, unless the players do not know that yet. */
const char *sm_section_name (const SmSection *section, const SmState *state);

/* Who is there but @viewer, who may be NULL, and what can be done there. May be empty. */
char *sm_describe_contents (const SmState *state, const SmSection *section, const SmHero *viewer);

/* What can be done there. May be empty. */
char *sm_describe_tasks (const SmState *state,
                         const SmSection *section,
                         const SmHero *hero,
                         gboolean names_traits);

/* "Physique 2", if crossing takes a check. Else NULL. */
char *sm_describe_crossing (const SmState *state, const SmLink *link, const SmHero *hero);

/* That, and whatever bars the way. May be empty. */
char *sm_describe_link (const SmState *state, const SmLink *link, const SmHero *hero);

/* A section with what is in it and, if it is @with_ways, where it leads. */
char *sm_describe_place (const SmState *state,
                         const SmSection *section,
                         const SmHero *hero,
                         gboolean with_ways);

/* Where am I, who and what is here, and where can I go? */
char *sm_describe_surroundings (const SmState *state, const SmHero *hero);

/* Whom can I see, and who is coming for me? */
char *sm_describe_sight (const SmState *state, const SmHero *hero);

/* How do I get there, and how far is it? */
char *sm_describe_route (const SmState *state, const SmHero *hero, const SmSection *goal);

/* The same for the nearest things that there are to do or to explore. */
char *sm_describe_objectives (const SmState *state, const SmHero *hero);

/* Every known section, a line each. */
char *sm_describe_map (const SmState *state);

/* "1 free walk". */
char *sm_describe_walks (const SmState *state, const SmHero *hero);

/* "1 Airlock; 5 Gantry (Physique 2)", or "". */
char *sm_describe_ways (const SmState *state, const SmSection *from, const SmHero *hero);
