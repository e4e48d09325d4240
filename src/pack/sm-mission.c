#include "sm-mission.h"

#include "sm-limits.h"

#include <glib/gi18n.h>

static const SmShape *const option_shapes[] = { &sm_option_shape, &sm_check_shape, NULL };
const char *const sm_ending_ids[] = { "lost", "won", NULL };

static const SmField scene_fields[] = {
  { SM_FIELD ("text", TEXT, SmScene, text), .label = N_("Text"), .required = TRUE },
  { SM_FIELD ("map", REFERENCE, SmScene, map), .label = N_("Map"), .refers = "map" },
  { SM_FIELD ("objective", TEXT, SmScene, objective), .label = N_("Objective") },
  { SM_FIELD ("met", FORMULA, SmScene, met), .label = N_("The objective is met if"),
    .fallback = SM_UNSET },
  { SM_FIELD ("ending", KEYWORD, SmScene, ending), .label = N_("Ending"), .fallback = SM_UNSET,
    .keywords = sm_ending_ids, .meanings = (const char *const[]){ N_("Lost"), N_("Won") } },
  { SM_FIELD ("next", REFERENCE, SmScene, next), .label = N_("Next mission"),
    .refers = "mission" },
  { SM_FIELD ("once", FLAG, SmScene, once), .label = N_("Only once") },
  { SM_FIELD ("health", NUMBER, SmScene, health), .label = N_("Health gained or lost"),
    .min = -SM_MAX_HEALTH, .max = SM_MAX_HEALTH },
  { SM_FIELD ("condition", REFERENCE, SmScene, condition), .label = N_("Condition"),
    .refers = "condition" },
  { SM_FIELD ("items", REFERENCES, SmScene, items), .label = N_("Items"), .refers = "item" },
  { SM_EFFECTS_FIELD (SmScene) },
  { SM_FIELD ("options", CHILDREN, SmScene, options), .label = N_("Options"),
    .shapes = option_shapes },
  { SM_ONS_FIELD (SmScene) },
  { SM_WHENS_FIELD (SmScene) },
  { NULL },
};

static char *
find_scene_problem (gconstpointer entry)
{
  const SmScene *self = entry;

  if (self->ending != SM_UNSET && self->options.len > 0)
    return g_strdup (
        _("An ending cannot lead anywhere. Remove ending=\"…\" or the scene's options."));
  if (self->ending == SM_UNSET && self->next != NULL)
    return g_strdup (
        _("Only an ending has a next mission. Add ending=\"won\" or ending=\"lost\"."));
  return NULL;
}

const SmShape sm_scene_shape = { "scene",      N_("Scene"),  sizeof (SmScene),
                                 scene_fields, .named = TRUE, find_scene_problem };

static const SmShape *const scene_shapes[] = { &sm_scene_shape, NULL };
static const SmShape *const counter_shapes[] = { &sm_counter_shape, NULL };

static const SmField mission_fields[] = {
  { SM_FIELD ("objective", TEXT, SmMission, objective), .label = N_("Objective") },
  { SM_FIELD ("actions", NUMBER, SmMission, actions), .label = N_("Actions a round"), .min = 1,
    .max = SM_MAX_ACTIONS, .fallback = SM_UNSET },
  { SM_FIELD ("walks", NUMBER, SmMission, walks), .label = N_("Free walks a round"),
    .max = SM_MAX_ACTIONS, .fallback = 1 },
  { SM_FIELD ("scenes", CHILDREN, SmMission, scenes), .label = N_("Scenes"), .required = TRUE,
    .shapes = scene_shapes },
  { SM_FIELD ("maps", CHILDREN, SmMission, maps), .label = N_("Maps"),
    .shapes = (const SmShape *const[]){ &sm_map_shape, NULL } },
  { SM_FIELD ("decks", CHILDREN, SmMission, decks), .label = N_("Story decks"),
    .shapes = (const SmShape *const[]){ &sm_deck_shape, NULL } },
  { SM_FIELD ("counters", CHILDREN, SmMission, counters), .label = N_("Counters"),
    .shapes = counter_shapes },
  { SM_ONS_FIELD (SmMission) },
  { SM_WHENS_FIELD (SmMission) },
  { NULL },
};

const SmShape sm_mission_shape = { "mission", N_("Mission"), sizeof (SmMission), mission_fields,
                                   .named = TRUE };

static const SmField under_fields[] = {
  { SM_FIELD ("mission", REFERENCE, SmUnder, mission), .label = N_("Mission"), .required = TRUE,
    .refers = "mission" },
  { SM_FIELD ("variant", REFERENCE, SmUnder, variant), .label = N_("Variant"), .required = TRUE,
    .refers = "variant" },
  { SM_FIELD ("targets", NUMBER, SmUnder, targets), .label = N_("Added to the targets"),
    .required = TRUE, .min = -SM_MAX_SCORE, .max = SM_MAX_SCORE },
  { NULL },
};

const SmShape sm_under_shape = { "under", N_("Shift of targets"), sizeof (SmUnder),
                                 .fields = under_fields };

static void
add_exit (GArray *exits, const SmEntry *via, const SmOption *option, const SmScene *to)
{
  SmExit way = { option != NULL ? &option->entry : via, option != NULL ? option->needs : NULL, to };

  if (to != NULL)
    g_array_append_val (exits, way);
}

static void
add_exits (const SmEntry *entry, gpointer exits)
{
  const SmOption *option = sm_entry_find_ancestor (entry, &sm_option_shape);

  if (option == NULL)
    option = sm_entry_find_ancestor (entry, &sm_check_shape);

  if (sm_entry_is (entry, "go"))
    add_exit (exits, entry, option, ((const SmEffect *) entry)->subject);
  else if (option != NULL && entry == &option->entry)
    for (SmOutcome outcome = 0; outcome <= SM_CRITICAL_SUCCESS; outcome++)
      add_exit (exits, entry, option, sm_option_follow (option, outcome));
}

GArray *
sm_scene_list_exits (const SmScene *self)
{
  const SmMission *mission = (const SmMission *) self->entry.parent;
  GArray *exits = g_array_new (FALSE, FALSE, sizeof (SmExit));

  sm_entry_walk (self, add_exits, exits);
  if (self->entry.index > 0 || self->ends)
    return exits;

  for (const SmField *field = mission_fields; field->name != NULL; field++)
    {
      const SmList *rules = sm_field_address (field, mission);

      for (guint i = 0;
           field->type == SM_FIELD_CHILDREN && rules != &mission->scenes && i < rules->len; i++)
        sm_entry_walk (rules->at[i], add_exits, exits);
    }
  return exits;
}

static void
note_go (const SmEntry *entry, gpointer has_way_on)
{
  *(gboolean *) has_way_on |= sm_entry_is (entry, "go");
}

static void
note_way_on (const SmEntry *entry, gpointer has_way_on)
{
  note_go (entry, has_way_on);
  if (sm_entry_is (entry, "draw") && ((const SmEffect *) entry)->subject != NULL)
    sm_entry_walk (((const SmEffect *) entry)->subject, note_go, has_way_on);
}

void
sm_mission_mark_ends (const SmMission *self)
{
  for (guint i = 0; i < self->scenes.len; i++)
    {
      SmScene *scene = (SmScene *) self->scenes.at[i];
      gboolean has_way_on = scene->options.len > 0 || self->actions != SM_UNSET;

      sm_entry_walk (scene, note_way_on, &has_way_on);
      scene->ends = scene->ending != SM_UNSET || !has_way_on;
    }
}

void
sm_mission_list_onward (const SmMission *self, gboolean follows_campaign, GPtrArray *missions)
{
  if (self == NULL || g_ptr_array_find (missions, self, NULL))
    return;
  g_ptr_array_add (missions, (gpointer) self);
  for (guint i = 0; follows_campaign && i < self->scenes.len; i++)
    sm_mission_list_onward (((const SmScene *) self->scenes.at[i])->next, TRUE, missions);
}

int *
sm_mission_measure_depths (const SmMission *self)
{
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();
  int *depths = g_new (int, self->scenes.len);

  for (guint i = 0; i < self->scenes.len; i++)
    depths[i] = i == 0 ? 0 : SM_UNSET;
  if (self->scenes.len > 0)
    g_ptr_array_add (reached, (gpointer) self->scenes.at[0]);
  for (guint next = 0; next < reached->len; next++)
    {
      const SmScene *scene = reached->pdata[next];
      g_autoptr (GArray) exits = sm_scene_list_exits (scene);

      for (guint i = 0; i < exits->len; i++)
        {
          const SmScene *to = g_array_index (exits, SmExit, i).to;

          if (depths[to->entry.index] != SM_UNSET)
            continue;
          depths[to->entry.index] = depths[scene->entry.index] + 1;
          g_ptr_array_add (reached, (gpointer) to);
        }
    }
  return depths;
}

GPtrArray *
sm_mission_list_unreachable (const SmMission *self)
{
  g_autofree int *depths = sm_mission_measure_depths (self);
  GPtrArray *unreachable = g_ptr_array_new ();

  for (guint i = 0; i < self->scenes.len; i++)
    if (depths[i] == SM_UNSET)
      g_ptr_array_add (unreachable, (gpointer) self->scenes.at[i]);
  return unreachable;
}
