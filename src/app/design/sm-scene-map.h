/* A mission's scenes in rows by their distance from the start, joined by lines. Each scene says
 * where it leads, so the diagram can be read and heard. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_SCENE_MAP (sm_scene_map_get_type ())
G_DECLARE_FINAL_TYPE (SmSceneMap, sm_scene_map, SM, SCENE_MAP, GtkBox)

/* Leaves an SmNote in the row that each of the @levels names, and no lines. Returns the notes. */
GPtrArray *sm_scene_map_lay_out (SmSceneMap *self, const guint *levels, guint count);
void sm_scene_map_join (SmSceneMap *self, GtkWidget *from, GtkWidget *to);
