#include "sm-answer.h"

#include "sm-choice.h"
#include "sm-face.h"
#include "sm-json.h"
#include "sm-line.h"
#include "sm-move-list.h"
#include "sm-progress.h"
#include "sm-text.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

enum
{
  USUAL_LOG_LENGTH = 20
};

static void
write_fields (const SmEntry *card, JsonBuilder *builder)
{
  for (const SmField *field = card->shape->fields; field->name != NULL; field++)
    {
      const int *number = sm_field_address (field, card);
      g_autofree char *text = sm_field_to_string (field, card);

      if (field->type == SM_FIELD_NUMBER)
        sm_json_add_int (builder, field->name, *number);
      else if (field->type == SM_FIELD_FLAG)
        sm_json_add_flag (builder, field->name, *number);
      else if (text != NULL)
        sm_json_add_string (builder, field->name, text);
    }
}

static void
write_die (const SmPiece *piece, const SmPack *pack, JsonBuilder *builder)
{
  const SmDie *die = sm_pack_lookup (pack, SM_KIND_DIE, piece->source);

  sm_json_add_string (builder, "die", piece->source);
  if (die != NULL && die->faces.symbolic && (guint) piece->value < SM_N_SYMBOLS &&
      !g_ascii_isdigit (*piece->face))
    sm_json_add_string (builder, "face", sm_symbol_ids[piece->value]);
  else if (die != NULL && (guint) piece->value < die->sides.len)
    {
      sm_json_add_int (builder, "face", ((const SmFace *) die->sides.at[piece->value])->value);
      write_fields (die->sides.at[piece->value], builder);
    }
  else
    sm_json_add_int (builder, "face", piece->value);
}

static void
write_card (const SmPiece *piece, const SmPack *pack, JsonBuilder *builder)
{
  const SmDeck *deck = sm_pack_lookup (pack, SM_KIND_DECK, piece->source);
  const SmEntry *card =
      deck != NULL && (guint) piece->value < deck->cards.len ? deck->cards.at[piece->value] : NULL;

  sm_json_add_string (builder, "deck", piece->source);
  sm_json_add_int (builder, "card", piece->value + 1);
  if (card != NULL)
    write_fields (card, builder);
}

static void
write_group (const GPtrArray *pieces, gboolean cards, const SmPack *pack, JsonBuilder *builder)
{
  sm_json_begin_array (builder, cards ? "cards" : "dice");
  for (guint i = 0; i < pieces->len; i++)
    {
      const SmPiece *piece = pieces->pdata[i];

      if ((piece->shape == SM_PIECE_CARD) != cards)
        continue;

      json_builder_begin_object (builder);
      (cards ? write_card : write_die) (piece, pack, builder);
      sm_json_add_flag (builder, "decisive", piece->decisive);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

void
sm_pieces_write (const GPtrArray *pieces, const SmPack *pack, JsonBuilder *builder)
{
  write_group (pieces, FALSE, pack, builder);
  write_group (pieces, TRUE, pack, builder);
}

static void
write_question (const SmState *state, JsonBuilder *builder)
{
  const SmPrompt *roll = sm_state_awaited_roll (state);
  g_autoptr (GPtrArray) choices = sm_state_list_choices (state);

  if (roll != NULL)
    {
      sm_json_begin_object (builder, "roll");
      sm_json_add_id (builder, "die", roll->die);
      sm_json_add_int (builder, "count", roll->count);
      sm_json_add_int (builder, "keep", roll->keep);
      json_builder_end_object (builder);
    }
  if (choices->len == 0)
    return;

  sm_json_begin_array (builder, "choices");
  for (guint i = 0; i < choices->len; i++)
    {
      const SmChoice *choice = choices->pdata[i];

      json_builder_begin_object (builder);
      sm_json_add_int (builder, "number", i + 1);
      sm_json_add_string (builder, "id", choice->id);
      sm_json_add_int (builder, "amount", choice->amount);
      sm_json_add_doubles (builder, "odds", choice->odds.of, SM_N_OUTCOMES);
      sm_json_add_flag (builder, "suggested", choice->suggested);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
write_forecast (const SmForecast *forecast, JsonBuilder *builder)
{
  if (sm_odds_are_known (&forecast->odds))
    sm_json_add_doubles (builder, "odds", forecast->odds.of, SM_N_OUTCOMES);
  else
    sm_json_add_string (builder, "odds", NULL);
  if (forecast->cost != SM_UNSET)
    sm_json_add_int (builder, "cost", forecast->cost);
}

static void
write_move (const SmState *state,
            const SmMove *move,
            const SmControl *control,
            JsonBuilder *builder)
{
  g_autofree char *command = sm_line_join ((const char *const *) control->command);
  SmAction action = sm_move_plan (move, state);

  json_builder_begin_object (builder);
  sm_json_add_string (builder, "command", command);
  sm_json_add_string (builder, "label", control->text);
  sm_json_add_flag (builder, "suggested", control->selected);
  if (sm_action_needs_check (&action, state))
    {
      SmForecast forecast = sm_action_forecast (&action, state);

      write_forecast (&forecast, builder);
    }
  json_builder_end_object (builder);
}

static JsonBuilder *
begin (SmMoment moment)
{
  JsonBuilder *builder = json_builder_begin_object (json_builder_new ());

  sm_json_add_flag (builder, "ok", TRUE);
  sm_json_add_int (builder, "step", moment.step);
  return builder;
}

static char *
end_with_question (JsonBuilder *builder, const SmState *state)
{
  write_question (state, builder);
  return sm_json_to_text (json_builder_end_object (builder));
}

char *
sm_answer_step (SmMoment moment, const char *lead)
{
  const SmEvent *event = moment.event;
  const SmCheckRecord *record = sm_event_last_record (event);
  const char label[] = { event->label, '\0' };
  g_autoptr (JsonBuilder) builder = begin (moment);
  g_autofree char *reason = lead != NULL ? g_strdup (lead) : sm_event_format (event);
  g_autofree char *gist = sm_event_format_gist (event);
  g_autofree char *status = sm_describe_status (moment.state);

  if (record != NULL && record->outcome != SM_UNSET && !moment.state->last.whole_turn)
    sm_json_add_string (builder, "outcome", sm_outcome_ids[record->outcome]);
  if (event->label != '\0')
    sm_json_add_string (builder, "label", label);
  sm_json_add_string (builder, "reason", reason);
  if (gist != NULL)
    sm_json_add_string (builder, "summary", gist);
  if (*status != '\0')
    sm_json_add_string (builder, "status", status);
  if (event->pieces->len > 0)
    sm_pieces_write (event->pieces, moment.state->pack, builder);
  return end_with_question (builder, moment.state);
}

char *
sm_answer_text (SmMoment moment, const char *text)
{
  g_autoptr (JsonBuilder) builder = begin (moment);

  sm_json_add_string (builder, "reason", text);
  return end_with_question (builder, moment.state);
}

char *
sm_answer_odds (SmMoment moment, const SmForecast *forecast)
{
  g_autoptr (JsonBuilder) builder = begin (moment);

  write_forecast (forecast, builder);
  return sm_json_to_text (json_builder_end_object (builder));
}

char *
sm_answer_moves (SmMoment moment, const SmMoves *moves, gboolean hides_odds)
{
  g_autoptr (GPtrArray) controls =
      sm_view_moves (moment.state, &(SmSelection){ .hides_odds = hides_odds }, moves);
  g_autoptr (JsonBuilder) builder = begin (moment);

  sm_json_begin_array (builder, "moves");
  for (guint i = 0; i < controls->len; i++)
    write_move (moment.state, sm_moves_get (moves, i), sm_controls_get (controls, i), builder);
  json_builder_end_array (builder);
  return end_with_question (builder, moment.state);
}

char *
sm_answer_refusal (const char *message, int line)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autofree char *valid = g_utf8_make_valid (message, -1);

  sm_json_add_flag (builder, "ok", FALSE);
  sm_json_add_string (builder, "error", valid);
  if (line != SM_UNSET)
    sm_json_add_int (builder, "line", line);
  return sm_json_to_text (json_builder_end_object (builder));
}

char *
sm_answer_state (const SmGame *game, SmAudience audience)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  sm_json_add_int (builder, "step", sm_game_step (game));
  sm_json_add_id (builder, "pack", sm_game_state (game)->pack);
  sm_state_write (sm_game_state (game), audience, builder);
  if (audience == SM_FOR_GUESTS)
    sm_json_add_int (builder, "revision", sm_game_revision (game));
  return sm_json_to_text (json_builder_end_object (builder));
}

static void
append_event (gint64 step, const SmEvent *event, gpointer text)
{
  g_autofree char *summary = sm_event_summarize (event);

  sm_text_append_printf (text, "\n", "%4" G_GINT64_FORMAT "  %s", step, summary);
}

char *
sm_describe_log (SmGame *game, const char *length, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gint64 last = sm_game_step (game);
  int count = USUAL_LOG_LENGTH;

  if ((length != NULL &&
       !sm_text_to_int_in (length, _("The number of steps"), 1, G_MAXINT, &count, error)) ||
      !sm_game_read_log (game, MAX (last - count + 1, 0), last, append_event, text, error))
    return NULL;
  return g_string_free (g_steal_pointer (&text), FALSE);
}
