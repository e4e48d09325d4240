/* Dice and cards for the terminal. */
#pragma once

#include "sm-pack.h"

/* Prints them on one line, if there are any: [12]* [7] (10), the starred ones deciding. */
void sm_pieces_print (const GPtrArray *pieces);
