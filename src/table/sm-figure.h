/* The numbers on a board that can be corrected by hand. The commands and the editor share this
 * list. */
#pragma once

#include "sm-state.h"

typedef struct
{
  char *id; /* for "set" */
  char *name;
  int *value; /* in the hero or enemy; SM_UNSET for an untrained skill */
  int min, max;
  gboolean is_rank;
} SmFigure;

/* Arrays of SmFigure. */
GArray *sm_hero_list_figures (const SmHero *hero, const SmState *state);
GArray *sm_enemy_list_figures (const SmEnemy *enemy, const SmState *state);

/* Sets the figure called @word to @text, and returns it. */
const SmFigure *
sm_figures_set (const GArray *figures, const char *word, const char *text, GError **error);
