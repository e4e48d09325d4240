#include "sm-progress.h"

#include "sm-action.h"
#include "sm-bearings.h"
#include "sm-counters.h"
#include "sm-describe.h"
#include "sm-layout.h"
#include "sm-text.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

char *
sm_describe_option (const SmOption *option, const SmState *state, const SmHero *hero)
{
  g_autoptr (GString) terms = g_string_new (NULL);

  if (sm_option_is_check (option))
    g_string_printf (terms, _("%s against %d"), sm_option_trait (option)->name,
                     sm_option_target (option, state, hero));
  if (sm_option_is_check (option) && option->dc != SM_UNSET)
    sm_text_append_printf (terms, ", ", _("DC %d"), option->dc);
  if (option->at != NULL && (hero == NULL || hero->actor.at != option->at) &&
      !sm_state_is_hidden (state, option->at))
    sm_text_append_printf (terms, ", ", _("in %s"), option->at->entry.name);
  if (option->needs != NULL)
    sm_text_append_printf (terms, ", ", _("needs: %s"), option->needs->entry.name);
  if (option->once && sm_option_is_check (option))
    sm_text_append (terms, ", ", _("one try"));
  return terms->len > 0 ? g_strdup_printf ("%s (%s)", option->text, terms->str)
                        : g_strdup (option->text);
}

static char *
describe_objective (const SmState *state)
{
  GString *text = g_string_new (NULL);

  if (!sm_state_mission_is_under_way (state))
    return g_string_free (text, FALSE);

  if (state->mission->objective != NULL)
    g_string_printf (text, _("Objective: %s."), state->mission->objective);
  if (state->scene->objective != NULL)
    sm_text_append_printf (text, " ", text->len > 0 ? _("Here: %s.") : _("Objective: %s."),
                           state->scene->objective);
  return g_string_free (text, FALSE);
}

static char *
describe_scene (const SmState *state, const char *verb)
{
  GString *text =
      g_string_new (state->scene != NULL ? state->scene->text : _("No mission is under way."));
  g_autofree char *objective = describe_objective (state);

  if (*objective != '\0')
    sm_text_append (text, "\n", objective);
  for (guint i = 0; state->scene != NULL && i < state->scene->options.len; i++)
    {
      const SmOption *option = state->scene->options.at[i];
      g_autofree char *label = sm_describe_option (option, state, sm_state_next_hero (state, 0));

      if (!sm_option_is_shown (option, state))
        continue;

      sm_text_append_printf (text, "\n", "%s%u: %s.", verb, i + 1, label);
      if (!sm_option_is_unlocked (option, state))
        sm_text_append_printf (text, " ", _("Not now: %s."), option->hint);
    }
  return g_string_free (text, FALSE);
}

char *
sm_describe_scene (const SmState *state)
{
  return describe_scene (state, "");
}

char *
sm_describe_scene_commands (const SmState *state)
{
  return describe_scene (state, "option ");
}

char *
sm_describe_counters (const SmState *state)
{
  GString *text = g_string_new (NULL);
  const SmCounter *counter;

  for (guint i = 0; (counter = sm_state_nth_counter (state, i)) != NULL; i++)
    if (sm_counter_is_on_show (counter, state))
      /* Translators: a counter, its value, and the most that it can be. */
      sm_text_append_printf (text, ", ",
                             counter->max != SM_USUAL_COUNTER_MAX ? _("%s %d of %d") : "%s %d",
                             counter->entry.name, state->counters[i], counter->max);
  return g_string_free (text, FALSE);
}

static gboolean
has_free_option (const SmState *state)
{
  for (guint i = 0; i < state->scene->options.len; i++)
    if (!sm_option_is_check (state->scene->options.at[i]) &&
        sm_option_is_open (state->scene->options.at[i], state, sm_state_next_hero (state, 0), NULL))
      return TRUE;
  return FALSE;
}

static char *
list_walkers (const SmState *state)
{
  GString *names = g_string_new (NULL);

  for (guint seat = 0; seat < state->heroes->len; seat++)
    if (sm_hero_can_walk_freely (sm_state_hero (state, seat), state))
      sm_text_append (names, ", ", sm_state_hero (state, seat)->name);
  return g_string_free (names, names->len == 0);
}

char *
sm_describe_turn (const SmState *state)
{
  g_autofree char *walkers = list_walkers (state);
  g_autoptr (GString) due = g_string_new (NULL);

  if (sm_state_is_party_down (state))
    return g_strdup (_("Every hero is down."));
  if (!sm_state_is_in_turns (state) || state->heroes->len == 0)
    return g_strdup ("");

  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      const SmHero *hero = sm_state_hero (state, seat);

      if (sm_hero_is_due (hero, state))
        sm_text_append_printf (
            due, ", ", state->mission->actions > 1 || hero->actor.actions > 1 ? "%s (%d)" : "%s",
            hero->name, hero->actor.actions);
    }
  if (due->len > 0)
    return g_strdup_printf (_("To act: %s."), due->str);
  if (walkers != NULL)
    return g_strdup_printf (
        _("Everybody has acted. A free walk is left for %s. Take it, or end the round."), walkers);
  return g_strdup (has_free_option (state)
                       ? _("Everybody has acted. Take a free option, or end the round.")
                       : _("Everybody has acted. End the round."));
}

char *
sm_describe_status (const SmState *state)
{
  GString *text = g_string_new (NULL);
  g_autofree char *counters = sm_describe_counters (state);
  g_autofree char *turn = sm_describe_turn (state);

  if (sm_state_is_waiting (state) || state->wiped_out)
    return g_string_free (text, FALSE);

  if (sm_state_is_in_turns (state))
    g_string_printf (text, _("Round %d."), state->round);
  if (*counters != '\0' && !sm_state_mission_is_over (state))
    sm_text_append_printf (text, " ", "%s.", counters);
  if (*turn != '\0')
    sm_text_append (text, " ", turn);
  return g_string_free (text, FALSE);
}

static void
add_record (GString *text, const SmHero *hero)
{
  g_autoptr (GString) learnt = g_string_new (NULL);

  sm_text_append_printf (text, "\n", _("%s dealt %d damage and took %d."), hero->name, hero->dealt,
                         hero->taken);
  for (guint i = 0; i < hero->abilities->len; i++)
    if (sm_hero_ability (hero, i)->is_new)
      sm_text_append (learnt, ", ", sm_hero_ability (hero, i)->ability->entry.name);
  if (learnt->len > 0)
    sm_text_append_printf (text, " ", _("Learnt: %s."), learnt->str);
}

char *
sm_describe_recap (const SmState *state)
{
  static const char *const headings[] = {
    [SM_ENDING_LOST] = N_("%s: lost in round %d."),
    [SM_ENDING_WON] = N_("%s: won in round %d."),
  };
  GString *text = g_string_new (NULL);
  g_autofree char *counters = sm_describe_counters (state);
  int result = sm_state_result (state);

  g_string_printf (text, result != SM_UNSET ? _(headings[result]) : _("%s: over in round %d."),
                   state->mission->entry.name, state->round);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    add_record (text, sm_state_hero (state, seat));
  if (*counters != '\0')
    sm_text_append_printf (text, "\n", "%s.", counters);
  if (state->scene->next != NULL)
    sm_text_append_printf (text, "\n", _("Next: %s."), state->scene->next->entry.name);
  return g_string_free (text, FALSE);
}

char *
sm_view_scene_heading (const SmState *state)
{
  GString *text;

  if (state->mission == NULL)
    return NULL;

  text = g_string_new (state->mission->entry.name);
  if (state->mission->objective != NULL)
    sm_text_append (text, " · ", state->mission->objective);
  if (state->scene->objective != NULL)
    sm_text_append (text, " · ", state->scene->objective);
  return g_string_free (text, FALSE);
}

char *
sm_view_counters (const SmState *state)
{
  g_autofree char *counters = sm_describe_counters (state);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _("Round %d"), state->round);
  if (*counters != '\0')
    sm_text_append (text, ", ", counters);
  return g_string_free (text, FALSE);
}

char *
sm_view_place (const SmState *state)
{
  if (state->mission == NULL)
    return NULL;
  /* A scene without a name goes by its id, which is not for players. */
  return g_strjoin (" · ", state->mission->entry.name,
                    g_str_equal (state->scene->entry.name, state->scene->entry.id)
                        ? (sm_state_map (state) != NULL ? sm_state_map (state)->entry.name : NULL)
                        : state->scene->entry.name,
                    NULL);
}

const char *
sm_view_objective (const SmState *state)
{
  if (state->mission == NULL)
    return _("At the table");
  if (sm_state_mission_is_over (state))
    return _("The mission is over.");
  return state->scene->objective != NULL ? state->scene->objective : state->mission->objective;
}

GPtrArray *
sm_view_dials (const SmState *state)
{
  GPtrArray *dials = sm_control_array_new ();
  const SmCounter *counter;
  SmControl *dial;

  for (guint i = 0; (counter = sm_state_nth_counter (state, i)) != NULL; i++)
    if (sm_counter_is_on_show (counter, state))
      {
        dial = sm_controls_add (dials, sm_text_shorten (counter->entry.name));
        dial->icon = sm_entry_emblem (counter);
        dial->caption = g_strdup_printf (counter->max != SM_USUAL_COUNTER_MAX ? "%d / %d" : "%d",
                                         state->counters[i], counter->max);
      }
  dial = sm_controls_add (dials, g_strdup (_("Round")));
  dial->icon = "hourglass";
  dial->caption = g_strdup (SM_NUMBER (state->round));
  return dials;
}

char *
sm_describe_game (const SmGame *game)
{
  const SmState *state = sm_game_state (game);
  GString *text = g_string_new (NULL);
  g_autofree char *status = sm_describe_status (state);

  g_string_printf (text, _("%s, step %d, round %d.\n%s. %s. %s."), state->pack->entry.name,
                   (int) sm_game_step (game), state->round, state->variant->entry.name,
                   _(sm_resolver_names[state->resolver]),
                   _(sm_enemy_mode_names[state->enemy_mode]));
  for (guint seat = 0; seat < state->heroes->len; seat++)
    sm_text_take (text, "\n\n", sm_describe_hero (state, sm_state_hero (state, seat)));
  if (state->enemies->len > 0)
    sm_text_take (text, "\n\n", sm_describe_enemies (state));
  if (sm_state_map (state) != NULL)
    sm_text_take (text, "\n\n", sm_describe_map (state));
  if (state->scene != NULL)
    sm_text_take (text, "\n\n", sm_describe_scene_commands (state));
  if (sm_state_mission_is_over (state))
    sm_text_take (text, "\n\n", sm_describe_recap (state));
  if (*status != '\0')
    sm_text_append (text, "\n\n", status);
  return g_string_free (text, FALSE);
}
