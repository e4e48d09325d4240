#include "sm-session.h"

#include "sm-choice.h"
#include "sm-error.h"
#include "sm-speech.h"
#include "sm-text.h"
#include "sm-turn.h"

/* A pick older than this was not the start of the move, so the report does not time from it. */
#define LONGEST_ENTRY (30 * G_TIME_SPAN_SECOND)

enum
{
  MOST_FOREGONE = 100
};

struct _SmSession
{
  GObject parent_instance;
  gboolean skips_foregone;
  SmGame *game;
  SmPack *pack; /* keeps the selected trait alive when the game moves to another pack */
  SmSelection selection;
  /* As they were last shown: the selected hero's id, and the marked command. */
  guint hero;
  GStrv marked;
  gboolean is_following;
  gboolean is_resumed; /* the open check was come back to, so its time would mean nothing */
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
    .hides_odds = old->hides_odds,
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
  self->marked = turn->mark != SM_UNSET
                     ? g_strdupv (sm_controls_get (turn->moves, (guint) turn->mark)->command)
                     : NULL;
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

/* A script has nobody to word a step for. */
static gboolean
is_heard (SmSession *self)
{
  return g_signal_has_handler_pending (self, signals[ANNOUNCE], 0, FALSE);
}

static void
move_on (SmSession *self, gboolean is_new_round)
{
  settle (self);
  self->selection.seat =
      sm_selection_move_on (&self->selection, sm_session_get_state (self), is_new_round);
}

SmSession *
sm_session_new (SmGame *game, gboolean skips_foregone)
{
  SmSession *self = g_object_new (SM_TYPE_SESSION, NULL);

  self->skips_foregone = skips_foregone;
  sm_session_set_game (self, game);
  return self;
}

void
sm_session_set_game (SmSession *self, SmGame *game)
{
  const SmAction *last = &sm_game_state (game)->last;
  g_autofree char *spoken = NULL;

  g_clear_pointer (&self->game, sm_game_free);
  self->game = game;
  self->selection =
      (SmSelection){ (int) last->seat, last->trait, .hides_odds = self->selection.hides_odds };
  self->is_resumed = sm_state_is_waiting (sm_game_state (game));
  move_on (self, FALSE);
  spoken = is_heard (self) ? sm_session_describe_step (self) : NULL;
  publish (self, NULL, spoken);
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

void
sm_session_set_hides_odds (SmSession *self, gboolean hides_odds)
{
  self->selection.hides_odds = hides_odds;
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
sm_session_hides_odds (SmSession *self)
{
  return self->selection.hides_odds;
}

const SmHero *
sm_session_get_hero (SmSession *self)
{
  return sm_selection_hero (&self->selection, sm_session_get_state (self));
}

SmSelection *
sm_session_get_selection (SmSession *self)
{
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

void
sm_session_stop_clock (SmSession *self)
{
  self->begun = 0;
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

/* Whether a check waits for the hero with that @id. */
static gboolean
is_asked (SmSession *self, guint id)
{
  const SmState *state = sm_session_get_state (self);

  return sm_state_is_waiting (state) && sm_state_hero (state, state->open.seat)->actor.id == id;
}

/* Shows a change that was made elsewhere, perhaps by a @guest, and leaves the selection and what is
 * half entered. If it was an undo, @undone says so, as the step that is now the latest is no news.
 */
static void
follow (SmSession *self, const SmGuest *guest, const char *undone)
{
  const SmState *state = sm_session_get_state (self);
  const SmEvent *event = sm_game_event (self->game);
  const SmActor *hero = sm_state_actor (state, self->hero);
  const SmSelection old = self->selection;
  gint64 begun = self->begun;
  g_autofree char *spoken =
      is_heard (self) && undone == NULL ? sm_speak_news (state, event, FALSE) : NULL;

  settle (self);
  self->begun = begun;
  /* Another program may have undone the hero, and given the id to an enemy. */
  if (hero != NULL && !hero->is_enemy)
    {
      self->selection.seat = (int) sm_state_seat (state, self->hero);
      self->selection.bonus = old.bonus;
      /* A friend's step may have taken the map, or whom the question is about. */
      if ((sm_state_map (state) != NULL || (old.armed != SM_DO_WALK && old.armed < SM_DO_PLACE)) &&
          (old.aiming == 0 || sm_state_actor (state, old.aiming) != NULL))
        {
          self->selection.armed = old.armed;
          self->selection.aiming = old.aiming;
          if (sm_selection_wants_section (&old) && !sm_state_is_waiting (state))
            self->selection.typed[0] = old.typed[0];
        }
      self->selection.wants_target = old.wants_target;
      if (old.wants_target)
        self->selection.cursor = old.cursor;
      if (old.mark > 0)
        self->selection.mark = sm_state_is_waiting (state) ? old.mark : find_mark (self);
    }

  self->selection.awaits_guest = guest != NULL && is_asked (self, guest->receipt.hero);
  self->is_following = TRUE;
  g_signal_emit (self, signals[VERDICT], 0, undone == NULL ? event->tone : SM_UNSET);
  publish (self, undone, undone != NULL ? undone : spoken);
  self->is_following = FALSE;
}

void
sm_session_welcome (SmSession *self, guint id)
{
  if (self->is_resumed && is_asked (self, id))
    {
      self->selection.awaits_guest = TRUE;
      g_signal_emit (self, signals[CHANGED], 0);
    }
}

gboolean
sm_session_is_following (SmSession *self)
{
  return self->is_following;
}

void
sm_session_refresh (SmSession *self)
{
  gint64 step = sm_game_step (self->game);

  if (sm_game_refresh (self->game))
    follow (self, NULL,
            sm_game_step (self->game) < step ? _("Another program has undone a step.") : NULL);
}

/* The number of the answer that is not worth asking @guest, or the host, for. Else 0. */
static int
find_foregone (SmSession *self, const SmGuest *guest)
{
  return (guest != NULL ? guest->skips_foregone : self->skips_foregone)
             ? sm_state_find_foregone_choice (sm_session_get_state (self))
             : 0;
}

/* Each is a step, as it would be in a script. A pack may give an enemy attacks without end, so in
 * the end the player is asked after all. */
static void
answer_foregone (SmSession *self, const SmGuest *guest, guint author)
{
  int number;

  for (guint i = 0; i < MOST_FOREGONE && (number = find_foregone (self, guest)) != 0; i++)
    if (!sm_game_run (self->game,
                      &(SmCommand){ SM_STRV ("choose", SM_NUMBER (number)), g_get_real_time (),
                                    .is_unasked = TRUE, .author = author },
                      NULL))
      return;
}

/* After a refusal. A conflict has brought in another program's steps, which are shown. */
static gboolean
give_up (SmSession *self, const GError *error)
{
  if (g_error_matches (error, SM_ERROR, SM_ERROR_CONFLICT))
    follow (self, NULL, NULL);
  return FALSE;
}

gboolean
sm_session_step (SmSession *self, SmCommand command, SmGuest *guest, GError **error)
{
  const SmState *state = sm_session_get_state (self);
  guint n_heroes = state->heroes->len;
  const SmMission *mission = state->mission;
  int round = state->round;
  g_autofree char *spoken = NULL;

  command.time = g_get_real_time ();
  command.begun = guest != NULL ? command.time - guest->took : self->begun;
  if (command.time - command.begun > LONGEST_ENTRY)
    command.begun = 0;
  command.is_untimed |= self->is_resumed && sm_state_is_waiting (state);
  command.author = guest != NULL ? guest->receipt.hero : 0;
  if ((guest != NULL && !sm_guest_may_step (guest, self->game, &command, error)) ||
      !sm_game_run_for (self->game, &command, guest != NULL ? &guest->receipt : NULL, error))
    return give_up (self, *error);
  answer_foregone (self, guest, command.author);
  self->is_resumed &= command.is_untimed;
  if (guest != NULL)
    {
      follow (self, guest, NULL);
      return TRUE;
    }

  state = sm_session_get_state (self);
  if (state->heroes->len > n_heroes)
    self->selection.seat = (int) n_heroes;
  move_on (self, state->round != round || state->mission != mission);
  if (is_heard (self))
    spoken = sm_speak_step (state, sm_game_event (self->game), &self->selection, FALSE);
  g_signal_emit (self, signals[VERDICT], 0, sm_game_event (self->game)->tone);
  publish (self, NULL, spoken);
  return TRUE;
}

/* An enemy turn is undone whole, unless that would take back what a friend has done, or all that a
 * person has entered from real dice. */
static char *
travel_once (SmSession *self, int by, const SmGuest *guest, SmReceipt *receipt, GError **error)
{
  gboolean is_by_hand = (guest != NULL ? guest->skips_foregone : self->skips_foregone) &&
                        sm_session_get_state (self)->resolver != SM_RESOLVER_APP;

  return by < 0 && (is_by_hand || (guest != NULL && sm_game_event (self->game)->is_shared))
             ? sm_game_undo_answer (self->game, receipt, error)
             : sm_game_travel (self->game, by, receipt, error);
}

char *
sm_session_travel (SmSession *self, int by, SmGuest *guest, GError **error)
{
  guint author = sm_game_event (self->game)->author;
  char *said = guest == NULL || sm_guest_may_undo (guest, self->game, error)
                   ? travel_once (self, by, guest, guest != NULL ? &guest->receipt : NULL, error)
                   : NULL;
  char *further;

  if (said == NULL)
    {
      give_up (self, *error);
      return NULL;
    }

  /* A question that was never asked is passed over in both directions. */
  while (find_foregone (self, guest) != 0 &&
         (guest == NULL || sm_game_event (self->game)->author == guest->receipt.hero) &&
         (further = travel_once (self, by, guest, NULL, NULL)) != NULL)
    g_free (further);
  self->is_resumed = TRUE;

  if (guest != NULL)
    follow (self, guest, said);
  else
    {
      const SmState *state = sm_session_get_state (self);

      move_on (self, sm_state_is_in_turns (state));
      /* Whoever takes a move back wants to make another. */
      if (by < 0 && sm_state_is_in_turns (state) && !sm_state_is_waiting (state) && author != 0 &&
          sm_state_actor (state, author) != NULL)
        self->selection.seat = (int) sm_state_seat (state, author);
      sm_session_notify (self, said);
    }
  return said;
}

/* Makes any @error the notice, and frees it. */
static gboolean
show_refusal (SmSession *self, GError *error)
{
  if (error == NULL)
    return TRUE;
  sm_selection_drop (&self->selection);
  self->selection.faces.count = 0;
  sm_session_notify (self, error->message);
  g_error_free (error);
  return FALSE;
}

static gboolean
run (SmSession *self, SmCommand command)
{
  GError *error = NULL;

  sm_session_step (self, command, NULL, &error);
  return show_refusal (self, error);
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
  return run (self, (SmCommand){ SM_STRV ("adopt"), .pack = pack });
}

gboolean
sm_session_rate (SmSession *self, int speed, int tension, const char *note)
{
  GError *error = NULL;

  if (!sm_game_rate (self->game, speed, tension, note, &error))
    give_up (self, error);
  return show_refusal (self, error);
}

static void
travel (SmSession *self, int by)
{
  GError *error = NULL;

  g_free (sm_session_travel (self, by, NULL, &error));
  show_refusal (self, error);
}

void
sm_session_undo (SmSession *self)
{
  travel (self, -1);
}

void
sm_session_redo (SmSession *self)
{
  travel (self, 1);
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
sm_session_announce (SmSession *self, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  g_signal_emit (self, signals[ANNOUNCE], 0, valid);
}

char *
sm_session_describe_step (SmSession *self)
{
  return sm_speak_step (sm_session_get_state (self), sm_game_event (self->game),
                        sm_session_get_selection (self), TRUE);
}
