/* A <map> that may be unfinished, as a grid to draw on. Sections go by their numbers, from 1. */
#pragma once

#include "sm-edit.h"
#include "sm-plan.h"

SmPlan *sm_edit_view_map (const SmEdit *self, const xmlNode *map);

/* The cells that a section has, or would be given. */
SmBox sm_map_element_get_cells (const xmlNode *map, int number);

/* These give NULL if there is none. */
xmlNode *sm_map_element_get_section (const xmlNode *map, int number);
xmlNode *sm_map_element_find_link (const xmlNode *map, int from, int to);

/* Returns its number. */
int sm_edit_add_section (SmEdit *self, xmlNode *map, const char *name, int column, int row);
void sm_edit_add_link (SmEdit *self, xmlNode *map, int from, int to);

/* Refuses cells that are taken, or off the grid. */
gboolean sm_edit_move_section (SmEdit *self, xmlNode *map, int number, SmBox cells, GError **error);

/* For a @section of this file that is about to go. */
void sm_section_element_unlink (const xmlNode *section);
