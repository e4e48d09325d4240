/* Speaks what the session announces and where the focus goes, and plays a sound for each verdict,
 * as the settings ask. */
#pragma once

#include "sm-session.h"

#include <gio/gio.h>

#define SM_TYPE_VOICE (sm_voice_get_type ())
G_DECLARE_FINAL_TYPE (SmVoice, sm_voice, SM, VOICE, GObject)

SmVoice *sm_voice_new (SmSession *session);

/* Whether announcements are being spoken, so that a screen reader need not say them too. */
gboolean sm_voice_is_speaking (SmVoice *self);

