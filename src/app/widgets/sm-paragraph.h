/* A "text" that Tab stops at, so that a screen reader can be walked through it. It hides itself
 * while it is empty. */
#pragma once

#include "sm-passage.h"

#define SM_TYPE_PARAGRAPH (sm_paragraph_get_type ())
G_DECLARE_FINAL_TYPE (SmParagraph, sm_paragraph, SM, PARAGRAPH, SmPassage)

GtkWidget *sm_paragraph_new (const char *text);
void sm_paragraph_set_text (SmParagraph *self, const char *text);
