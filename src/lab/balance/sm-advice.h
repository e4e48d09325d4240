/* What the rows of a run say, in words. A @report may be NULL, and is the only source of times. */
#pragma once

#include "sm-balance.h"
#include "sm-report.h"

/* "Kittiwake adrift · 4 heroes · 1000 games each". */
char *sm_plan_describe (const SmPlan *self);

/* The main rows in the order of the designer's aims or, if a number is varied, as they are. Holds
 * no references. */
GPtrArray *sm_balance_rows_rank (const GPtrArray *rows, const SmReport *report);

/* The main row of @variant, or NULL. */
const SmBalanceRow *sm_balance_rows_find (const GPtrArray *rows, const SmVariant *variant);

/* Two or three sentences: which variant to use, or why that cannot be said yet. */
char *sm_balance_rows_recommend (const GPtrArray *rows, const SmReport *report);

/* Of the @ranked rows, the one that is recommended, or NULL. */
const SmBalanceRow *sm_balance_rows_find_favourite (const GPtrArray *ranked);

/* Which value comes nearest to winning the share @aim, or that the number makes no difference. */
char *
sm_balance_rows_describe_nearest (const GPtrArray *rows, const SmVariable *variable, double aim);

/* "71% (68–74)". */
char *sm_balance_row_describe_wins (const SmBalanceRow *self);

/* All the row's figures, and then what causes them, a line each. */
char *sm_balance_row_describe (const SmBalanceRow *self, const SmReport *report);

/* A mission's length by the measured time between checks, or NAN. */
double sm_balance_row_find_minutes (const SmBalanceRow *self, const SmReport *report);

/* What the range and a close win are. */
const char *sm_explain_wins (void);
