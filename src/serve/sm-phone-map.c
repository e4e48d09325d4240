#include "sm-phone-map.h"

#include "sm-bearings.h"
#include "sm-map-offers.h"
#include "sm-phrase.h"
#include "sm-plan.h"
#include "sm-turns.h"

#include <glib/gi18n.h>
#include <math.h>

/* In hundredths of an em, which keeps them short. */
static void
add_lengths (JsonBuilder *builder, const char *name, const double *lengths, guint count)
{
  sm_json_begin_array (builder, name);
  for (guint i = 0; i < count; i++)
    sm_json_add_int (builder, NULL, lround (100 * lengths[i]));
  json_builder_end_array (builder);
}

static void
add_figure (JsonBuilder *builder, const SmFigure *figure)
{
  json_builder_begin_object (builder);
  sm_json_add_int (builder, "id", figure->actor);
  add_lengths (builder, "circle",
               (const double[]){ figure->centre.x, figure->centre.y, figure->radius }, 3);
  sm_phone_add_text (builder, "mark", figure->mark);
  sm_phone_add_text (builder, "emblem", figure->emblem);
  sm_phone_add_flag (builder, "is_enemy", figure->is_enemy);
  sm_phone_add_flag (builder, "is_down", figure->is_down);
  json_builder_end_object (builder);
}

static void
add_section (JsonBuilder *builder, const SmPlanSection *section)
{
  json_builder_begin_object (builder);
  sm_json_add_int (builder, "number", section->number);
  sm_phone_add_text (builder, "name", section->name);
  sm_phone_add_text (builder, "tasks", section->tasks);
  add_lengths (
      builder, "box",
      (const double[]){ section->box.x, section->box.y, section->box.width, section->box.height },
      4);
  sm_phone_add_flag (builder, "is_hidden", section->is_hidden);
  sm_phone_add_flag (builder, "is_goal", section->is_goal);
  sm_json_begin_array (builder, "figures");
  for (guint i = 0; i < section->figures->len; i++)
    add_figure (builder, &g_array_index (section->figures, SmFigure, i));
  json_builder_end_object (json_builder_end_array (builder));
}

static void
add_link (JsonBuilder *builder, const SmPlanLink *link)
{
  double points[2 * G_N_ELEMENTS (link->points)];

  for (gsize i = 0; i < link->n_points; i++)
    {
      points[2 * i] = link->points[i].x;
      points[2 * i + 1] = link->points[i].y;
    }
  json_builder_begin_object (builder);
  add_lengths (builder, "points", points, 2 * link->n_points);
  add_lengths (builder, "middle", (const double[]){ link->middle.x, link->middle.y }, 2);
  sm_phone_add_text (builder, "label", link->label);
  sm_phone_add_flag (builder, "is_closed", link->is_closed);
  sm_phone_add_flag (builder, "is_one_sided", link->is_one_sided);
  json_builder_end_object (builder);
}

void
sm_phone_add_outlook (JsonBuilder *builder, const SmState *state, const SmHero *hero)
{
  if (hero == NULL || hero->actor.at == NULL)
    return;

  sm_json_begin_object (builder, "outlook");
  sm_json_add_int (builder, "hero", hero->actor.id);
  sm_json_add_int (builder, "here", sm_section_number (hero->actor.at));
  sm_json_begin_array (builder, "seen");
  for (SmSections left = sm_state_find_reach (state, hero->actor.at, SM_RANGE_SIGHT); left != 0;)
    sm_json_add_int (builder, NULL, sm_sections_pop (&left) + 1);
  json_builder_end_object (json_builder_end_array (builder));
}

void
sm_phone_add_plan (JsonBuilder *builder, const SmState *state)
{
  g_autoptr (SmPlan) plan = sm_view_plan (state, NULL);

  if (plan == NULL)
    return;

  sm_json_begin_object (builder, "plan");
  sm_phone_add_text (builder, "name", sm_state_map (state)->entry.name);
  add_lengths (builder, "size", (const double[]){ plan->width, plan->height }, 2);
  sm_phone_add_outlook (builder, state, sm_state_next_hero (state, 0));
  sm_json_begin_array (builder, "sections");
  for (guint i = 0; i < plan->sections->len; i++)
    add_section (builder, sm_plan_section (plan, i));
  json_builder_end_array (builder);
  sm_json_begin_array (builder, "links");
  for (guint i = 0; i < plan->links->len; i++)
    add_link (builder, &g_array_index (plan->links, SmPlanLink, i));
  json_builder_end_object (json_builder_end_array (builder));
}

void
sm_phone_list_map (SmPhoneList *list)
{
  const SmState *state = list->state;

  if (sm_state_map (state) == NULL)
    return;

  sm_phone_list_begin (list, sm_state_map (state)->entry.name, SM_THEN_PLAY);
  sm_phone_list_add_plan (list, TRUE);
  sm_phone_list_take_text (list, sm_describe_surroundings (state, list->hero));
  sm_phone_list_take_text (list, sm_describe_sight (state, list->hero));
  sm_phone_list_take_text (list, sm_describe_objectives (state, list->hero));
  sm_phone_list_begin_moves (list);
  sm_phone_list_add_opener (
      list, &(SmControl){ _("Every section, and the way there"), .icon = "list" }, "places");
  sm_phone_list_add_opener (list, &(SmControl){ _("Put my figure right"), .icon = "pencil" },
                            "places:1");
  sm_phone_list_end_controls (list);
  sm_phone_list_end (list);
}

/* To read or, with a subject, to be put into. */
void
sm_phone_list_places (SmPhoneList *list)
{
  const SmState *state = list->state;
  g_autoptr (GPtrArray) places = sm_control_array_new ();

  if (sm_state_map (state) == NULL)
    return;

  sm_controls_add_sections (places, state, &list->hero->actor, list->hero);
  sm_phone_list_begin (list, list->subject == SM_UNSET ? _("Sections") : _("Put my figure right"),
                       SM_THEN_BACK);
  for (guint i = 0; list->subject == SM_UNSET && i < places->len; i++)
    {
      const SmSection *section =
          sm_state_map (state)->sections.at[sm_controls_get (places, i)->section - 1];
      g_autofree char *contents = sm_describe_contents (state, section, NULL);
      g_autofree char *route = sm_describe_route (state, list->hero, section);

      sm_phone_list_add_line (list, sm_controls_get (places, i)->key, route, contents, NULL);
    }
  /* One stray tap must not give away what is hidden. */
  for (guint i = places->len; i-- > 0;)
    if (sm_state_is_hidden (
            state, sm_state_map (state)->sections.at[sm_controls_get (places, i)->section - 1]))
      g_ptr_array_remove_index (places, i);
  if (list->subject != SM_UNSET)
    sm_phone_list_add_moves (list, places);
  sm_phone_list_end (list);
}
