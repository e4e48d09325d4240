#include "sm-mission.h"

#include "sm-limits.h"
#include "sm-text.h"

#include <glib/gi18n.h>

#define TEXT_FIELD(Struct)                                                                         \
  SM_FIELD ("text", TEXT, Struct, text), .label = N_("Text"), .required = TRUE
#define OPTION_FIELDS                                                                              \
  { TEXT_FIELD (SmOption) },                                                                       \
      { SM_FIELD ("needs", REFERENCE, SmOption, needs), .label = N_("Needs the item"),            \
        .refers = "item" },                                                                        \
      { SM_GUARD_FIELD (SmOption) },                                                               \
      { SM_FIELD ("hint", TEXT, SmOption, hint), .label = N_("Hint while it is closed") },        \
  {                                                                                                \
    SM_FIELD ("once", FLAG, SmOption, once), .label = N_("Only once")                             \
  }
#define BRANCH_FIELD(id, outcome, words)                                                           \
  SM_FIELD (id, REFERENCE, SmOption, branches[outcome]), .label = (words), .refers = "scene"

static const SmField option_fields[] = {
  OPTION_FIELDS,
  { SM_FIELD ("to", REFERENCE, SmOption, to), .label = N_("Leads to"), .refers = "scene" },
  { SM_EFFECTS_FIELD (SmOption) },
  { NULL },
};

static char *
find_option_problem (gconstpointer entry)
{
  const SmOption *self = entry;

  return self->to == NULL && self->effects.len == 0
             ? g_strdup (
                   _("<option> needs “to”, or it would do nothing. Add to=\"…\", or an effect."))
             : NULL;
}

static const SmField check_fields[] = {
  OPTION_FIELDS,
  { SM_FIELD ("attribute", REFERENCE, SmOption, attribute), .label = N_("Attribute"),
    .refers = "attribute" },
  { SM_FIELD ("skill", REFERENCE, SmOption, skill), .label = N_("Skill"), .refers = "skill" },
  { SM_FIELD ("target", FORMULA, SmOption, target), .label = N_("Target"), .required = TRUE,
    .max = SM_MAX_SCORE },
  { SM_FIELD ("dc", NUMBER, SmOption, dc), .label = N_("DC under the d20"), .max = SM_MAX_DC,
    .fallback = SM_UNSET },
  { BRANCH_FIELD ("critical-failure", SM_CRITICAL_FAILURE, N_("On a critical failure")) },
  { BRANCH_FIELD ("failure", SM_FAILURE, N_("On a failure")) },
  { BRANCH_FIELD ("success", SM_SUCCESS, N_("On a success")) },
  { BRANCH_FIELD ("critical-success", SM_CRITICAL_SUCCESS, N_("On a critical success")) },
  { SM_ONS_FIELD (SmOption) },
  { NULL },
};

static char *
find_check_problem (gconstpointer entry)
{
  const SmOption *self = entry;
  const char *missing = self->branches[SM_SUCCESS] == NULL   ? "success"
                        : self->branches[SM_FAILURE] == NULL ? "failure"
                                                             : NULL;

  if ((self->attribute == NULL) == (self->skill == NULL))
    return g_strdup (_("A check tests one thing. Give it either attribute=\"…\" or skill=\"…\"."));
  if (missing != NULL && self->ons.len == 0)
    return g_strdup_printf (_("<check> needs “%s”. Add %s=\"…\", or effects in an <on>."), missing,
                            missing);
  return NULL;
}

static const SmShape option_shape = { "option", N_("Option"), sizeof (SmOption), option_fields,
                                      .find_problem = find_option_problem };
const SmShape sm_check_shape = { "check", N_("Check"), sizeof (SmOption), check_fields,
                                 .find_problem = find_check_problem };

static const SmShape *const option_shapes[] = { &option_shape, &sm_check_shape, NULL };
const char *const sm_ending_ids[] = { "lost", "won", NULL };

static const SmField scene_fields[] = {
  { TEXT_FIELD (SmScene) },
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
  { SM_FIELD ("scenes", CHILDREN, SmMission, scenes), .label = N_("Scenes"), .required = TRUE,
    .shapes = scene_shapes },
  { SM_FIELD ("counters", CHILDREN, SmMission, counters), .label = N_("Counters"),
    .shapes = counter_shapes },
  { SM_ONS_FIELD (SmMission) },
  { SM_WHENS_FIELD (SmMission) },
  { NULL },
};

const SmShape sm_mission_shape = { "mission", N_("Mission"), sizeof (SmMission), mission_fields,
                                   .named = TRUE };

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
  const SmOption *option = sm_entry_find_ancestor (entry, &option_shape);

  if (option == NULL)
    option = sm_entry_find_ancestor (entry, &sm_check_shape);

  if (g_str_equal (entry->shape->element, "go"))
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

  for (guint i = 0; i < mission->ons.len; i++)
    sm_entry_walk (mission->ons.at[i], add_exits, exits);
  for (guint i = 0; i < mission->whens.len; i++)
    sm_entry_walk (mission->whens.at[i], add_exits, exits);
  return exits;
}

static void
note_way_on (const SmEntry *entry, gpointer has_way_on)
{
  *(gboolean *) has_way_on |= g_str_equal (entry->shape->element, "go");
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

const SmScene *
sm_mission_find_scene (const SmMission *self, const char *id)
{
  for (guint i = 0; i < self->scenes.len; i++)
    if (sm_text_equal (((const SmEntry *) self->scenes.at[i])->id, id))
      return self->scenes.at[i];
  return NULL;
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
