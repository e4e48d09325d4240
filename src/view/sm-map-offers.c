#include "sm-map-offers.h"

#include "sm-bearings.h"
#include "sm-text.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

void
sm_controls_add_sections (GPtrArray *controls,
                          const SmState *state,
                          const SmActor *actor,
                          const SmHero *hero)
{
  for (SmSections left = sm_state_find_charted (state); left != 0;)
    {
      const SmSection *section = sm_state_map (state)->sections.at[sm_sections_pop (&left)];
      SmControl *control = sm_controls_add (controls, g_strdup (sm_section_name (section, state)));

      control->kind = actor != NULL ? SM_DO_PLACE : SM_DO_ROUTE;
      control->section = sm_section_number (section);
      control->key = g_strdup (SM_NUMBER (control->section));
      control->spoken = sm_describe_section (state, section);
      control->is_unlikely = section != (actor != NULL ? actor : &hero->actor)->at;
      if (actor != NULL)
        control->command =
            sm_move_spell (&(SmMove){ actor->is_enemy ? &sm_verb_enemy_place : &sm_verb_hero_place,
                                      actor->id, actor->id, .section = section },
                           state);
      else
        {
          control->intent = "section";
          control->target = (guint) control->section;
        }
    }
}

void
sm_controls_add_links (GPtrArray *controls, const SmState *state, const SmHero *hero)
{
  const SmList *links = &sm_state_map (state)->links;

  for (guint i = 0; i < links->len; i++)
    {
      const SmLink *link = links->at[i];
      gboolean is_closed = sm_state_is_closed (state, link);
      g_autofree char *from = sm_describe_section (state, link->from);
      g_autofree char *to = sm_describe_section (state, link->to);
      g_autofree char *word = sm_link_spell (link);
      SmControl *control;

      if (!sm_state_knows_link (state, link))
        continue;

      control = sm_controls_add (
          controls,
          g_strdup_printf (is_closed ? _("Open: %s to %s") : _("Close: %s to %s"), from, to));
      control->kind = SM_DO_LINK;
      control->icon = is_closed ? "key" : "lock";
      control->spoken = g_strdup (control->text);
      control->is_unlikely = sm_link_follow (link, hero->actor.at) == NULL;
      control->command = SM_STRV_NEW ("link", word, is_closed ? "open" : "close");
    }
}
