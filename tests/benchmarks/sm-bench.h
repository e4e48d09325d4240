/* Measuring, and judging a ratio of two measurements from the same run. */
#pragma once

#include "sm-test.h"

typedef struct
{
  double seconds;
  double peak_kilobytes;
} SmCost;

/* Runs a program to its end, with its output thrown away. @input is a file, or NULL. */
SmCost sm_bench_run (const char *input, const char *const *argv);
double sm_bench_seconds_since (gint64 start);
/* Sorts the samples. */
double sm_bench_median (double *samples, guint count);
/* Prints @a / @b, and fails the test if that is above @most. */
void sm_bench_judge (const char *what, double a, double b, const char *unit, double most);

/* A file for dicelab: so many Go First dice against as many. */
const char *sm_bench_write_go_first (int dice);
