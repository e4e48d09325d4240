#include "sm-session.h"

#include "sm-choice.h"
#include "sm-error.h"
#include "sm-speech.h"
#include "sm-turn.h"

#include <glib/gi18n.h>

/* A pick older than this was not the start of the move, so the report does not time from it. */
#define LONGEST_ENTRY (30 * G_TIME_SPAN_SECOND)

struct _SmSession
{
  GObject parent_instance;
  GSettings *settings;
  SmGame *game;
  SmPack *pack; /* keeps the selected trait alive when the game moves to another pack */
  SmSelection selection;
  guint hero; /* the id of the selected one, and the command that is marked, as they were last shown
               */
  GStrv marked;
  gboolean is_following;
  gint64 begun;
  char *notice;
};

enum
{
  CHANGED,
  ANNOUNCE,
  VERDICT,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SmSession, sm_session, G_TYPE_OBJECT)

static void
sm_session_finalize (GObject *object)
{
  SmSession *self = SM_SESSION (object);

  g_object_unref (self->settings);
  sm_game_free (self->game);
  sm_pack_unref (self->pack);
  g_free (self->notice);
  g_strfreev (self->marked);
  G_OBJECT_CLASS (sm_session_parent_class)->finalize (object);
}

static void
sm_session_class_init (SmSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_session_finalize;
  signals[CHANGED] = g_signal_new ("changed", SM_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[ANNOUNCE] = g_signal_new ("announce", SM_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  /* A command has been run. The argument is its tone: an SmOutcome, or SM_UNSET. */
  signals[VERDICT] = g_signal_new ("verdict", SM_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
sm_session_init (SmSession *self)
{
}

/* Makes the selection fit the state that the game has moved to. */
static void
settle (SmSession *self)
{
  const SmState *state = sm_session_get_state (self);
  const SmSelection *old = &self->selection;
  const SmEntry *trait =
      old->trait != NULL ? sm_pack_find_trait (state->pack, old->trait->id, NULL) : NULL;
  int seat = sm_state_is_waiting (state) && !state->open.whole_turn ? (int) state->open.seat
                                                                    : MAX (old->seat, 0);

  if (trait == NULL && state->pack->attributes.len > 0)
    trait = state->pack->attributes.at[0];
  self->selection = (SmSelection){
    .seat = MIN (seat, (int) state->heroes->len - 1),
    .trait = trait,
    .cursor = sm_state_suggested_choice (state),
  };
  self->begun = 0;
  g_clear_pointer (&self->pack, sm_pack_unref);
  self->pack = sm_pack_ref (state->pack);
}

/* Seats and the places of moves shift when somebody else takes a step, so this notes what they
 * mean. */
static void
remember_selection (SmSession *self)
{
  const SmHero *hero = sm_session_get_hero (self);
  g_autoptr (SmTurn) turn =
      self->selection.mark > 0 && !sm_state_is_waiting (sm_session_get_state (self))
          ? sm_view_turn (sm_session_get_state (self), &self->selection)
          : NULL;

  self->hero = hero != NULL ? hero->actor.id : 0;
  if (turn == NULL)
    return;
  g_strfreev (self->marked);
  self->marked = g_strdupv (sm_controls_get (turn->moves, (guint) turn->mark)->command);
}

static void
publish (SmSession *self, const char *notice, const char *spoken)
{
  remember_selection (self);
  g_free (self->notice);
  self->notice = notice != NULL ? g_utf8_make_valid (notice, -1) : NULL;
  g_signal_emit (self, signals[CHANGED], 0);
  if (spoken != NULL)
    sm_session_announce (self, spoken);
}

static void
publish_step (SmSession *self)
{
  g_autofree char *spoken = NULL;

  settle (self);
  self->selection.seat =
      sm_selection_move_on (&self->selection, sm_session_get_state (self), FALSE);
  spoken = sm_session_describe_step (self);
  publish (self, NULL, spoken);
}

SmSession *
sm_session_new (SmGame *game, GSettings *settings)
{
  SmSession *self = g_object_new (SM_TYPE_SESSION, NULL);

  self->settings = g_object_ref (settings);
  sm_session_set_game (self, game);
  return self;
}

void
sm_session_set_game (SmSession *self, SmGame *game)
{
  const SmAction *last = &sm_game_state (game)->last;

  g_clear_pointer (&self->game, sm_game_free);
  self->game = game;
  self->selection = (SmSelection){ (int) last->seat, .trait = last->trait };
  publish_step (self);
}

SmGame *
sm_session_get_game (SmSession *self)
{
  return self->game;
}

const SmState *
sm_session_get_state (SmSession *self)
{
  return sm_game_state (self->game);
}

GSettings *
sm_session_get_settings (SmSession *self)
{
  return self->settings;
}

gboolean
sm_session_shows_odds (SmSession *self)
{
  return !g_settings_get_boolean (self->settings, "hide-odds");
}

const SmHero *
sm_session_get_hero (SmSession *self)
{
  return sm_selection_hero (&self->selection, sm_session_get_state (self));
}

SmSelection *
sm_session_get_selection (SmSession *self)
{
  self->selection.hides_odds = !sm_session_shows_odds (self);
  return &self->selection;
}

void
sm_session_select (SmSession *self, const char *text)
{
  gint64 now = g_get_real_time ();

  if (now - self->begun > LONGEST_ENTRY)
    self->begun = now;
  publish (self, NULL, text);
}

static void
refuse (SmSession *self, const GError *error)
{
  if (g_error_matches (error, SM_ERROR, SM_ERROR_CONFLICT))
    settle (self);
  self->selection.armed = SM_ACTION_NONE;
  self->selection.faces.count = 0;
  sm_session_notify (self, error->message);
}

static gboolean
run (SmSession *self, SmCommand command)
{
  const SmState *state = sm_session_get_state (self);
  guint n_heroes = state->heroes->len;
  const SmMission *mission = state->mission;
  int round = state->round;
  int n_told;
  g_autoptr (GError) error = NULL;
  g_autofree char *spoken = NULL;

  command.time = g_get_real_time ();
  command.begun = command.time - self->begun <= LONGEST_ENTRY ? self->begun : 0;
  if (!sm_game_run (self->game, &command, &error))
    {
      refuse (self, error);
      return FALSE;
    }

  n_told = (int) sm_game_event (self->game)->n_told;
  sm_game_skip_foregone (self->game, 0);
  state = sm_session_get_state (self);
  if (state->heroes->len > n_heroes)
    self->selection.seat = (int) n_heroes;
  settle (self);
  self->selection.seat = sm_selection_move_on (&self->selection, state,
                                               state->round != round || state->mission != mission);

  spoken =
      sm_speak_step (state, sm_game_event (self->game), sm_session_get_selection (self), n_told);
  g_signal_emit (self, signals[VERDICT], 0, sm_game_event (self->game)->tone);
  publish (self, NULL, spoken);
  return TRUE;
}

static int
find_mark (SmSession *self)
{
  g_autoptr (SmTurn) turn = sm_view_turn (sm_session_get_state (self), &self->selection);

  for (guint i = 0; self->marked != NULL && i < turn->moves->len; i++)
    if (sm_controls_get (turn->moves, i)->command != NULL &&
        g_strv_equal ((const char *const *) sm_controls_get (turn->moves, i)->command,
                      (const char *const *) self->marked))
      return (int) i + 1;
  return 0;
}

void
sm_session_follow (SmSession *self)
{
  const SmState *state = sm_session_get_state (self);
  const SmSelection old = self->selection;
  gint64 begun = self->begun;
  g_autofree char *spoken =
      sm_speak_news (state, sm_game_event (self->game), (int) sm_game_event (self->game)->n_told);

  settle (self);
  self->begun = begun;
  if (sm_state_actor (state, self->hero) != NULL)
    {
      self->selection.seat = (int) sm_state_seat (state, self->hero);
      self->selection.bonus = old.bonus;
      self->selection.armed = old.armed;
      self->selection.wants_target = old.wants_target;
      if (old.wants_target)
        self->selection.cursor = old.cursor;
      if (old.mark > 0)
        self->selection.mark = sm_state_is_waiting (state) ? old.mark : find_mark (self);
    }

  self->is_following = TRUE;
  g_signal_emit (self, signals[VERDICT], 0, sm_game_event (self->game)->tone);
  publish (self, NULL, spoken);
  self->is_following = FALSE;
}

gboolean
sm_session_is_following (SmSession *self)
{
  return self->is_following;
}

gboolean
sm_session_run (SmSession *self, const char *const *words)
{
  return run (self, (SmCommand){ .words = words });
}

gboolean
sm_session_act (SmSession *self, const char *const *words)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *bonus = g_strdup_printf ("bonus=%d", self->selection.bonus);
  g_auto (GStrv) all = NULL;

  g_strv_builder_addv (builder, (const char **) words);
  g_strv_builder_add (builder, bonus);
  all = g_strv_builder_end (builder);
  return sm_session_run (self, (const char *const *) all);
}

gboolean
sm_session_adopt (SmSession *self, SmPack *pack)
{
  return run (self, (SmCommand){ SM_COMMAND ("adopt"), .pack = pack });
}

gboolean
sm_session_rate (SmSession *self, int speed, int tension, const char *note)
{
  g_autoptr (GError) error = NULL;

  if (sm_game_rate (self->game, speed, tension, note, &error))
    return TRUE;

  refuse (self, error);
  return FALSE;
}

static void
travel (SmSession *self, char *(*go) (SmGame *, GError **) )
{
  g_autoptr (GError) error = NULL;
  g_autofree char *what = go (self->game, &error);
  char *further;

  if (what == NULL)
    {
      refuse (self, error);
      return;
    }

  /* A question that was never asked is passed over in both directions. */
  while (sm_state_find_foregone_choice (sm_session_get_state (self)) != 0 &&
         (further = go (self->game, NULL)) != NULL)
    g_free (further);
  settle (self);
  self->selection.seat = sm_selection_move_on (&self->selection, sm_session_get_state (self),
                                               sm_state_is_in_turns (sm_session_get_state (self)));
  sm_session_notify (self, what);
}

void
sm_session_undo (SmSession *self)
{
  travel (self, sm_game_undo);
}

void
sm_session_redo (SmSession *self)
{
  travel (self, sm_game_redo);
}

const char *
sm_session_get_notice (SmSession *self)
{
  return self->notice;
}

void
sm_session_notify (SmSession *self, const char *text)
{
  publish (self, text, text);
}

void
sm_session_post (SmSession *self, const char *text)
{
  publish (self, text, NULL);
}

void
sm_session_redraw (SmSession *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

void
sm_session_announce (SmSession *self, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  g_signal_emit (self, signals[ANNOUNCE], 0, valid);
}

char *
sm_session_describe_step (SmSession *self)
{
  return sm_speak_step (sm_session_get_state (self), sm_game_event (self->game),
                        sm_session_get_selection (self), SM_IN_FULL);
}
