/* The commands of "play" that are no steps: looking, undoing, and handling files. */
#include "sm-play.h"

#include "sm-answer.h"
#include "sm-describe.h"
#include "sm-library.h"
#include "sm-line.h"
#include "sm-progress.h"
#include "sm-rules-text.h"
#include "sm-text.h"

#include <glib/gi18n.h>

typedef const char *const *Words;

typedef struct
{
  SmVerbHelp help;
  guint min_args, max_args;
  gboolean (*run) (SmPlay *play, Words args, GError **error);
  gboolean takes_paths;
} Verb;

static gboolean
reply (SmPlay *play, char *text)
{
  if (text != NULL)
    sm_reply_text (play, text);
  return text != NULL;
}

static gboolean
move_on (SmPlay *play)
{
  play->listed = 0;
  sm_reply_status (play);
  return TRUE;
}

static gboolean
run_undo (SmPlay *play, Words args, GError **error)
{
  return reply (play, sm_game_undo (play->game, error)) && move_on (play);
}

static gboolean
run_redo (SmPlay *play, Words args, GError **error)
{
  g_autofree char *redone = sm_game_redo (play->game, error);

  if (redone != NULL)
    sm_reply_step (play, redone);
  return redone != NULL && move_on (play);
}

static gboolean
run_odds (SmPlay *play, Words args, GError **error)
{
  SmForecast forecast;
  SmAction action;

  if (!sm_command_parse_check (args, sm_game_state (play->game), &action, error))
    return FALSE;

  forecast = sm_action_forecast (&action, sm_game_state (play->game));
  sm_reply_odds (play, &forecast);
  return TRUE;
}

static gboolean
run_show (SmPlay *play, Words args, GError **error)
{
  const SmState *state = sm_game_state (play->game);
  int seat;

  if (args[0] == NULL)
    return reply (play, sm_describe_game (play->game));

  seat = sm_state_find_seat (state, args[0], error);
  return seat != SM_NOBODY &&
         reply (play, sm_describe_hero (state, sm_state_hero (state, (guint) seat)));
}

static gboolean
run_moves (SmPlay *play, Words args, GError **error)
{
  const SmState *state = sm_game_state (play->game);
  int seat = args[0] != NULL ? sm_state_find_seat (state, args[0], error) : 0;

  if (seat == SM_NOBODY)
    return FALSE;

  play->listed = args[0] != NULL ? sm_state_hero (state, (guint) seat)->actor.id : 0;
  sm_reply_moves (play);
  return TRUE;
}

static gboolean
run_scene (SmPlay *play, Words args, GError **error)
{
  return reply (play,
                (play->format == SM_FORMAT_TEXT ? sm_describe_scene_commands
                                                : sm_describe_scene) (sm_game_state (play->game)));
}

static gboolean
run_piles (SmPlay *play, Words args, GError **error)
{
  const SmState *state = sm_game_state (play->game);
  const SmDeck *deck = args[0] != NULL ? sm_pack_find (state->pack, SM_KIND_DECK, args[0], error)
                                       : state->variant->deck;

  if (deck == NULL && args[0] == NULL)
    return sm_refuse (error, _("%s uses no deck. Name one: piles DECK"),
                      state->variant->entry.name);
  return deck != NULL && reply (play, sm_describe_deck (state, deck));
}

static gboolean
run_list (SmPlay *play, Words args, GError **error)
{
  static const char *const kinds[SM_N_KINDS + 1] = {
    "attributes", "defences", "skills",   "conditions", "items",     "professions", "enemies",
    "dice",       "decks",    "variants", "missions",   "abilities", "counters"
  };
  const SmPack *pack = sm_game_state (play->game)->pack;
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
  return reply (play, g_string_free (text, FALSE));
}

static gboolean
run_log (SmPlay *play, Words args, GError **error)
{
  return reply (play, sm_describe_log (play->game, args[0], error));
}

static gboolean
run_rate (SmPlay *play, Words args, GError **error)
{
  g_autofree char *note = g_strjoinv (" ", (GStrv) args + 2);
  int speed;
  int tension;

  return sm_text_to_int_in (args[0], _("Speed"), 1, SM_BEST_MARK, &speed, error) &&
         sm_text_to_int_in (args[1], _("Tension"), 1, SM_BEST_MARK, &tension, error) &&
         sm_game_rate (play->game, speed, tension, note, error) &&
         reply (play, *note != '\0'
                          ? g_strdup_printf (_("The rating is saved, with the note “%s”."), note)
                          : g_strdup (_("The rating is saved.")));
}

static gboolean
switch_to (SmPlay *play, SmGame *game)
{
  if (game == NULL)
    return FALSE;

  sm_game_free (play->game);
  play->game = game;
  play->listed = 0;
  if (play->at_prompt)
    sm_library_remember (game);

  return reply (play, sm_describe_game (game));
}

static gboolean
run_new (SmPlay *play, Words args, GError **error)
{
  g_autoptr (SmPack) pack = args[1] != NULL ? sm_pack_load (args[1], error)
                                            : sm_pack_ref (sm_game_state (play->game)->pack);

  return pack != NULL &&
         switch_to (play,
                    sm_game_create (args[0], sm_state_new (pack, sm_random_system_seed ()), error));
}

static gboolean
run_sequel (SmPlay *play, Words args, GError **error)
{
  return switch_to (play, sm_game_create (args[0],
                                          sm_state_new_with_party (sm_game_state (play->game),
                                                                   sm_random_system_seed ()),
                                          error));
}

static gboolean
run_games (SmPlay *play, Words args, GError **error)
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
  return reply (play, g_string_free (text, FALSE));
}

/* A file of that name comes before a place among the recent games. */
static gboolean
run_open (SmPlay *play, Words args, GError **error)
{
  g_auto (GStrv) paths = sm_library_list_recent ();
  int number;
  gboolean is_recent = !sm_game_exists (args[0]) && sm_text_to_int (args[0], &number) &&
                       number >= 1 && (guint) number <= g_strv_length (paths);

  return switch_to (play, sm_game_open (is_recent ? paths[number - 1] : args[0], error));
}

static gboolean
run_copy (SmPlay *play, Words args, GError **error)
{
  if (sm_game_exists (args[0]))
    return sm_refuse (error, _("“%s” already exists. Choose another name."), args[0]);
  return sm_game_save_copy (play->game, args[0], error) &&
         reply (
             play,
             g_strdup_printf (
                 _("A copy is saved as “%s”. Play goes on in this game, unless you “open” the copy."),
                 args[0]));
}

static gboolean
run_help (SmPlay *play, Words args, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *topic = sm_text_fold (args[0] != NULL ? args[0] : "");
  const SmVerbHelp *verb;

  for (guint i = 0; (verb = sm_play_verb (i)) != NULL; i++)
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
  return reply (play, g_strdup (text->str));
}

static gboolean
run_quit (SmPlay *play, Words args, GError **error)
{
  play->finished = TRUE;
  return reply (play,
                g_strdup_printf (_("The game is saved in “%s”."), sm_game_path (play->game)));
}

static const Verb verbs[] = {
  { { "undo", NULL, N_("Take back the last step") }, 0, 0, run_undo },
  { { "redo", NULL, N_("Take the undone step again") }, 0, 0, run_redo },
  { { "moves", N_("[HERO]"), N_("List what a hero may do now; a move's number makes it") },
    0,
    1,
    run_moves },
  { { "odds", N_("HERO ATTRIBUTE-OR-SKILL TARGET"), N_("Show the live odds of a check") },
    0,
    G_MAXUINT,
    run_odds },
  { { "show", N_("[HERO]"), N_("Show the table, or one board") }, 0, 1, run_show },
  { { "scene", NULL, N_("Show the scene and its options") }, 0, 0, run_scene },
  { { "piles", N_("[DECK]"), N_("Show a deck's piles") }, 0, 1, run_piles },
  { { "list", "professions|items|…", N_("List what the pack offers") }, 0, 1, run_list },
  { { "log", N_("[N]"), N_("List the last N steps") }, 0, 1, run_log },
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
sm_play_verb (guint position)
{
  guint n_verbs = 0;

  while (sm_command_verb (n_verbs) != NULL)
    n_verbs++;
  if (position < n_verbs)
    return sm_command_verb (position);
  return position - n_verbs < G_N_ELEMENTS (verbs) ? &verbs[position - n_verbs].help : NULL;
}

static gboolean
take_step (SmPlay *play, Words words, GError **error)
{
  const char *own_verbs[G_N_ELEMENTS (verbs) + 1] = { NULL };
  SmCommand command = { words, g_get_real_time (), .other_verbs = own_verbs };

  for (guint i = 0; i < G_N_ELEMENTS (verbs); i++)
    own_verbs[i] = verbs[i].help.name;
  if (!sm_game_run (play->game, &command, error))
    return FALSE;

  sm_reply_step (play, NULL);
  sm_reply_progress (play);
  return move_on (play);
}

static gboolean
take_listed_step (SmPlay *play, const char *word, GError **error)
{
  g_auto (SmMoves) moves = { NULL };
  g_auto (GStrv) words = NULL;
  int number;

  sm_play_list_moves (play, &moves);
  if (moves.list->len == 0)
    return sm_refuse (error, _("This check is waiting for real dice. Answer with “roll FACES”."));
  if (!sm_text_to_int_in (word, _("The number of the move"), 1, (int) moves.list->len, &number,
                          error))
    return FALSE;

  words = sm_move_spell (sm_moves_get (&moves, (guint) number - 1), sm_game_state (play->game));
  return take_step (play, (Words) words, error);
}

static gboolean
run_verb (SmPlay *play, const Verb *verb, Words args, GError **error)
{
  guint n_args = g_strv_length ((GStrv) args);
  g_auto (GStrv) paths = g_new0 (char *, n_args + 1);

  for (guint i = 0; verb->takes_paths && i < n_args; i++)
    paths[i] = sm_path_expand (args[i]);
  return sm_verb_check_count (&verb->help, n_args, verb->min_args, verb->max_args, error) &&
         verb->run (play, verb->takes_paths ? (Words) paths : args, error);
}

gboolean
sm_play_run (SmPlay *play, Words words, GError **error)
{
  int number;

  if (words[1] == NULL && sm_text_to_int (words[0], &number))
    return take_listed_step (play, words[0], error);
  for (const Verb *verb = verbs; verb < verbs + G_N_ELEMENTS (verbs); verb++)
    if (sm_text_equal (words[0], verb->help.name))
      return run_verb (play, verb, words + 1, error);
  return take_step (play, words, error);
}
