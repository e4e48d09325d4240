#include "sm-request.h"

#include "sm-choice.h"
#include "sm-describe.h"
#include "sm-forecast.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static void
ask_for_target (SmRequest *self, const SmState *state, const SmSelection *selection)
{
  const SmHero *hero = sm_selection_hero (selection, state);
  int page = selection->cursor == SM_UNSET ? 1
             : selection->cursor == 0      ? 0
                                      : (selection->cursor - 1) / SM_PAD_PAGE * SM_PAD_PAGE + 1;
  int first = MIN (page, SM_MAX_SCORE + 1 - SM_PAD_PAGE);

  for (int target = first; hero != NULL && target < first + SM_PAD_PAGE; target++)
    {
      SmControl *tile = sm_controls_add (self->tiles, g_strdup (SM_NUMBER (target)));

      tile->caption = sm_view_forecast (
          state, selection, sm_action_check ((guint) selection->seat, selection->trait, target),
          &tile->is_hopeless);
      tile->spoken = g_strdup_printf (tile->caption != NULL ? _("Target %s, %s") : _("Target %s"),
                                      tile->text, tile->caption);
      tile->value = target;
      tile->selected = target == selection->cursor;
    }

  self->kind = SM_REQUEST_TARGET;
  self->has_pages = TRUE;
}

static void
ask_for_choice (SmRequest *self, const SmState *state, const SmSelection *selection)
{
  g_autoptr (GPtrArray) choices = sm_state_list_choices (state);
  const SmChoice *sample = choices->pdata[0];
  gboolean is_bare = sample->amount != SM_UNSET && sample->id == NULL;
  guint count = MIN (choices->len, SM_PAD_PAGE);
  guint first =
      MIN ((guint) MAX (selection->cursor, 0) / SM_PAD_PAGE * SM_PAD_PAGE, choices->len - count);

  for (guint i = first; i < first + count; i++)
    {
      const SmChoice *choice = choices->pdata[i];
      SmControl *tile = sm_controls_add (
          self->tiles, g_strdup (is_bare ? SM_NUMBER (choice->amount) : choice->name));

      tile->caption = g_strdup (sm_choice_result (choice, selection->hides_odds));
      tile->key = is_bare ? NULL : sm_choice_name_key (choice);
      tile->spoken = sm_control_join (&(SmControl){ choice->name, .caption = tile->caption });
      tile->value = (int) i + 1;
      tile->selected = (int) i == selection->cursor;
    }

  self->kind = is_bare ? SM_REQUEST_AMOUNT : SM_REQUEST_CHOICE;
  self->has_pages = choices->len > count;
  self->heading = sm_describe_pool_left (state);
}

static void
ask_for_face (SmRequest *self, const SmState *state, const SmSelection *selection)
{
  const SmPrompt *roll = sm_state_awaited_roll (state);
  g_autoptr (GArray) values = sm_die_list_values (roll->die);
  g_autofree char *request = sm_describe_choices (state, FALSE, TRUE);
  g_autofree char *entered = sm_describe_faces (state, selection);

  for (guint i = 0; i < values->len; i++)
    {
      g_autoptr (SmPiece) piece =
          sm_die_to_piece (roll->die, g_array_index (values, int, i), roll->shape);
      SmControl *tile =
          sm_controls_add (self->tiles, g_strdup (*piece->face != '\0' ? piece->face : "–"));
      gunichar initial;

      tile->spoken = g_strdup (piece->spoken);
      tile->value = piece->value;
      if (roll->die->faces.are_places)
        {
          tile->caption = g_strdup (piece->note);
          tile->key = sm_die_spell_face (roll->die, piece->value);
        }
      if (!roll->die->faces.symbolic)
        continue;

      tile->caption = sm_die_name_face (roll->die, piece->value);
      initial = g_unichar_toupper (g_utf8_get_char (tile->caption));
      tile->key = g_ucs4_to_utf8 (&initial, 1, NULL, NULL, NULL);
    }

  self->kind = SM_REQUEST_FACE;
  self->heading = *entered != '\0' ? g_strdup_printf (_("%s So far: %s"), request, entered)
                                   : g_strdup (request);
}

SmRequest *
sm_view_request (const SmState *state, const SmSelection *selection)
{
  SmRequest *self = g_new0 (SmRequest, 1);

  self->tiles = sm_control_array_new ();
  if (sm_state_awaited_roll (state) != NULL)
    ask_for_face (self, state, selection);
  else if (sm_state_is_waiting (state))
    ask_for_choice (self, state, selection);
  else
    ask_for_target (self, state, selection);
  return self;
}

void
sm_request_free (SmRequest *self)
{
  g_free (self->heading);
  g_ptr_array_unref (self->tiles);
  g_free (self);
}

char *
sm_describe_faces (const SmState *state, const SmSelection *selection)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < selection->faces.count; i++)
    {
      g_autofree char *name =
          sm_die_name_face (sm_state_awaited_roll (state)->die, selection->faces.values[i]);

      sm_text_append (text, " ", name);
    }
  if (selection->typed[0] != '\0')
    sm_text_append_printf (text, " ", "%s…", selection->typed);
  return g_string_free (text, FALSE);
}
