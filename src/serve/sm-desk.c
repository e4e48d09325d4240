#include "sm-desk.h"

#include "sm-answer.h"
#include "sm-choice.h"
#include "sm-error.h"
#include "sm-json.h"
#include "sm-line.h"
#include "sm-permit.h"
#include "sm-progress.h"
#include "sm-referents.h"
#include "sm-text.h"
#include "sm-turns.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

enum
{
  LONGEST_LOG = 200 /* or one phone could hold up the table */
};

typedef const char *const *Words;

typedef struct
{
  SmGame *game;
  SmReceipt receipt;
  gint64 seen;
  gboolean skips_foregone;
  gboolean hides_odds;
} Errand;

char *
sm_desk_name_game (const SmGame *game)
{
  return g_strdup_printf ("%x", sm_game_path (game) != NULL ? g_str_hash (sm_game_path (game)) : 0);
}

static const SmHero *
find_sender (const Errand *self)
{
  return sm_state_actor (sm_game_state (self->game), self->receipt.hero);
}

static gboolean
require_unchanged (const Errand *self, const char *referent, const char *complaint, GError **error)
{
  gint64 revision;

  return sm_game_find_change (self->game, referent, &revision, error) &&
         (revision <= self->seen ||
          sm_refuse (error, _("%s Nothing was done: look, and try again."), complaint));
}

static gboolean
require_known (const Errand *self, GError **error)
{
  const char *complaint = _("That was meant for a moment that this game does not know.");

  return (self->seen <= sm_game_revision (self->game) ||
          sm_refuse (error, _("%s Nothing was done: look, and try again."), complaint)) &&
         require_unchanged (self, "", complaint, error);
}

static char *
ask_moves (const Errand *self, Words args, GError **error)
{
  const SmState *state = sm_game_state (self->game);
  int seat = args[0] != NULL ? sm_state_find_seat (state, args[0], error) : 0;
  g_auto (SmMoves) moves = { NULL };

  if (seat == SM_NOBODY)
    return NULL;
  sm_moves_list (&moves, state,
                 args[0] != NULL ? sm_state_hero (state, (guint) seat)
                                 : sm_state_next_hero (state, 0));
  return sm_answer_moves (sm_game_moment (self->game), &moves, self->hides_odds);
}

static char *
ask_odds (const Errand *self, Words args, GError **error)
{
  SmForecast forecast;
  SmAction action;

  if (!sm_command_parse_check (args, sm_game_state (self->game), &action, error))
    return NULL;
  forecast = sm_action_forecast (&action, sm_game_state (self->game));
  return sm_answer_odds (sm_game_moment (self->game), &forecast);
}

static char *
ask_scene (const Errand *self, Words args, GError **error)
{
  g_autofree char *scene = sm_describe_scene (sm_game_state (self->game));

  return sm_answer_text (sm_game_moment (self->game), scene);
}

static char *
ask_log (const Errand *self, Words args, GError **error)
{
  int length;
  gboolean is_long = args[0] != NULL && sm_text_to_int (args[0], &length) && length > LONGEST_LOG;
  g_autofree char *log =
      sm_describe_log (self->game, is_long ? SM_NUMBER (LONGEST_LOG) : args[0], error);

  return log != NULL ? sm_answer_text (sm_game_moment (self->game), log) : NULL;
}

static const struct
{
  const char *name;
  char *(*ask) (const Errand *self, Words args, GError **error);
} questions[] = {
  { "moves", ask_moves }, { "odds", ask_odds }, { "scene", ask_scene }, { "log", ask_log }
};

static char *
compose_step (SmMoment moment)
{
  return sm_answer_step (moment, NULL);
}

static char *
compose_undo (SmMoment moment)
{
  g_autofree char *summary = sm_event_summarize (moment.event);
  g_autofree char *text = g_strdup_printf (_("Undone: %s"), summary);

  return sm_answer_text (moment, text);
}

static gboolean
undo (Errand *self, GError **error)
{
  char *further;

  self->receipt.compose = compose_undo;
  if (!require_unchanged (self, SM_REFERENT_ALL, _("There has been another step meanwhile."),
                          error) ||
      !sm_permit_undo (sm_game_event (self->game), find_sender (self), error) ||
      !sm_game_run_for (self->game, NULL, &self->receipt, error))
    return FALSE;
  while (self->skips_foregone && sm_state_find_foregone_choice (sm_game_state (self->game)) != 0 &&
         sm_permit_undo (sm_game_event (self->game), find_sender (self), NULL) &&
         (further = sm_game_undo (self->game, NULL)) != NULL)
    g_free (further);
  return TRUE;
}

static gboolean
require_same_meaning (const Errand *self, const SmMove *move, GError **error)
{
  g_autoptr (GArray) referents = sm_move_list_referents (move, sm_game_state (self->game));

  for (guint i = 0; self->seen < sm_game_revision (self->game) && i < referents->len; i++)
    if (!require_unchanged (self, g_array_index (referents, SmReferent, i).name,
                            g_array_index (referents, SmReferent, i).complaint, error))
      return FALSE;
  return TRUE;
}

static gboolean
take_step (Errand *self, Words words, GError **error)
{
  const SmState *state = sm_game_state (self->game);
  const SmHero *sender = find_sender (self);
  SmCommand command = { words, g_get_real_time (), .author = self->receipt.hero };
  g_auto (GStrv) named = NULL;
  g_auto (SmMove) move = { NULL };

  if (!sm_permit_verb (sm_command_find_verb (&command, NULL), words[0], error) ||
      !sm_command_parse (&command, state, &move, error))
    return FALSE;
  /* The table would give an option that names nobody to the first who may take it. */
  if (move.verb == &sm_verb_option && move.hero == 0 && sender != NULL)
    {
      g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

      g_strv_builder_addv (builder, (const char **) words);
      g_strv_builder_add (builder, sender->name);
      command.words = (Words) (named = g_strv_builder_end (builder));
      if (!sm_command_parse (&command, state, &move, error))
        return FALSE;
      if (move.hero != sender->actor.id)
        return sm_refuse (error, _("The name “%s” reads as a bonus. Ask the host to change it."),
                          sender->name);
    }

  self->receipt.compose = compose_step;
  if (!require_same_meaning (self, &move, error) || !sm_permit_move (&move, state, sender, error) ||
      !sm_game_run_for (self->game, &command, &self->receipt, error))
    return FALSE;
  if (self->skips_foregone)
    sm_game_skip_foregone (self->game, self->receipt.hero);
  return TRUE;
}

/* Fills in the receipt's answer, and keeps it. */
static gboolean
carry_out (Errand *self, const char *line, GError **error)
{
  g_auto (GStrv) words = sm_line_split (line, strlen (line), error);

  if (words == NULL || !require_known (self, error))
    return FALSE;
  if (words[0] == NULL)
    return sm_refuse (error, _("The command is empty."));
  for (guint i = 0; i < G_N_ELEMENTS (questions); i++)
    if (sm_text_equal (words[0], questions[i].name))
      {
        self->receipt.answer = questions[i].ask (self, (Words) words + 1, error);
        if (self->receipt.answer != NULL)
          sm_game_keep_receipt (self->game, &self->receipt, NULL);
        return self->receipt.answer != NULL;
      }
  return sm_text_equal (words[0], "undo") && words[1] == NULL
             ? undo (self, error)
             : take_step (self, (Words) words, error);
}

static char *
answer (Errand *self, const char *line, const char *game)
{
  g_autofree char *own_game = sm_desk_name_game (self->game);
  g_autoptr (GError) error = NULL;
  int seat = sm_state_find_seat (sm_game_state (self->game), self->receipt.name, NULL);

  self->receipt.hero =
      seat != SM_NOBODY ? sm_state_hero (sm_game_state (self->game), (guint) seat)->actor.id : 0;
  if (game != NULL && !g_str_equal (game, own_game))
    return sm_answer_refusal (_("That was meant for another game, so nothing was done."),
                              SM_UNSET);
  if (sm_game_find_receipt (self->game, &self->receipt, &error) &&
      (self->receipt.answer != NULL || carry_out (self, line, &error)))
    return self->receipt.answer;

  /* The host's own troubles name its files, and may pass, so they are neither told nor kept. */
  if (error->code != SM_ERROR_REFUSED && error->code != SM_ERROR_USAGE)
    return sm_answer_refusal (
        _("The host could not save that, so nothing was done. Try again, or look at the host."),
        SM_UNSET);
  self->receipt.answer = sm_answer_refusal (error->message, SM_UNSET);
  sm_game_keep_receipt (self->game, &self->receipt, NULL);
  return self->receipt.answer;
}

static const char *
read_optional_text (SmJson member)
{
  return sm_json_is_null (member) ? NULL : sm_json_string (member);
}

char *
sm_desk_answer (SmGame *game, const char *body, gsize length, gboolean hides_odds, GError **error)
{
  /* JSON-GLib would cut a text short at an escaped NUL. */
  g_autoptr (JsonNode) root =
      g_utf8_validate_len (body, length, NULL) && strstr (body, "\\u0000") == NULL
          ? sm_json_parse (body)
          : NULL;
  gboolean ok = root != NULL && JSON_NODE_HOLDS_OBJECT (root);
  SmJson json = { root, &ok };
  const char *line = sm_json_string (sm_json_member (json, "command"));
  const char *hero = read_optional_text (sm_json_member (json, "hero"));
  const char *named_game = read_optional_text (sm_json_member (json, "game"));
  Errand errand = { game,
                    { sm_json_string (sm_json_member (json, "id")),
                      .name = hero != NULL ? hero : "" },
                    sm_json_int64 (sm_json_member (json, "seen"), G_MININT64, G_MAXINT64),
                    sm_json_optional_flag (sm_json_member (json, "skip_foregone")),
                    hides_odds };

  if (ok && *errand.receipt.id != '\0' && g_utf8_validate (line, -1, NULL) &&
      g_utf8_validate (errand.receipt.name, -1, NULL))
    return answer (&errand, line, named_game);
  sm_fail (
      error, SM_ERROR_USAGE,
      _("Send a JSON object with the texts “id”, “hero” and “command”, and the number “seen”."));
  return NULL;
}
