/* Turns the facts of a move into the event that is saved, shown and said. */
#pragma once

#include "sm-command.h"

/* @state is the one that the @command led to, and @previous the event before it. */
SmEvent *sm_narrate (const SmFacts *facts,
                     const SmState *state,
                     const SmEvent *previous,
                     const SmCommand *command);
