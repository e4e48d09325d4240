#include "sm-mission.h"

#include "sm-limits.h"
#include "sm-text.h"

#include <glib/gi18n.h>

#define TEXT_FIELD(Struct) SM_FIELD ("text", TEXT, Struct, text), .required = TRUE
#define NEEDS_FIELD SM_FIELD ("needs", REFERENCE, SmOption, needs), .refers = "item"
#define BRANCH_FIELD(id, outcome)                                                                  \
  SM_FIELD (id, REFERENCE, SmOption, branches[outcome]), .refers = "scene"

static const SmField option_fields[] = {
  { TEXT_FIELD (SmOption) },
  { NEEDS_FIELD },
  { SM_FIELD ("to", REFERENCE, SmOption, to), .required = TRUE, .refers = "scene" },
  { NULL },
};

static const SmField check_fields[] = {
  { TEXT_FIELD (SmOption) },
  { NEEDS_FIELD },
  { SM_FIELD ("attribute", REFERENCE, SmOption, attribute), .refers = "attribute" },
  { SM_FIELD ("skill", REFERENCE, SmOption, skill), .refers = "skill" },
  { SM_FIELD ("target", NUMBER, SmOption, target), .required = TRUE, .max = SM_MAX_SCORE },
  { SM_FIELD ("dc", NUMBER, SmOption, dc), .max = SM_MAX_DC, .fallback = SM_UNSET },
  { BRANCH_FIELD ("critical-failure", SM_CRITICAL_FAILURE) },
  { BRANCH_FIELD ("failure", SM_FAILURE), .required = TRUE },
  { BRANCH_FIELD ("success", SM_SUCCESS), .required = TRUE },
  { BRANCH_FIELD ("critical-success", SM_CRITICAL_SUCCESS) },
  { NULL },
};

static char *
find_check_problem (gconstpointer entry)
{
  const SmOption *self = entry;

  if ((self->attribute == NULL) != (self->skill == NULL))
    return NULL;
  return g_strdup (_("A check tests one thing. Give it either attribute=\"…\" or skill=\"…\"."));
}

static const SmField spawn_fields[] = {
  { SM_FIELD ("enemy", REFERENCE, SmSpawn, enemy), .required = TRUE, .refers = "enemy" },
  { SM_FIELD ("count", NUMBER, SmSpawn, count), .min = 1, .max = SM_MAX_ENEMIES, .fallback = 1 },
  { NULL },
};

static const SmShape option_shape = { "option", sizeof (SmOption), .fields = option_fields };
static const SmShape check_shape = { "check", sizeof (SmOption), check_fields,
                                     .find_problem = find_check_problem };
static const SmShape spawn_shape = { "spawn", sizeof (SmSpawn), .fields = spawn_fields };
static const SmShape *const option_shapes[] = { &option_shape, &check_shape, NULL };
static const SmShape *const spawn_shapes[] = { &spawn_shape, NULL };
static const char *const endings[] = { "lost", "won", NULL };

static const SmField scene_fields[] = {
  { TEXT_FIELD (SmScene) },
  { SM_FIELD ("ending", KEYWORD, SmScene, ending), .fallback = SM_UNSET, .keywords = endings },
  { SM_FIELD ("health", NUMBER, SmScene, health), .min = -SM_MAX_HEALTH, .max = SM_MAX_HEALTH },
  { SM_FIELD ("condition", REFERENCE, SmScene, condition), .refers = "condition" },
  { SM_FIELD ("items", REFERENCES, SmScene, items), .refers = "item" },
  { SM_FIELD ("spawns", CHILDREN, SmScene, spawns), .shapes = spawn_shapes },
  { SM_FIELD ("options", CHILDREN, SmScene, options), .shapes = option_shapes },
  { NULL },
};

static char *
find_scene_problem (gconstpointer entry)
{
  const SmScene *self = entry;

  if (self->ending == SM_UNSET || self->options.len == 0)
    return NULL;
  return g_strdup (
      _("An ending cannot lead anywhere. Remove ending=\"…\" or the scene's options."));
}

static const SmShape scene_shape = { "scene", sizeof (SmScene), scene_fields, .named = TRUE,
                                     find_scene_problem };
static const SmShape *const scene_shapes[] = { &scene_shape, NULL };

static const SmField mission_fields[] = {
  { SM_FIELD ("scenes", CHILDREN, SmMission, scenes), .required = TRUE, .shapes = scene_shapes },
  { NULL },
};

const SmShape sm_mission_shape = { "mission", sizeof (SmMission), mission_fields, .named = TRUE };

const SmEntry *
sm_option_trait (const SmOption *self)
{
  return self->skill != NULL ? &self->skill->entry : &self->attribute->entry;
}

const SmScene *
sm_option_follow (const SmOption *self, SmOutcome outcome)
{
  if (!sm_option_is_check (self))
    return self->to;
  if (self->branches[outcome] != NULL)
    return self->branches[outcome];
  return self->branches[sm_outcome_is_success (outcome) ? SM_SUCCESS : SM_FAILURE];
}

GArray *
sm_scene_list_exits (const SmScene *self)
{
  GArray *exits = g_array_new (FALSE, FALSE, sizeof (SmExit));

  for (guint i = 0; i < self->options.len; i++)
    {
      const SmOption *option = self->options.at[i];
      SmExit way = { &option->entry, option->needs, NULL };

      for (SmOutcome outcome = 0; outcome <= SM_CRITICAL_SUCCESS; outcome++)
        {
          const SmScene *to = sm_option_follow (option, outcome);

          if (to == NULL || to == way.to)
            continue;
          way.to = to;
          g_array_append_val (exits, way);
        }
    }
  return exits;
}

GPtrArray *
sm_scene_list_gifts (const SmScene *self)
{
  GPtrArray *gifts = g_ptr_array_new ();

  for (guint i = 0; i < self->items.len; i++)
    g_ptr_array_add (gifts, (gpointer) self->items.at[i]);
  return gifts;
}

const SmScene *
sm_mission_find_scene (const SmMission *self, const char *id)
{
  for (guint i = 0; i < self->scenes.len; i++)
    if (sm_text_equal (((const SmEntry *) self->scenes.at[i])->id, id))
      return self->scenes.at[i];
  return NULL;
}

GPtrArray *
sm_mission_list_unreachable (const SmMission *self)
{
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) frontier = g_ptr_array_new ();
  GPtrArray *unreachable = g_ptr_array_new ();

  if (self->scenes.len > 0)
    g_ptr_array_add (frontier, (gpointer) self->scenes.at[0]);
  while (frontier->len > 0)
    {
      const SmScene *scene = g_ptr_array_steal_index (frontier, frontier->len - 1);
      g_autoptr (GArray) exits = NULL;

      if (!g_hash_table_add (reached, (gpointer) scene))
        continue;
      exits = sm_scene_list_exits (scene);
      for (guint i = 0; i < exits->len; i++)
        g_ptr_array_add (frontier, (gpointer) g_array_index (exits, SmExit, i).to);
    }

  for (guint i = 0; i < self->scenes.len; i++)
    if (!g_hash_table_contains (reached, self->scenes.at[i]))
      g_ptr_array_add (unreachable, (gpointer) self->scenes.at[i]);
  return unreachable;
}
