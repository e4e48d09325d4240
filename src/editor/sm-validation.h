/* What the pack reader makes of one version of a draft, with each problem at its element. */
#pragma once

#include "sm-edit.h"

typedef struct
{
  SmSeverity severity;
  SmPlace place;        /* the pack itself for a problem in another file */
  const SmField *field; /* or NULL */
  char *where;          /* the element and the field, in words */
  char *text;
} SmDiagnostic;

/* Its text, marked if it is only a warning. */
char *sm_diagnostic_describe (const SmDiagnostic *self);

typedef struct
{
  GBytes *text;
  SmPack *pack;        /* NULL if it has errors */
  GArray *diagnostics; /* of SmDiagnostic, the errors first */
} SmValidation;

/* Reads and reviews @text as the file at @path. It may run on any thread. */
SmValidation *sm_validation_new (GBytes *text, const char *path);
void sm_validation_free (SmValidation *self);

/* The file's elements in order, so that the one of an SmProblem is at its ordinal less 1. */
GPtrArray *sm_edit_list_elements (const SmEdit *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmValidation, sm_validation_free)
