#include "sm-game-keys.h"

#include "sm-game-actions.h"
#include "sm-key-filter.h"
#include "sm-request.h"
#include "sm-shortcuts.h"
#include "sm-turn.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

static int
find_arrow (guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_Left:
      return -1;
    case GDK_KEY_Right:
      return 1;
    case GDK_KEY_Down:
      return -SM_PAD_PAGE;
    case GDK_KEY_Up:
      return SM_PAD_PAGE;
    default:
      return 0;
    }
}

static void
activate (const SmActionScope *scope, const char *detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (!g_action_parse_detailed_name (detailed_name, &name, &target, NULL))
    g_return_if_reached ();
  g_action_group_activate_action (G_ACTION_GROUP (scope->window), name, target);
}

static gboolean
is_on_page (const SmActionScope *scope, const char *name)
{
  g_autoptr (GVariant) page =
      g_action_group_get_action_state (G_ACTION_GROUP (scope->window), "page");

  return g_str_equal (g_variant_get_string (page, NULL), name);
}

/* Before the key acts, so that that page's announcer carries what it announces. */
static void
turn_to_play (const SmActionScope *scope)
{
  if (!is_on_page (scope, "play"))
    activate (scope, "page::play");
}

static gboolean
press_listed (const SmActionScope *scope, gunichar character, gboolean is_waiting)
{
  const SmKey *key = sm_shortcuts_find (character);

  if (key == NULL)
    return FALSE;
  if (is_waiting && key->scope != SM_KEY_ALWAYS)
    {
      sm_session_notify (scope->session, _("Answer your check first."));
      return TRUE;
    }
  if (key->scope == SM_KEY_IN_PLAY)
    turn_to_play (scope);
  activate (scope, key->action + strlen ("win."));
  return TRUE;
}

static gboolean
press_character (const SmActionScope *scope, gunichar key)
{
  SmSession *session = scope->session;
  const SmState *state = sm_session_get_state (session);
  const SmAttribute *attribute = sm_pack_find_attribute_by_key (state->pack, key);
  int digit = g_unichar_digit_value (key);

  if (!g_unichar_isgraph (key))
    return FALSE;
  if (sm_state_is_waiting (state))
    return (sm_state_awaited_roll (state) != NULL ? sm_input_face_key
                                                  : sm_input_choice_key) (session, key) ||
           press_listed (scope, key, TRUE);
  if (digit < 0 && attribute == NULL)
    return press_listed (scope, key, FALSE);

  turn_to_play (scope);
  if (digit >= 0)
    sm_input_digit (session, digit);
  else
    sm_input_trait (session, &attribute->entry);
  return TRUE;
}

/* What the key types comes first, for it may be a pack's own letter. But an enemy's letter is
 * always Latin, and a digit comes before a sign on its key, or a French 6 would lower the bonus. */
static gboolean
press_either (const SmActionScope *scope, gunichar typed, gunichar latin)
{
  gunichar label = latin != 0 ? latin : typed;

  /* Asking the way has told the objectives, which is often all that was wanted. */
  if (sm_session_get_selection (scope->session)->armed == SM_DO_ROUTE && g_unichar_isalpha (label))
    sm_selection_drop (sm_session_get_selection (scope->session));
  if (sm_session_get_selection (scope->session)->armed != SM_DO_NOTHING_YET && label < 128 &&
      g_ascii_isalnum ((char) label))
    {
      sm_game_actions_follow (scope, sm_input_armed_key (scope->session, (char) label));
      return TRUE;
    }
  if (g_unichar_isdigit (latin) && !g_unichar_isalpha (typed))
    return press_character (scope, latin);
  return press_character (scope, typed) || press_character (scope, latin);
}

gboolean
sm_game_keys_press (const SmActionScope *scope, GdkEvent *event, gboolean on_announcer)
{
  SmSession *session = scope->session;
  const SmState *state = sm_session_get_state (session);
  gboolean awaits_faces = sm_state_awaited_roll (state) != NULL;
  gboolean has_pad = is_on_page (scope, "play") || sm_state_is_waiting (state);
  guint keyval = gdk_key_event_get_keyval (event);
  gunichar typed = g_unichar_toupper (gdk_keyval_to_unicode (keyval));
  gunichar latin = g_unichar_toupper (sm_key_layout_find_latin (event));

  if (keyval == GDK_KEY_Escape)
    return sm_input_cancel (session);

  if (sm_selection_is_held_up (sm_session_get_selection (session), state) &&
      (g_unichar_isgraph (typed) ||
       (on_announcer && (sm_key_is_enter (keyval) || find_arrow (keyval) != 0))))
    sm_session_notify (
        session,
        _("Another player's check is waiting for an answer. Wait for that, or press Escape to answer it here."));
  else if (awaits_faces && keyval == GDK_KEY_BackSpace)
    sm_input_erase_face (session);
  else if (awaits_faces && on_announcer &&
           (sm_key_is_enter (keyval) || typed == ' ' || typed == ','))
    sm_input_finish_face (session);
  else if (on_announcer && has_pad && sm_key_is_enter (keyval))
    sm_game_actions_follow (scope, sm_input_confirm (session));
  else if (on_announcer && typed == ' ')
    activate (scope, "whole-step");
  else if (on_announcer && has_pad && (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down) &&
           !sm_session_get_selection (session)->wants_target)
    sm_input_mark (session, keyval == GDK_KEY_Down ? 1 : -1);
  else if (on_announcer && has_pad && find_arrow (keyval) != 0 && !sm_state_is_waiting (state) &&
           !sm_session_get_selection (session)->wants_target)
    sm_input_step_kind (session, find_arrow (keyval));
  else if (on_announcer && has_pad && find_arrow (keyval) != 0)
    sm_input_highlight (session, find_arrow (keyval));
  else
    return press_either (scope, typed, latin);
  return TRUE;
}
