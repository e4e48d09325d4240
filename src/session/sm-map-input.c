/* What a key or a press means on a map. */
#include "sm-input.h"

#include "sm-bearings.h"
#include "sm-hero-route.h"
#include "sm-speech.h"
#include "sm-turn.h"

#include <glib/gi18n.h>

gboolean
sm_input_require_map (SmSession *session)
{
  g_autoptr (GError) error = NULL;

  if (!sm_state_require_map (sm_session_get_state (session), &error))
    sm_session_notify (session, error->message);
  else if (sm_session_get_hero (session) == NULL)
    sm_session_notify (session, _("Add a hero first."));
  else
    return TRUE;
  return FALSE;
}

static void
answer (SmSession *session, char *(*describe) (const SmState *state, const SmHero *hero))
{
  g_autofree char *text = sm_input_require_map (session) ? describe (sm_session_get_state (session),
                                                                     sm_session_get_hero (session))
                                                         : NULL;

  if (text != NULL)
    sm_session_notify (session, text);
}

void
sm_input_surroundings (SmSession *session)
{
  answer (session, sm_describe_surroundings);
}

void
sm_input_sight (SmSession *session)
{
  answer (session, sm_describe_sight);
}

/* The position, from 1, of the walk to @section; else 0. */
static int
find_walk (const SmTurn *turn, const SmSection *section)
{
  for (guint i = 0; i < turn->moves->len; i++)
    if (sm_controls_get (turn->moves, i)->section == sm_section_number (section))
      return (int) i + 1;
  return 0;
}

/* Tells the way, and marks its first walk. */
static void
show_route (SmSession *session, const SmSection *goal)
{
  const SmState *state = sm_session_get_state (session);
  const SmHero *hero = sm_session_get_hero (session);
  SmSelection *selection = sm_session_get_selection (session);
  SmRoute route = sm_hero_find_route (hero, sm_section_bit (goal), state);
  g_autofree char *text = route.length == 0 ? sm_describe_surroundings (state, hero)
                                            : sm_describe_route (state, hero, goal);
  g_autoptr (SmTurn) turn = sm_view_turn (state, selection);

  selection->wants_target = FALSE;
  if (route.length > 0 && route.length != SM_NO_PATH && !sm_state_is_waiting (state))
    selection->mark = find_walk (turn, sm_link_follow (route.links[0], hero->actor.at));
  sm_session_notify (session, text);
}

void
sm_input_put (SmSession *session, guint id, int number)
{
  const SmActor *actor = sm_state_actor (sm_session_get_state (session), id);

  if (actor != NULL)
    sm_session_run (session, SM_COMMAND (actor->is_enemy ? "enemy" : "hero", "place",
                                         actor->is_enemy ? ((const SmEnemy *) actor)->label
                                                         : ((const SmHero *) actor)->name,
                                         SM_NUMBER (number)));
}

void
sm_input_section (SmSession *session, int number)
{
  const SmState *state = sm_session_get_state (session);
  SmSelection *selection = sm_session_get_selection (session);
  const SmSelection asked = *selection;
  g_autoptr (GError) error = NULL;
  const SmSection *section;

  sm_selection_drop (selection);
  if (!sm_input_require_map (session))
    return;

  section = sm_state_find_section (state, SM_NUMBER (number), &error);
  if (section == NULL)
    sm_session_notify (session, error->message);
  else if (asked.armed == SM_DO_PLACE && asked.aiming != 0)
    sm_input_put (session, asked.aiming, number);
  else if (asked.armed != SM_DO_ROUTE &&
           sm_map_find_link (sm_state_map (state), sm_session_get_hero (session)->actor.at,
                             section) != NULL)
    sm_session_act (session,
                    SM_COMMAND ("walk", sm_session_get_hero (session)->name, SM_NUMBER (number)));
  else
    show_route (session, section);
}

void
sm_input_section_digit (SmSession *session, int digit)
{
  const SmState *state = sm_session_get_state (session);
  SmSelection *selection = sm_session_get_selection (session);
  int number = 10 * MAX (g_ascii_digit_value (selection->typed[0]), 0) + digit;
  SmSections charted = sm_state_find_charted (state);
  gboolean may_go_on = FALSE;
  g_autofree char *question = NULL;

  while (charted != 0)
    may_go_on |= ((int) sm_sections_pop (&charted) + 1) / 10 == number;
  if (!may_go_on || number == 0)
    {
      sm_input_section (session, number);
      return;
    }

  g_strlcpy (selection->typed, SM_NUMBER (number), sizeof selection->typed);
  question = sm_speak_question (state, selection);
  sm_session_select (session, question);
}

void
sm_input_figure (SmSession *session, int id)
{
  const SmState *state = sm_session_get_state (session);
  const SmActor *actor = sm_state_actor (state, (guint) id);
  SmSelection *selection = sm_session_get_selection (session);

  if (actor == NULL)
    return;
  if (sm_selection_wants_section (selection))
    sm_input_section (session, sm_section_number (actor->at));
  else if (selection->armed == SM_DO_PLACE)
    sm_input_place (session, actor->id);
  else if (actor->is_enemy)
    sm_input_point_at (session, (const SmEnemy *) actor);
  else
    sm_input_hero (session, (int) sm_state_seat (state, actor->id));
}
