/* A mission's scenes and the ways between them, within a scrolled window. Pressing a scene opens
 * it. The list of scenes says the same for the keyboard and the ear. */
#pragma once

#include "sm-lab.h"

#define SM_TYPE_SCENE_DIAGRAM (sm_scene_diagram_get_type ())
G_DECLARE_FINAL_TYPE (SmSceneDiagram, sm_scene_diagram, SM, SCENE_DIAGRAM, GtkWidget)

/* Of the mission that the lab's place is in. Returns FALSE if that is too large to draw. */
gboolean sm_scene_diagram_show (SmSceneDiagram *self, SmLab *lab);

/* The middle of a scene's box. Returns FALSE until it has been laid out. */
gboolean sm_scene_diagram_locate (SmSceneDiagram *self, guint scene, graphene_point_t *point);
