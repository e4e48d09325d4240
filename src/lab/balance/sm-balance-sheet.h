/* The main rows of a run as a table. */
#pragma once

#include "sm-balance.h"
#include "sm-report.h"

/* For people. @report may be NULL. */
SmSheet *sm_balance_rows_tabulate (const GPtrArray *ranked, const SmReport *report);

/* For people, ranked; for programs, in the pack's order, and JSON with the scenes and professions
 * too. @report may be NULL. */
char *sm_balance_rows_format (const GPtrArray *rows, const SmReport *report, SmFormat format);
