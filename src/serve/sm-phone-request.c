#include "sm-phone-request.h"

#include "sm-commands.h"
#include "sm-error.h"
#include "sm-json.h"

#include <glib/gi18n.h>

char *
sm_phone_name_game (const SmGame *game)
{
  return g_strdup_printf ("%x", sm_game_path (game) != NULL ? g_str_hash (sm_game_path (game)) : 0);
}

static const char *
read_text_or (SmJson member, const char *fallback)
{
  return sm_json_is_null (member) ? fallback : sm_json_string (member);
}

char *
sm_phone_answer (SmSession *session, const char *body, gsize length, GError **error)
{
  /* JSON-GLib would cut a text short at an escaped NUL. */
  g_autoptr (JsonNode) root =
      g_utf8_validate_len (body, length, NULL) && strstr (body, "\\u0000") == NULL
          ? sm_json_parse (body)
          : NULL;
  gboolean ok = root != NULL && JSON_NODE_HOLDS_OBJECT (root);
  SmJson json = { root, &ok };
  g_autofree char *own_game = sm_phone_name_game (sm_session_get_game (session));
  const char *game = read_text_or (sm_json_member (json, "game"), own_game);
  const char *line = sm_json_string (sm_json_member (json, "command"));
  SmGuest guest = { { sm_json_string (sm_json_member (json, "id")),
                      .name = read_text_or (sm_json_member (json, "hero"), "") },
                    sm_json_int64 (sm_json_member (json, "seen"), G_MININT64, G_MAXINT64),
                    sm_json_optional_flag (sm_json_member (json, "skip_foregone")),
                    sm_json_int_or (sm_json_member (json, "took"), 0, G_MAXINT, 0) *
                        G_TIME_SPAN_MILLISECOND };

  if (ok && *guest.receipt.id != '\0')
    return g_str_equal (game, own_game)
               ? sm_session_answer (session, &guest, line)
               : sm_refusal_to_json (_("That was meant for another game, so nothing was done."),
                                     SM_UNSET);
  sm_fail (
      error, SM_ERROR_USAGE,
      _("Send a JSON object with the texts “id”, “hero” and “command”, and the number “seen”."));
  return NULL;
}
