/* What the rows of a run say, in words. A @report may be NULL, and is the only source of times. */
#pragma once

#include "sm-balance.h"
#include "sm-ranking.h"
#include "sm-report.h"

typedef struct
{
  const SmBalanceRow *favourite; /* or NULL, if none can be recommended */
  gboolean needs_levelling;
  char *headline; /* without a full stop */
  char *reason;
} SmAdvice;

/* "Kittiwake adrift · 4 heroes · 1000 games each". */
char *sm_balance_plan_describe (const SmBalancePlan *self);

/* The main rows in the order of the designer's aims or, if a number is varied, as they are. Holds
 * no references. */
GPtrArray *sm_balance_rows_rank (const GPtrArray *rows, const SmReport *report);

/* The main row of @variant, or NULL. */
const SmBalanceRow *sm_balance_rows_find (const GPtrArray *rows, const SmVariant *variant);

/* Which variant to use, or why that cannot be said yet. There must be a main row. */
SmAdvice sm_balance_rows_advise (const GPtrArray *rows, const SmReport *report);
void sm_advice_clear (SmAdvice *self);

/* Its figures are NAN if no check was made. */
SmMerit sm_balance_row_find_merit (const SmBalanceRow *self, const SmReport *report);

/* Which value comes nearest to winning the share @aim, or that the number makes no difference. */
char *
sm_balance_rows_describe_nearest (const GPtrArray *rows, const SmVariable *variable, double aim);

/* "71% (68 to 74)", and the same as a cell with its bar. */
char *sm_totals_describe_wins (const SmTotals *self);
void sm_sheet_add_wins (SmSheet *sheet, const SmTotals *totals);

/* All the row's figures, and then what causes them, a line each. */
char *sm_balance_row_describe (const SmBalanceRow *self, const SmReport *report);

/* A mission's length by the measured time between checks, or NAN. */
double sm_balance_row_find_minutes (const SmBalanceRow *self, const SmReport *report);

/* What the range is. */
const char *sm_explain_wins (void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmAdvice, sm_advice_clear)
