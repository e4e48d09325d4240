/* Turns the text of one XML attribute into the value of a field. */
#pragma once

#include "sm-blame.h"

void sm_value_parse (SmReader *reader, SmEntry *entry, const SmField *field, const char *text);
