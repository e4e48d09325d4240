/* Dice and cards for the terminal. */
#pragma once

#include "sm-json.h"
#include "sm-pack.h"

/* Adds the members "dice" and "cards": ids and numbers only, the same in every language. */
void sm_pieces_write (const GPtrArray *pieces, const SmPack *pack, JsonBuilder *builder);

/* Prints them on one line, if there are any: [12]* [7] (10), the starred ones deciding. */
void sm_pieces_print (const GPtrArray *pieces);
