#include "sm-phone-json.h"

#include "sm-line.h"
#include "sm-speech.h"

void
sm_phone_add_text (JsonBuilder *builder, const char *name, const char *text)
{
  if (text != NULL && *text != '\0')
    sm_json_add_string (builder, name, text);
}

void
sm_phone_take_text (JsonBuilder *builder, const char *name, char *text)
{
  sm_phone_add_text (builder, name, text);
  g_free (text);
}

void
sm_phone_take_speech (JsonBuilder *builder, const char *name, char *text)
{
  sm_phone_take_text (builder, name, text != NULL ? sm_text_pronounce (text) : NULL);
  g_free (text);
}

void
sm_phone_add_flag (JsonBuilder *builder, const char *name, gboolean flag)
{
  if (flag)
    sm_json_add_flag (builder, name, TRUE);
}

void
sm_phone_write_control (JsonBuilder *builder, const SmControl *control)
{
  sm_phone_add_text (builder, "text", control->brief != NULL ? control->brief : control->text);
  sm_phone_add_text (builder, "note", control->note != NULL ? control->note : control->detail);
  sm_phone_add_text (builder, "caption", control->caption);
  sm_phone_add_text (builder, "icon", control->icon);
  sm_phone_add_text (builder, "spoken", control->spoken);
  sm_phone_add_text (builder, "obstacle", control->obstacle);
  sm_phone_add_flag (builder, "selected", control->selected);
  sm_phone_add_flag (builder, "repeats", control->repeats);
  if (control->command != NULL)
    sm_phone_take_text (builder, "command", sm_line_join ((const char *const *) control->command));
}

void
sm_phone_add_controls (JsonBuilder *builder, const char *name, const GPtrArray *controls)
{
  sm_json_begin_array (builder, name);
  for (guint i = 0; i < controls->len; i++)
    {
      json_builder_begin_object (builder);
      sm_phone_write_control (builder, sm_controls_get (controls, i));
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
add_piece (JsonBuilder *builder, const SmPiece *piece)
{
  static const char *const shapes[] = {
    [SM_PIECE_PLAYER_DIE] = "die", [SM_PIECE_OBSTACLE_DIE] = "obstacle", [SM_PIECE_CARD] = "card"
  };

  json_builder_begin_object (builder);
  sm_phone_add_text (builder, "shape", shapes[piece->shape]);
  sm_phone_add_text (builder, "face", piece->face);
  sm_phone_add_text (builder, "note", piece->note);
  sm_phone_add_text (builder, "spoken", piece->spoken);
  sm_phone_add_flag (builder, "decisive", piece->decisive);
  sm_phone_add_flag (builder, "dropped", piece->dropped);
  json_builder_end_object (builder);
}

JsonNode *
sm_phone_build_verdict (const SmState *state, const SmEvent *event)
{
  static const char *const kinds[] = {
    [SM_LINE_MAIN] = "main", [SM_LINE_OTHER] = "other", [SM_LINE_PROSE] = "prose"
  };
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (SmNews) news = sm_view_news (state, event, 1); /* step 0 tells of the window's keys */

  sm_phone_add_text (builder, "caption", news->caption);
  sm_phone_add_text (builder, "headline", news->headline);
  sm_phone_add_text (builder, "reason", news->reason);
  if (news->tone != SM_UNSET)
    sm_phone_add_text (builder, "tone",
                       sm_outcome_is_success ((SmOutcome) news->tone) ? "good" : "bad");
  sm_json_begin_array (builder, "lines");
  for (guint i = 0; i < news->lines->len; i++)
    {
      json_builder_begin_object (builder);
      sm_phone_add_text (builder, "kind", kinds[sm_news_line (news, i)->kind]);
      sm_phone_add_text (builder, "text", sm_news_line (news, i)->text);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
  sm_json_begin_array (builder, "pieces");
  for (guint i = 0; i < news->pieces->len; i++)
    add_piece (builder, news->pieces->pdata[i]);
  json_builder_end_array (builder);
  return json_builder_get_root (json_builder_end_object (builder));
}
