/* What an element may refer to, and what refers to it: fields, lists and formulas. */
#pragma once

#include "sm-edit.h"

typedef struct
{
  xmlNode *element;
  const SmField *field;
} SmUse;

/* The elements called @name that a field of @user may name: its mission's, then the pack's. */
GPtrArray *sm_edit_list_choices (const SmEdit *self, const xmlNode *user, const char *name);

/* The one of those with that id, or else with that name, or NULL. */
xmlNode *
sm_edit_resolve (const SmEdit *self, const xmlNode *user, const char *name, const char *word);

/* For people: the names that a formula of @user may have. */
char *sm_edit_list_words (const SmEdit *self, const xmlNode *user);

/* Of SmUse, within this file. */
GArray *sm_edit_list_uses (const SmEdit *self, const xmlNode *target);

/* Lists and rows lose @target. Any other use is left for the reader to point at. */
void sm_edit_forget (SmEdit *self, const xmlNode *target);

/* Gives @target, which a mission holds, a new @id, and what names it within @scope that id too. */
void sm_edit_rename (SmEdit *self, xmlNode *target, const xmlNode *scope, const char *id);
