/* Explains a text that libxml2 has refused. That parser loses its way after the first slip; this
 * one guesses what was meant and reads on. It never makes a pack valid or invalid. */
#pragma once

#include "sm-problems.h"

/* Adds an error for each slip that it knows in @data, which should be UTF-8. */
void sm_slips_explain (const char *data, gsize size, const char *file, SmProblems *problems);
