/* Whole-number formulas, as docs/effects.md describes them. The caller says what names there are.
 */
#pragma once

#include <glib.h>

enum
{
  SM_MAX_FORMULA_LENGTH = 500,
  SM_MAX_VALUE = 1000000000
};

/* What a name stands for. Only the caller gives it meaning. */
typedef struct
{
  int kind;
  gconstpointer subject;
  guint index;
} SmName;

/* Looks up @word, in lower case, with what stands in brackets after it, or NULL. */
typedef gboolean (*SmNameFunc) (
    const char *word, const char *argument, SmName *name, gpointer data, GError **error);

typedef int (*SmValueFunc) (const SmName *name, gconstpointer data);

/* One block of memory, for g_free(). */
typedef struct SmFormula SmFormula;

/* A refusal says at which character the slip is, and how to mend it. */
SmFormula *sm_formula_parse (const char *text, SmNameFunc look_up, gpointer data, GError **error);

const char *sm_formula_text (const SmFormula *self);

/* Whether it has no names, so that it can be evaluated without a @read. */
gboolean sm_formula_is_constant (const SmFormula *self);

/* Whether it has a name of that @kind. */
gboolean sm_formula_reads (const SmFormula *self, int kind);

/* Adds those of its names that @names, an array of SmName, does not have yet. */
void sm_formula_list_names (const SmFormula *self, GArray *names);

int sm_formula_evaluate (const SmFormula *self, SmValueFunc read, gconstpointer data);

/* A part of a formula that is wanted true or, if negated, false. It lets a planner ask what is
 * lacking. */
typedef struct
{
  const SmFormula *formula;
  guint node;
  gboolean is_negated;
} SmClause;

typedef enum
{
  SM_JOIN_NONE,
  SM_JOIN_BOTH,
  SM_JOIN_EITHER
} SmJoin;

SmClause sm_formula_to_clause (const SmFormula *self);

/* Fills in the @parts, unless the clause is a single comparison or value. */
SmJoin sm_clause_split (SmClause self, SmClause parts[2]);

/* Of one that does not split: by how much it falls short, or 0 if it is as wanted. */
double sm_clause_measure (SmClause self, SmValueFunc read, gconstpointer data);

/* Whether @word can be written as a name: letters, digits and _, and none of the operators. */
gboolean sm_formula_can_spell (const char *word);

/* A text with formulas in braces. */
typedef struct
{
  const char *text;
  const SmFormula *const *formulas; /* one for each opening brace */
} SmTemplate;

char *sm_template_fill (const SmTemplate *self, SmValueFunc read, gconstpointer data);
