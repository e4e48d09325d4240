/* Gives each attribute the letter that picks it. */
#pragma once

#include "sm-blame.h"

/* Checks the keys that the pack states, and gives the others the first free letter of their name.
 */
void sm_assign_attribute_keys (SmReader *reader);
