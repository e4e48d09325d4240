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
} SmRemark;

/* Its text, marked if it is only a warning. */
char *sm_remark_describe (const SmRemark *self);

typedef struct
{
  GBytes *text;
  SmPack *pack;    /* NULL if it has errors */
  GArray *remarks; /* of SmRemark, the errors first */
} SmCheckup;

/* Reads and reviews @text as the file at @path. It may run on any thread. */
SmCheckup *sm_checkup_new (GBytes *text, const char *path);
void sm_checkup_free (SmCheckup *self);

/* The file's elements in order, so that the one of an SmProblem is at its ordinal less 1. */
GPtrArray *sm_edit_list_elements (const SmEdit *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmCheckup, sm_checkup_free)
