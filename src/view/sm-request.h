/* What a screen asks for next: a target, one of the open choices, or the face of a real die. */
#pragma once

#include "sm-control.h"
#include "sm-selection.h"

/* How many targets or choices are shown at a time. */
enum
{
  SM_PAD_PAGE = 6
};

typedef enum
{
  SM_REQUEST_TARGET,
  SM_REQUEST_CHOICE,
  SM_REQUEST_AMOUNT, /* a choice among bare numbers */
  SM_REQUEST_FACE,
} SmRequestKind;

typedef struct
{
  SmRequestKind kind;
  char *heading;    /* may be NULL */
  GPtrArray *tiles; /* SmControl, whose value is the target, the choice's number or the face */
  gboolean has_pages;
} SmRequest;

SmRequest *sm_view_request (const SmState *state, const SmSelection *selection);
void sm_request_free (SmRequest *self);

/* The faces entered so far. */
char *sm_describe_faces (const SmState *state, const SmSelection *selection);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmRequest, sm_request_free)
