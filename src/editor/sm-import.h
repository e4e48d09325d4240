/* Takes a spreadsheet's rows into a pack. docs/design.md says how they are read. */
#pragma once

#include "sm-columns.h"

typedef struct
{
  GBytes *text;  /* the pack's file with the change, or as it was */
  char *changes; /* a line for each; empty if there is none */
} SmImport;

/* @text is the pack at @path, and @place the kind or the deck that @sheet holds. A problem is a
 * line "LABEL:ROW: column: text" of the error. */
SmImport *sm_import_new (GBytes *text,
                         const char *path,
                         SmPlace place,
                         GBytes *sheet,
                         const char *label,
                         GError **error);
void sm_import_free (SmImport *self);

/* A sheet's file, within the limit of its size. */
GBytes *sm_import_read_file (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmImport, sm_import_free)
