/* Formulas in a player's words, the same on paper, on screen and in speech. */
#pragma once

#include "sm-entry.h"

/* "2 for each hero, plus 1". @owner is the entry that has the formula. */
char *sm_word_number (const SmFormula *formula, gconstpointer owner);

/* If @formula is a minus sign before something: that, in words. Else NULL. */
char *sm_word_loss (const SmFormula *formula, gconstpointer owner);

/* What follows "if": "no Matron is left". Empty if it always holds. */
char *sm_word_condition (const SmFormula *formula, gconstpointer owner);

/* If moving @counter by @formula sets it to something, as "8 - air" does: that, in words. Else
 * NULL.
 */
char *sm_word_new_value (const SmFormula *formula, gconstpointer owner, gconstpointer counter);

/* @text with the "if" that it depends on, which may be NULL. */
char *sm_word_guarded (const char *text, const SmFormula *guard, gconstpointer owner);
