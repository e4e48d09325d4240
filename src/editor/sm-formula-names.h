/* A form shows a formula with names, as in "enemies(Hive Queen)". The file keeps ids, which outlast
 * renaming and translation. */
#pragma once

#include "sm-edit.h"

/* Each is for a formula of @user. What is not understood stays as it is. */
char *sm_formula_to_names (const SmEdit *edit, const xmlNode *user, const char *formula);
char *sm_formula_to_ids (const SmEdit *edit, const xmlNode *user, const char *formula);
