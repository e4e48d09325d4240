/* Takes a spreadsheet's rows into a pack. docs/spreadsheets.md says how they are read. */
#pragma once

#include "sm-sheet-rows.h"

typedef struct
{
  GBytes *text;  /* the pack's file with the change, or as it was; NULL if there are errors */
  char *changes; /* a line for each; empty if there is none */
  SmProblems *problems; /* each begins with its column */
  SmSheetRows *sheet;
} SmImport;

/* @text is the pack at @path, and @place the kind or the deck that the sheet holds. Fails only if
 * that text is not well-formed. */
SmImport *sm_import_new (
    GBytes *text, const char *path, SmPlace place, const SmSheetSource *source, GError **error);
void sm_import_free (SmImport *self);

/* A sheet's file, within the limit of its size. */
GBytes *sm_import_read_file (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmImport, sm_import_free)
