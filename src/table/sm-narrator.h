/* Turns the facts of a move into the event that is saved, shown and said. */
#pragma once

#include "sm-command.h"

/* The @command has led from @before to @state, and @previous is the event before it. */
SmEvent *sm_narrate (const SmFacts *facts,
                     const SmState *before,
                     const SmState *state,
                     const SmEvent *previous,
                     const SmCommand *command);
