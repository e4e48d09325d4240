#include "sm-voice.h"

#include "sm-install.h"
#include "sm-worker.h"

#include <glib/gi18n.h>
#include <gsound.h>
#include <libspeechd.h>

struct _SmVoice
{
  GObject parent_instance;
  SmSession *session;
  GSettings *settings;
  SmWorker *speech;
  SmWorker *sounds;
};

G_DEFINE_FINAL_TYPE (SmVoice, sm_voice, G_TYPE_OBJECT)

static void
close_connection (gpointer connection)
{
  spd_close (connection);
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
speak (const char *text, int rate, gpointer *connection)
{
  g_autofree char *cause = NULL;

  if (say (*connection, text, rate))
    return TRUE;

  g_clear_pointer (connection, close_connection);
  *connection = spd_open2 ("shipmate", "verdicts", NULL, SPD_MODE_SINGLE, NULL, TRUE, &cause);

  /* Translators: the code of your language, which picks the voice. */
  if (*connection != NULL)
    spd_set_language (*connection, C_("speech language", "en"));
  return say (*connection, text, rate);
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
    self->speech = sm_worker_new (speak, close_connection, on_speech_trouble, self);
  sm_worker_submit (self->speech, text, g_settings_get_int (self->settings, "speech-rate"));
}

static void
on_announce (SmVoice *self, const char *text)
{
  g_autofree char *one_line = g_strdelimit (g_strdup (text), "\n", ' ');

  if (g_settings_get_boolean (self->settings, "speech"))
    submit_speech (self, one_line);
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

  if (!is_on && self->speech != NULL)
    submit_speech (self, "");
  sm_session_notify (self->session, is_on ? _("Speech is on.") : _("Speech is off."));
}

static void
sm_voice_finalize (GObject *object)
{
  SmVoice *self = SM_VOICE (object);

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
}

SmVoice *
sm_voice_new (SmSession *session)
{
  SmVoice *self = g_object_new (SM_TYPE_VOICE, NULL);

  self->session = g_object_ref (session);
  self->settings = sm_session_get_settings (session);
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
