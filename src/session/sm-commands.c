#include "sm-commands.h"

#include "sm-bearings.h"
#include "sm-describe.h"
#include "sm-error.h"
#include "sm-library.h"
#include "sm-line.h"
#include "sm-progress.h"
#include "sm-rules-text.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  USUAL_LOG_LENGTH = 20,
  LONGEST_GUEST_LOG = 200 /* or one phone could hold up the table */
};

typedef const char *const *Words;

typedef struct
{
  SmSession *session;
  SmGame *game;
  const SmState *state;
  SmGuest *guest; /* NULL for the host */
  SmReply *reply;
} Call;

typedef struct
{
  SmVerbHelp help;
  guint min_args, max_args;
  gboolean (*run) (const Call *call, Words args, GError **error);
  gboolean takes_paths, by_phone;
} Verb;

/* Takes @text, which is NULL after a refusal. */
static gboolean
reply (const Call *call, char *text)
{
  call->reply->text = text;
  return text != NULL;
}

static gboolean
run_undo (const Call *call, Words args, GError **error)
{
  call->reply->has_moved = TRUE;
  return reply (call, sm_session_travel (call->session, -1, call->guest, error));
}

static gboolean
run_redo (const Call *call, Words args, GError **error)
{
  call->reply->has_moved = TRUE;
  call->reply->kind = SM_REPLY_STEP;
  return reply (call, sm_session_travel (call->session, 1, NULL, error));
}

static gboolean
run_odds (const Call *call, Words args, GError **error)
{
  SmAction action;

  if (!sm_command_parse_check (args, call->state, &action, error))
    return FALSE;

  call->reply->kind = SM_REPLY_ODDS;
  call->reply->forecast = sm_action_forecast (&action, call->state);
  return TRUE;
}

static gboolean
run_show (const Call *call, Words args, GError **error)
{
  const SmState *state = call->state;
  int seat;

  if (args[0] == NULL)
    return reply (call, sm_describe_game (call->game));

  seat = sm_state_find_seat (state, args[0], error);
  return seat != SM_NOBODY &&
         reply (call, sm_describe_hero (state, sm_state_hero (state, (guint) seat)));
}

/* Those of the hero with that @id, or else of whoever is next. */
static void
list_moves (const Call *call, guint id)
{
  SmReply *reply = call->reply;
  const SmHero *named = sm_actor_as_hero (sm_state_actor (call->state, id));

  reply->hero = named != NULL ? named : sm_state_next_hero (call->state, 0);
  sm_moves_list (&reply->moves, call->state, reply->hero);
  if (reply->is_for_people)
    sm_moves_add_rerolls (&reply->moves, call->state, reply->hero);
  for (guint i = reply->moves.list->len; call->guest != NULL && i-- > 0;)
    if (!sm_guest_has_verb (sm_moves_get (&reply->moves, i)->verb))
      g_array_remove_index (reply->moves.list, i);
}

static gboolean
run_moves (const Call *call, Words args, GError **error)
{
  int seat = args[0] != NULL ? sm_state_find_seat (call->state, args[0], error) : 0;
  guint id;

  if (seat == SM_NOBODY)
    return FALSE;
  id = args[0] != NULL ? sm_state_hero (call->state, (guint) seat)->actor.id : 0;
  if (call->guest == NULL)
    sm_session_get_selection (call->session)->listed = id;
  call->reply->kind = SM_REPLY_MOVES;
  list_moves (call, id);
  return TRUE;
}

static gboolean
run_scene (const Call *call, Words args, GError **error)
{
  return reply (call, (call->reply->is_for_people ? sm_describe_scene_commands
                                                  : sm_describe_scene) (call->state));
}

static gboolean
run_map (const Call *call, Words args, GError **error)
{
  const SmState *state = call->state;
  const SmSection *goal;
  const SmHero *hero;
  GString *text;
  int seat;

  if (!sm_state_require_map (state, error))
    return FALSE;
  if (args[0] == NULL)
    return reply (call, sm_describe_map (state));

  seat = sm_state_find_seat (state, args[0], error);
  if (seat == SM_NOBODY)
    return FALSE;
  hero = sm_state_hero (state, (guint) seat);
  if (args[1] != NULL)
    return (goal = sm_state_find_section (state, args[1], error)) != NULL &&
           reply (call, sm_describe_route (state, hero, goal));

  text = g_string_new (NULL);
  sm_text_take (text, "\n", sm_describe_surroundings (state, hero));
  sm_text_take (text, "\n", sm_describe_sight (state, hero));
  sm_text_take (text, "\n", sm_describe_objectives (state, hero));
  return reply (call, g_string_free (text, FALSE));
}

static gboolean
run_piles (const Call *call, Words args, GError **error)
{
  const SmState *state = call->state;
  const SmDeck *deck =
      args[0] != NULL ? sm_state_find_deck (state, args[0], error) : state->variant->deck;

  if (deck == NULL && args[0] == NULL)
    return sm_refuse (error, _("%s uses no deck. Name one: piles DECK"),
                      state->variant->entry.name);
  return deck != NULL && reply (call, sm_describe_deck (state, deck));
}

static gboolean
run_list (const Call *call, Words args, GError **error)
{
  static const char *const kinds[SM_N_KINDS + 1] = {
    "attributes", "defences", "skills",   "conditions", "items",     "professions", "enemies",
    "dice",       "decks",    "variants", "missions",   "abilities", "counters"
  };
  const SmPack *pack = call->state->pack;
  int kind = sm_text_find (args[0] != NULL ? args[0] : "", kinds);
  g_autofree char *remedy = sm_text_suggest (args[0] != NULL ? args[0] : "", kinds);
  GString *text;

  if (kind < 0)
    return sm_refuse (error, _("Say what to list. %s"), remedy);

  text = g_string_new (NULL);
  for (guint i = 0; i < pack->of[kind].len; i++)
    {
      const SmEntry *entry = pack->of[kind].at[i];
      g_autofree char *effect = sm_describe_rules (entry);

      sm_text_append_printf (text, "\n", "%-18s %s%s%s", entry->id, entry->name,
                             *effect != '\0' ? ": " : "", effect);
    }
  return reply (call, g_string_free (text, FALSE));
}

static void
append_event (gint64 step, const SmEvent *event, gpointer text)
{
  g_autofree char *summary = sm_event_summarize (event);

  sm_text_append_printf (text, "\n", "%4" G_GINT64_FORMAT "  %s", step, summary);
}

static gboolean
run_log (const Call *call, Words args, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gint64 last = sm_game_step (call->game);
  int count = USUAL_LOG_LENGTH;

  if (args[0] != NULL &&
      !sm_text_to_int_in (args[0], _("The number of steps"), 1, G_MAXINT, &count, error))
    return FALSE;
  if (call->guest != NULL)
    count = MIN (count, LONGEST_GUEST_LOG);
  return sm_game_read_log (call->game, MAX (last - count + 1, 0), last, append_event, text,
                           error) &&
         reply (call, g_strdup (text->str));
}

static gboolean
run_rate (const Call *call, Words args, GError **error)
{
  g_autofree char *note = g_strjoinv (" ", (GStrv) args + 2);
  int speed;
  int tension;

  return sm_text_to_int_in (args[0], _("Speed"), 1, SM_BEST_MARK, &speed, error) &&
         sm_text_to_int_in (args[1], _("Tension"), 1, SM_BEST_MARK, &tension, error) &&
         sm_game_rate (call->game, speed, tension, note, error) &&
         reply (call, *note != '\0'
                          ? g_strdup_printf (_("The rating is saved, with the note “%s”."), note)
                          : g_strdup (_("The rating is saved.")));
}

static gboolean
switch_to (const Call *call, SmGame *game)
{
  if (game == NULL)
    return FALSE;

  sm_session_set_game (call->session, game);
  call->reply->has_opened = TRUE;

  return reply (call, sm_describe_game (game));
}

static gboolean
run_new (const Call *call, Words args, GError **error)
{
  g_autoptr (SmPack) pack =
      args[1] != NULL ? sm_pack_load (args[1], error) : sm_pack_ref (call->state->pack);

  return pack != NULL &&
         switch_to (call,
                    sm_game_create (args[0], sm_state_new (pack, sm_random_system_seed ()), error));
}

static gboolean
run_sequel (const Call *call, Words args, GError **error)
{
  return switch_to (
      call, sm_game_create (
                args[0], sm_state_new_with_party (call->state, sm_random_system_seed ()), error));
}

static gboolean
run_games (const Call *call, Words args, GError **error)
{
  g_auto (GStrv) paths = sm_library_list_recent ();
  GString *text = g_string_new (paths[0] == NULL ? _("No game has been played lately.") : "");

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *description = sm_library_describe (paths[i]);

      sm_text_append_printf (text, "\n", "%2u  %s", i + 1, description);
    }
  if (paths[0] != NULL)
    sm_text_append (text, "\n", _("Type “open N” to go on with one."));
  return reply (call, g_string_free (text, FALSE));
}

/* A file of that name comes before a place among the recent games. */
static gboolean
run_open (const Call *call, Words args, GError **error)
{
  g_auto (GStrv) paths = sm_library_list_recent ();
  int number;
  gboolean is_recent = !sm_game_exists (args[0]) && sm_text_to_int (args[0], &number) &&
                       number >= 1 && (guint) number <= g_strv_length (paths);

  return switch_to (call, sm_game_open (is_recent ? paths[number - 1] : args[0], error));
}

static gboolean
run_copy (const Call *call, Words args, GError **error)
{
  if (sm_game_exists (args[0]))
    return sm_refuse (error, _("“%s” already exists. Choose another name."), args[0]);
  return sm_game_save_copy (call->game, args[0], error) &&
         reply (
             call,
             g_strdup_printf (
                 _("A copy is saved as “%s”. Play goes on in this game, unless you “open” the copy."),
                 args[0]));
}

static gboolean
run_help (const Call *call, Words args, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *topic = sm_text_fold (args[0] != NULL ? args[0] : "");
  const SmVerbHelp *verb;

  for (guint i = 0; (verb = sm_session_nth_verb (i)) != NULL; i++)
    if (g_str_has_prefix (verb->name, topic))
      {
        g_autofree char *usage =
            g_strjoin (" ", verb->name, verb->usage != NULL ? _(verb->usage) : NULL, NULL);
        int padding = 32 - (int) g_utf8_strlen (usage, -1);

        sm_text_append_printf (text, "\n", "%s%s%*s%s", usage, padding > 0 ? "" : "\n",
                               padding > 0 ? padding : 32, "", _(verb->help));
      }
  if (text->len == 0)
    return sm_refuse (error, _("There is no command “%s”. %s"), args[0],
                      _("Type “help” for the list."));
  return reply (call, g_strdup (text->str));
}

static gboolean
run_quit (const Call *call, Words args, GError **error)
{
  call->reply->quits = TRUE;
  return reply (call,
                g_strdup_printf (_("The game is saved in “%s”."), sm_game_path (call->game)));
}

static const Verb verbs[] = {
  { { "undo", NULL, N_("Take back the last step") }, 0, 0, run_undo, .by_phone = TRUE },
  { { "redo", NULL, N_("Take the undone step again") }, 0, 0, run_redo },
  { { "moves", N_("[HERO]"), N_("List what a hero may do now; a move's number makes it") },
    0,
    1,
    run_moves,
    .by_phone = TRUE },
  { { "odds", N_("HERO ATTRIBUTE-OR-SKILL TARGET"), N_("Show the live odds of a check") },
    0,
    G_MAXUINT,
    run_odds,
    .by_phone = TRUE },
  { { "show", N_("[HERO]"), N_("Show the table, or one board") }, 0, 1, run_show },
  { { "scene", NULL, N_("Show the scene and its options") }, 0, 0, run_scene, .by_phone = TRUE },
  { { "map", N_("[HERO [SECTION]]"),
      N_("Show the map, a hero's surroundings, or their way to a section") },
    0,
    2,
    run_map,
    .by_phone = TRUE },
  { { "piles", N_("[DECK]"), N_("Show a deck's piles") }, 0, 1, run_piles },
  { { "list", "professions|items|…", N_("List what the pack offers") }, 0, 1, run_list },
  { { "log", N_("[N]"), N_("List the last N steps") }, 0, 1, run_log, .by_phone = TRUE },
  { { "rate", N_("SPEED TENSION [NOTE]"), N_("Rate this way of playing, each from 1 to 5") },
    2,
    G_MAXUINT,
    run_rate },
  { { "new", N_("GAME [PACK]"), N_("Start a new game") }, 1, 2, run_new, .takes_paths = TRUE },
  { { "sequel", N_("GAME"), N_("Start a new game with the same party") },
    1,
    1,
    run_sequel,
    .takes_paths = TRUE },
  { { "games", NULL, N_("List the games played lately") }, 0, 0, run_games },
  { { "open", N_("GAME"), N_("Open another game, by its file or its number") },
    1,
    1,
    run_open,
    .takes_paths = TRUE },
  { { "copy", N_("FILE"), N_("Save a copy of this game") }, 1, 1, run_copy, .takes_paths = TRUE },
  { { "help", N_("[COMMAND]"), N_("List the commands") }, 0, 2, run_help },
  { { "quit", NULL, N_("Stop; every step is already saved") }, 0, 0, run_quit },
};

const SmVerbHelp *
sm_session_nth_verb (guint position)
{
  guint n_verbs = 0;

  while (sm_command_verb (n_verbs) != NULL)
    n_verbs++;
  if (position < n_verbs)
    return sm_command_verb (position);
  return position - n_verbs < G_N_ELEMENTS (verbs) ? &verbs[position - n_verbs].help : NULL;
}

static gboolean
take_step (const Call *call, Words words, GError **error)
{
  const char *own_verbs[G_N_ELEMENTS (verbs) + 1] = { NULL };

  for (guint i = 0; i < G_N_ELEMENTS (verbs); i++)
    own_verbs[i] = verbs[i].help.name;
  call->reply->kind = SM_REPLY_STEP;
  call->reply->has_moved = TRUE;
  return sm_session_step (call->session, (SmCommand){ words, .other_verbs = own_verbs },
                          call->guest, error);
}

static gboolean
take_listed_step (const Call *call, const char *word, GError **error)
{
  const SmMoves *moves = &call->reply->moves;
  g_auto (GStrv) words = NULL;
  int number;

  list_moves (call, sm_session_get_selection (call->session)->listed);
  if (moves->list->len == 0)
    return sm_refuse (error, _("This check is waiting for real dice. Answer with “roll FACES”."));
  if (!sm_text_to_int_in (word, _("The number of the move"), 1, (int) moves->list->len, &number,
                          error))
    return FALSE;
  words = sm_move_spell (sm_moves_get (moves, (guint) number - 1), call->state);
  return take_step (call, (Words) words, error);
}

static gboolean
run_verb (const Call *call, const Verb *verb, Words args, GError **error)
{
  guint n_args = g_strv_length ((GStrv) args);
  g_auto (GStrv) paths = g_new0 (char *, n_args + 1);

  for (guint i = 0; verb->takes_paths && i < n_args; i++)
    paths[i] = sm_path_expand (args[i]);
  return sm_verb_check_count (&verb->help, n_args, verb->min_args, verb->max_args, error) &&
         verb->run (call, verb->takes_paths ? (Words) paths : args, error);
}

static gboolean
execute (SmSession *session, SmGuest *guest, Words words, SmReply *reply, GError **error)
{
  const Call call = { session, sm_session_get_game (session), sm_session_get_state (session), guest,
                      reply };

  if (guest == NULL && words[1] == NULL && sm_text_to_int (words[0], &(int){ 0 }))
    return take_listed_step (&call, words[0], error);
  for (const Verb *verb = verbs; verb < verbs + G_N_ELEMENTS (verbs); verb++)
    if (sm_text_equal (words[0], verb->help.name) && (guest == NULL || verb->by_phone))
      return run_verb (&call, verb, words + 1, error);
  return take_step (&call, words, error);
}

gboolean
sm_session_execute (SmSession *self, Words words, SmReply *reply, GError **error)
{
  return execute (self, NULL, words, reply, error);
}

/* The answer to a change is saved with it, so it is made before the change is through. */
static char *
compose (SmMoment moment, gpointer data, const char *undone)
{
  SmReply reply = *(const SmReply *) data;

  reply.text = (char *) undone;
  return sm_reply_to_json (&reply, moment);
}

char *
sm_session_answer (SmSession *self, SmGuest *guest, const char *line)
{
  SmGame *game = sm_session_get_game (self);
  const SmState *state = sm_game_state (game);
  SmReceipt *receipt = &guest->receipt;
  int seat = sm_state_find_seat (state, receipt->name, NULL);
  g_auto (SmReply) reply = { .hides_odds = sm_session_hides_odds (self) };
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = NULL;

  receipt->hero = seat != SM_NOBODY ? sm_state_hero (state, (guint) seat)->actor.id : 0;
  receipt->compose = compose;
  receipt->data = &reply;
  if (sm_game_find_receipt (game, receipt, &error) && receipt->answer == NULL &&
      (words = sm_line_split (line, strlen (line), &error)) != NULL &&
      sm_guest_knows_game (guest, game, &error) &&
      (words[0] != NULL || sm_refuse (&error, _("The command is empty."))))
    execute (self, guest, (Words) words, &reply, &error);

  /* The host's own troubles name its files, and may pass, so they are neither told nor kept. */
  if (error != NULL && error->code != SM_ERROR_REFUSED && error->code != SM_ERROR_USAGE)
    {
      g_free (receipt->answer);
      return sm_refusal_to_json (
          _("The host could not save that, so nothing was done. Try again, or look at the host."),
          SM_UNSET);
    }
  if (receipt->answer == NULL)
    {
      receipt->answer = error != NULL ? sm_refusal_to_json (error->message, SM_UNSET)
                                      : sm_reply_to_json (&reply, sm_game_moment (game));
      sm_game_keep_receipt (game, receipt, NULL);
    }
  return receipt->answer;
}
