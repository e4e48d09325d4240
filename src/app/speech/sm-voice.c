#include "sm-voice.h"

#include "sm-focus-reader.h"
#include "sm-install.h"
#include "sm-news.h"
#include "sm-screen-reader.h"
#include "sm-speech.h"
#include "sm-style.h"
#include "sm-worker.h"

#include <glib/gi18n.h>
#include <gsound.h>
#include <libspeechd.h>

/* In a job, it parts the announcements from the focus, which a screen reader would say too. */
#define BEFORE_FOCUS "\x1e"

/* The speech thread's own. */
typedef struct
{
  SPDConnection *connection;
  GDBusConnection *bus;
} Line;

struct _SmVoice
{
  GObject parent_instance;
  SmSession *session;
  GSettings *settings;
  SmWorker *speech;
  SmWorker *sounds;
  SmFocusReader *reader;
  GString *announced; /* since the last time that anything was said */
  guint flush;
};

G_DEFINE_FINAL_TYPE (SmVoice, sm_voice, G_TYPE_OBJECT)

static void
close_line (gpointer data)
{
  Line *line = data;

  g_clear_pointer (&line->connection, spd_close);
  g_clear_object (&line->bus);
  g_free (line);
}

/* An empty text only silences the last one. */
static gboolean
say (SPDConnection *connection, const char *text, int rate)
{
  return connection != NULL && spd_cancel (connection) == 0 &&
         (*text == '\0' || (spd_set_voice_rate (connection, rate) == 0 &&
                            spd_say (connection, SPD_MESSAGE, text) >= 0));
}

/* The daemon quits when it is idle, so a connection that fails earns one fresh try. */
static gboolean
speak (const char *job, int rate, gpointer *memory)
{
  Line *line = *memory != NULL ? *memory : (*memory = g_new0 (Line, 1));
  g_auto (GStrv) parts = g_strsplit (job, BEFORE_FOCUS, 2);
  gboolean is_doubled = g_strv_length (parts) == 2 && sm_screen_reader_is_listening (&line->bus);
  g_autofree char *text = g_strstrip (is_doubled ? g_strdup (parts[0]) : g_strjoinv (" ", parts));
  g_autofree char *cause = NULL;

  if ((is_doubled && *text == '\0') || say (line->connection, text, rate))
    return TRUE;

  g_clear_pointer (&line->connection, spd_close);
  line->connection = spd_open2 ("shipmate", "verdicts", NULL, SPD_MODE_SINGLE, NULL, TRUE, &cause);

  /* Translators: the code of your language, which picks the voice. */
  if (line->connection != NULL)
    spd_set_language (line->connection, C_("speech language", "en"));
  return say (line->connection, text, rate);
}

static gboolean
play (const char *path, int unused, gpointer *context)
{
  if (*context == NULL)
    *context = gsound_context_new (NULL, NULL);
  return *context != NULL &&
         gsound_context_play_simple (*context, NULL, NULL, GSOUND_ATTR_MEDIA_FILENAME, path, NULL);
}

static void
on_speech_trouble (gpointer data)
{
  sm_session_notify (
      SM_VOICE (data)->session,
      _("Speech is not working: speech-dispatcher is missing or does not answer. The game goes on without it."));
}

static void
on_sound_trouble (gpointer data)
{
  sm_session_notify (SM_VOICE (data)->session,
                     _("Sounds cannot be played here. The game goes on without them."));
}

static void
submit_speech (SmVoice *self, const char *text)
{
  if (self->speech == NULL)
    self->speech = sm_worker_new (speak, close_line, on_speech_trouble, self);
  sm_worker_submit (self->speech, text, g_settings_get_int (self->settings, "speech-rate"));
}

/* All that one key has brought about is one message, as a second would cut the first short. */
static gboolean
flush (gpointer data)
{
  SmVoice *self = data;
  g_autofree char *focus = sm_focus_reader_read (self->reader, self->announced->len == 0);
  g_autofree char *job = NULL;

  self->flush = 0;
  if (*focus != '\0' && g_str_has_prefix (focus, self->announced->str) && self->announced->len > 0)
    g_string_assign (self->announced, focus);
  else if (*focus != '\0')
    g_string_append_printf (self->announced, BEFORE_FOCUS "%s", focus);
  job = sm_text_pronounce (self->announced->str);
  g_string_truncate (self->announced, 0);
  if (*job != '\0' && g_settings_get_boolean (self->settings, "speech"))
    submit_speech (self, job);
  return G_SOURCE_REMOVE;
}

static void
on_stirred (SmVoice *self)
{
  if (self->flush == 0 && g_settings_get_boolean (self->settings, "speech"))
    self->flush = g_idle_add_full (G_PRIORITY_LOW, flush, self, NULL);
}

/* A later announcement is fresher than one that has not been begun. */
static void
on_announce (SmVoice *self, const char *text)
{
  if (g_settings_get_boolean (self->settings, "speech"))
    g_string_assign (self->announced, text);
  on_stirred (self);
}

static void
on_verdict (SmVoice *self, int tone)
{
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;

  if (tone == SM_UNSET || !g_settings_get_boolean (self->settings, "sounds"))
    return;

  folder = sm_install_find ("shipmate/sounds", "data/sounds");
  path = g_strdup_printf ("%s/%s.wav", folder, sm_outcome_ids[tone]);
  if (self->sounds == NULL)
    self->sounds = sm_worker_new (play, g_object_unref, on_sound_trouble, self);
  sm_worker_submit (self->sounds, path, 0);
}

static void
on_speech_switched (SmVoice *self)
{
  gboolean is_on = g_settings_get_boolean (self->settings, "speech");
  const char *notice = is_on ? _("Speech is on.") : _("Speech is off.");
  /* A newcomer has not heard how to begin. */
  const SmGame *game = sm_session_get_game (self->session);
  g_autoptr (SmNews) news = is_on && sm_game_step (game) == 0
                                ? sm_view_news (sm_game_state (game), sm_game_event (game), 0)
                                : NULL;
  g_autofree char *welcome =
      news != NULL ? sm_news_join (news, SM_LINE_MAIN, SM_LINE_PROSE, " ") : NULL;
  g_autofree char *spoken = g_strjoin (" ", notice, welcome, NULL);

  if (!is_on && self->speech != NULL)
    submit_speech (self, "");
  sm_session_post (self->session, notice);
  sm_session_announce (self->session, spoken);
}

static void
sm_voice_finalize (GObject *object)
{
  SmVoice *self = SM_VOICE (object);

  g_clear_handle_id (&self->flush, g_source_remove);
  g_object_unref (self->reader);
  g_string_free (self->announced, TRUE);
  g_clear_pointer (&self->speech, sm_worker_free);
  g_clear_pointer (&self->sounds, sm_worker_free);
  g_object_unref (self->session);
  G_OBJECT_CLASS (sm_voice_parent_class)->finalize (object);
}

static void
sm_voice_class_init (SmVoiceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_voice_finalize;
}

static void
sm_voice_init (SmVoice *self)
{
  self->announced = g_string_new (NULL);
  self->reader = sm_focus_reader_new ();
  g_signal_connect_object (self->reader, "stirred", G_CALLBACK (on_stirred), self,
                           G_CONNECT_SWAPPED);
}

SmVoice *
sm_voice_new (SmSession *session)
{
  SmVoice *self = g_object_new (SM_TYPE_VOICE, NULL);

  self->session = g_object_ref (session);
  self->settings = sm_settings_get ();
  g_signal_connect_object (session, "announce", G_CALLBACK (on_announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "verdict", G_CALLBACK (on_verdict), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::speech", G_CALLBACK (on_speech_switched), self,
                           G_CONNECT_SWAPPED);
  return self;
}

gboolean
sm_voice_is_speaking (SmVoice *self)
{
  return g_settings_get_boolean (self->settings, "speech") &&
         (self->speech == NULL || !sm_worker_is_troubled (self->speech));
}
