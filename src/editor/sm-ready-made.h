/* Common things that take several elements, added so that they work at once. */
#pragma once

#include "sm-edit.h"

typedef enum
{
  SM_READY_CLOCK,
  SM_READY_FIGHT,
  SM_READY_DOOR
} SmReadyMade;

/* Untranslated and NULL-terminated. */
extern const char *const sm_ready_made_names[];

/* Adds it to @scene or to its mission. Returns what to show, and sets @report to a sentence on what
 * was added. Refuses a scene that is an ending. */
xmlNode *sm_edit_add_ready_made (
    SmEdit *self, xmlNode *scene, SmReadyMade which, const char **report, GError **error);

/* A variant with dice or cards of its own, like those of the shipped one of its @shape. */
xmlNode *sm_edit_add_variant (SmEdit *self, const SmShape *shape, const char *name);
