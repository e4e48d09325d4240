/* Entering what real dice show. */

#include "sm-input.h"

#include "sm-request.h"
#include "sm-text.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

static const SmPrompt *
find_roll (SmSession *session)
{
  return sm_state_awaited_roll (sm_session_get_state (session));
}

void
sm_input_face (SmSession *session, int value)
{
  SmSelection *selection = sm_session_get_selection (session);
  const SmPrompt *roll = find_roll (session);
  g_autofree char *text = NULL;

  if (roll == NULL)
    return;

  selection->typed[0] = '\0';
  selection->faces.values[selection->faces.count++] = value;
  text = sm_describe_faces (sm_session_get_state (session), selection);
  if (selection->faces.count == roll->keep)
    sm_session_run (session, SM_STRV ("roll", text));
  else
    sm_session_select (session, text);
}

/* How many of the die's faces begin with @start. Sets @value to one of them. */
static guint
match_faces (const SmDie *die, const char *start, int *value)
{
  g_autoptr (GArray) values = sm_die_list_values (die);
  g_autofree char *wanted = sm_text_fold (start);
  guint count = 0;

  for (guint i = 0; i < values->len; i++)
    {
      int face = g_array_index (values, int, i);
      g_autofree char *name =
          die->faces.symbolic ? sm_die_name_face (die, face) : sm_die_spell_face (die, face);
      g_autofree char *folded = sm_text_fold (name);

      if (g_str_has_prefix (folded, wanted))
        {
          *value = face;
          count++;
        }
    }
  return count;
}

void
sm_input_finish_face (SmSession *session)
{
  SmSelection *selection = sm_session_get_selection (session);
  g_autofree char *typed = g_strdup (selection->typed);
  g_autoptr (GError) error = NULL;
  int value;

  if (*typed == '\0')
    return;

  selection->typed[0] = '\0';
  if (sm_die_parse_face (find_roll (session)->die, typed, &value, &error))
    sm_input_face (session, value);
  else
    sm_session_notify (session, error->message);
}

gboolean
sm_input_face_key (SmSession *session, gunichar key)
{
  SmSelection *selection = sm_session_get_selection (session);
  const SmDie *die = find_roll (session)->die;
  g_autoptr (GString) typed = g_string_append_unichar (g_string_new (selection->typed), key);
  int value = 0;
  guint n_matches = match_faces (die, typed->str, &value);

  if (key == '+')
    return TRUE;
  if (n_matches == 0 && key != '-' && !g_unichar_isdigit (key))
    return FALSE;

  if (n_matches == 1 && !g_str_equal (typed->str, "-"))
    {
      sm_input_face (session, value);
      return TRUE;
    }

  /* "1" and then "4" are two faces on a die that has 1, 4 and 12, if it has room for both. */
  if (n_matches == 0 && selection->faces.count + 1 < find_roll (session)->keep &&
      sm_die_parse_face (die, selection->typed, &value, NULL) &&
      match_faces (die, typed->str + strlen (selection->typed), &(int){ 0 }) > 0)
    {
      sm_input_face (session, value);
      return sm_input_face_key (session, key);
    }

  g_strlcpy (selection->typed, typed->str, sizeof selection->typed);
  if (n_matches == 0)
    sm_input_finish_face (session);
  else
    sm_session_select (session, typed->str);
  return TRUE;
}

void
sm_input_erase_face (SmSession *session)
{
  SmSelection *selection = sm_session_get_selection (session);

  if (selection->typed[0] == '\0' && selection->faces.count == 0)
    {
      sm_session_notify (session,
                         _("Nothing is entered for this die. Ctrl+Z takes back the dice before."));
      return;
    }
  if (selection->typed[0] != '\0')
    selection->typed[0] = '\0';
  else
    selection->faces.count--;
  sm_session_select (session, _("Erased"));
}
