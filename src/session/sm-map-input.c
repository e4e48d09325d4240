/* What a key or a press means on a map. */
#include "sm-input.h"

#include "sm-bearings.h"
#include "sm-hero-route.h"
#include "sm-speech.h"
#include "sm-text.h"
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

/* The position, from 1, of the move that leads to @section; else 0. */
static int
find_move (const SmTurn *turn, const SmSection *section)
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
    selection->mark = find_move (turn, sm_link_follow (route.links[0], hero->actor.at));
  sm_session_notify (session, text);
}

void
sm_input_put (SmSession *session, guint id, int number)
{
  const SmActor *actor = sm_state_actor (sm_session_get_state (session), id);

  if (actor != NULL)
    sm_session_run (session, SM_STRV (actor->is_enemy ? "enemy" : "hero", "place",
                                      sm_actor_word (actor), SM_NUMBER (number)));
}

static void
ask (SmSession *session)
{
  g_autofree char *question =
      sm_speak_question (sm_session_get_state (session), sm_session_get_selection (session));

  sm_session_select (session, question);
}

/* One wrong digit must not give away what is hidden, so that takes Enter too. */
static void
confirm_reveal (SmSession *session, const SmSection *section)
{
  SmSelection *selection = sm_session_get_selection (session);
  g_autoptr (SmTurn) turn = sm_view_turn (sm_session_get_state (session), selection);

  selection->mark = find_move (turn, section);
  sm_session_notify (session,
                     _("That would reveal the section. Enter does so, and Escape does not."));
}

static void
toggle_link (SmSession *session, int from, const SmSection *to)
{
  const SmState *state = sm_session_get_state (session);
  const SmLink *link =
      sm_map_find_link (sm_state_map (state), sm_state_map (state)->sections.at[from - 1], to);
  g_autofree char *word =
      link != NULL && sm_state_knows_link (state, link) ? sm_link_spell (link) : NULL;

  if (word == NULL)
    sm_session_notify (session, _("No known link joins those two."));
  else
    sm_session_run (session,
                    SM_STRV ("link", word, sm_state_is_closed (state, link) ? "open" : "close"));
}

void
sm_input_section (SmSession *session, int number)
{
  const SmState *state = sm_session_get_state (session);
  SmSelection *selection = sm_session_get_selection (session);
  SmSelection asked = *selection;
  const SmSection *section;

  sm_selection_drop (selection);
  if (!sm_input_require_map (session))
    return;

  /* A check that a friend has opened meanwhile comes before any question. */
  if (sm_state_is_waiting (state))
    asked.armed = SM_DO_NOTHING_YET;
  asked.typed[0] = '\0';
  section = sm_state_find_section (state, SM_NUMBER (number), NULL);
  if (section == NULL || (sm_state_find_charted (state) & sm_section_bit (section)) == 0)
    sm_session_notify (session, _("No known section has that number."));
  else if (asked.armed == SM_DO_LINK && asked.link_end == 0)
    {
      *selection = asked;
      selection->link_end = number;
      ask (session);
    }
  else if (asked.armed == SM_DO_LINK)
    toggle_link (session, asked.link_end, section);
  else if (asked.armed == SM_DO_PLACE && asked.aiming != 0 && sm_state_is_hidden (state, section))
    {
      *selection = asked;
      confirm_reveal (session, section);
    }
  else if (asked.armed == SM_DO_PLACE && asked.aiming != 0)
    sm_input_put (session, asked.aiming, number);
  else if (asked.armed != SM_DO_ROUTE &&
           sm_map_find_link (sm_state_map (state), sm_session_get_hero (session)->actor.at,
                             section) != NULL)
    sm_session_act (session,
                    SM_STRV ("walk", sm_session_get_hero (session)->name, SM_NUMBER (number)));
  else
    show_route (session, section);
}

/* What the number that is being typed could come to. */
static SmSections
find_candidates (SmSession *session)
{
  const SmState *state = sm_session_get_state (session);
  const SmSelection *selection = sm_session_get_selection (session);
  const SmMap *map = sm_state_map (state);
  const SmSection *from = selection->link_end != 0 ? map->sections.at[selection->link_end - 1]
                          : selection->armed == SM_DO_WALK ? sm_session_get_hero (session)->actor.at
                                                           : NULL;
  SmSections candidates = sm_state_find_charted (state);

  for (guint i = 0; from != NULL && i < map->sections.len; i++)
    if (sm_map_find_link (map, from, map->sections.at[i]) == NULL)
      candidates &= ~sm_section_bit (map->sections.at[i]);
  return candidates;
}

void
sm_input_section_digit (SmSession *session, int digit)
{
  SmSelection *selection = sm_session_get_selection (session);
  int number = 10 * MAX (g_ascii_digit_value (selection->typed[0]), 0) + digit;
  gboolean may_go_on = FALSE;

  for (SmSections left = find_candidates (session); left != 0;)
    may_go_on |= ((int) sm_sections_pop (&left) + 1) / 10 == number;
  if (!may_go_on || number == 0)
    {
      sm_input_section (session, number);
      return;
    }

  g_strlcpy (selection->typed, SM_NUMBER (number), sizeof selection->typed);
  ask (session);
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
