/* Finds how many of each kind, out of a fixed total, make an error least. It knows no cards. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  guint n_kinds;
  int total;
  const int *original; /* among equals, the mix nearest to this wins */
  const int *most;     /* of each kind */

  /* The error of @counts. It may stop early with anything above @bound. */
  double (*measure) (const int *counts, double bound, gpointer data);
  void (*progress) (double fraction, gpointer data);
  gpointer data;
  GCancellable *cancellable;
} SmSearch;

/* Fills in the @best counts, and returns whether no mix can be better. */
gboolean sm_search_run (const SmSearch *self, int *best);

/* A quick search, which proves nothing. */
void sm_search_climb (const SmSearch *self, int *best);
