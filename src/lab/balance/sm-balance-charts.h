/* The main rows of a run as a chart. */
#pragma once

#include "sm-balance.h"
#include "sm-chart.h"
#include "sm-report.h"

/* The designer's two aims against each other. @report and @marked may be NULL. */
SmChart *sm_balance_rows_chart_aims (const GPtrArray *rows,
                                     const SmBalancePlan *plan,
                                     const SmReport *report,
                                     const SmVariant *marked);

/* The wins at each value of the @plan's variable, and the curve through them. */
SmChart *sm_balance_rows_chart_values (const GPtrArray *rows, const SmBalancePlan *plan);
