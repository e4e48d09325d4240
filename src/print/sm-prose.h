/* Headings and paragraphs that run from page to page. */
#pragma once

#include "sm-paper.h"

typedef enum
{
  SM_PROSE_TITLE,
  SM_PROSE_HEADING,
  SM_PROSE_TEXT,
  SM_PROSE_INSET,
  SM_PROSE_ITEM
} SmProseRole;

typedef struct SmProse SmProse;

SmProse *sm_prose_new (void);
void sm_prose_free (SmProse *self);

/* An empty text adds nothing. */
void sm_prose_add (SmProse *self, SmProseRole role, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Begins on a new page. With @on_one_page the text shrinks to fit that. */
SmLegibility sm_prose_print (const SmProse *self, SmPaper *paper, gboolean on_one_page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmProse, sm_prose_free)
