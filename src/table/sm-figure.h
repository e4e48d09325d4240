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

/* An array of SmFigure. */
GArray *sm_actor_list_figures (const SmActor *actor, const SmState *state);

/* The position of the figure called @word, or -1. */
int sm_figures_find (const GArray *figures, const char *word, GError **error);

gboolean sm_figure_parse (const SmFigure *self, const char *text, int *value, GError **error);
