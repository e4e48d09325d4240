#include "sm-walking.h"

#include "sm-runner.h"
#include "sm-story.h"

#include <glib/gi18n.h>

void
sm_change_lay_out (SmChange *change, const SmMap *map)
{
  SmState *state = change->state;

  sm_change_dismiss_enemies (change);
  sm_state_reset_map (state, map);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    sm_state_hero (state, seat)->actor.at = map != NULL ? map->sections.at[0] : NULL;
}

/* Whoever thinks ahead may not learn what lies there. */
static void
uncover (SmChange *change, const SmSection *section, SmActor *finder)
{
  change->state->hidden &= ~sm_section_bit (section);
  change->has_shown = TRUE;
  if (section->text != NULL)
    sm_change_tell (change, "{text}", .text = section->text);
  if (change->is_supposed)
    change->state->glimpsed |= sm_section_bit (section);
  else
    sm_change_trigger (change, &section->ons, SM_ON_REVEAL, finder, NULL);
}

gboolean
sm_change_reveal (SmChange *change, const SmSection *section)
{
  if (sm_state_has_on_map (change->state, section) && sm_state_is_hidden (change->state, section))
    {
      sm_change_tell (change, N_("Revealed: {section}, number {number}."), .what = section,
                      .amount = sm_section_number (section));
      uncover (change, section, sm_change_find_leader (change));
    }
  return sm_state_has_on_map (change->state, section);
}

void
sm_change_arrive (SmChange *change, SmHero *hero, const SmSection *section)
{
  SmState *state = change->state;
  gboolean is_new = sm_state_is_hidden (state, section);

  hero->actor.at = section;
  if (is_new)
    uncover (change, section, &hero->actor);
  if (!(is_new && change->is_supposed) && sm_state_is_in_turns (state) &&
      sm_state_has_on_map (state, section))
    sm_change_trigger (change, &section->ons, SM_ON_ENTER, &hero->actor, NULL);
}

void
sm_change_link (SmChange *change, const SmLink *link, gboolean is_closed, SmFactKind telling)
{
  static const char *const wordings[2][2] = {
    { N_("The way between {section} and {other} opens."),
      N_("The way between {section} and {other} closes.") },
    { N_("The way between {section} and {other} is open"),
      N_("The way between {section} and {other} is closed") },
  };
  SmState *state = change->state;
  gboolean is_deed = telling == SM_FACT_DEED;

  if (is_deed ||
      (sm_state_is_closed (state, link) != is_closed && sm_state_knows_link (state, link)))
    sm_change_note (change, telling, wordings[is_deed][is_closed],
                    .text = sm_change_keep_text (change, sm_section_title (link->from, state)),
                    .more = sm_change_keep_text (change, sm_section_title (link->to, state)));
  sm_state_set_closed (state, link, is_closed);
}
