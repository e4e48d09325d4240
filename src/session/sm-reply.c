#include "sm-reply.h"

#include "sm-choice.h"
#include "sm-face.h"
#include "sm-json.h"
#include "sm-line.h"
#include "sm-move-list.h"
#include "sm-progress.h"
#include "sm-turns.h"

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
  const SmDeck *deck = sm_pack_lookup_deck (pack, piece->source);
  const SmEntry *card =
      deck != NULL && (guint) piece->value < deck->cards.len ? deck->cards.at[piece->value] : NULL;

  sm_json_add_string (builder, "deck", piece->source);
  sm_json_add_int (builder, "card", piece->value + 1);
  if (card != NULL)
    write_fields (card, builder);
  if (card != NULL && sm_deck_is_story (deck))
    {
      sm_json_add_string (builder, "name", piece->face);
      sm_json_add_string (builder, "text", piece->note);
    }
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
write_odds (const SmOdds *odds, gboolean are_hidden, JsonBuilder *builder)
{
  if (sm_odds_are_known (odds) && !are_hidden)
    sm_json_add_doubles (builder, "odds", odds->of, SM_N_OUTCOMES);
  else
    sm_json_add_string (builder, "odds", NULL);
}

static void
write_question (const SmState *state, gboolean hides_odds, JsonBuilder *builder)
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
      write_odds (&choice->odds, hides_odds, builder);
      sm_json_add_flag (builder, "suggested", choice->suggested);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
write_forecast (SmForecast forecast, gboolean hides_odds, JsonBuilder *builder)
{
  write_odds (&forecast.odds, hides_odds, builder);
  if (forecast.cost != SM_UNSET)
    sm_json_add_int (builder, "cost", forecast.cost);
}

static void
write_moves (const SmReply *self, const SmState *state, JsonBuilder *builder)
{
  g_autoptr (GPtrArray) controls =
      sm_view_moves (state, &(SmSelection){ .hides_odds = self->hides_odds }, &self->moves);

  sm_json_begin_array (builder, "moves");
  for (guint i = 0; i < controls->len; i++)
    {
      const SmControl *control = sm_controls_get (controls, i);
      g_autofree char *command = sm_line_join ((const char *const *) control->command);
      SmAction action = sm_move_plan (sm_moves_get (&self->moves, i), state);

      json_builder_begin_object (builder);
      sm_json_add_string (builder, "command", command);
      sm_json_add_string (builder, "label", control->text);
      sm_json_add_flag (builder, "suggested", control->selected);
      if (sm_action_needs_check (&action, state))
        write_forecast (sm_action_forecast (&action, state), self->hides_odds, builder);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
write_step (SmMoment moment, const char *lead, JsonBuilder *builder)
{
  const SmEvent *event = moment.event;
  const SmCheckRecord *record = sm_event_last_record (event);
  const char label[] = { event->label, '\0' };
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
}

void
sm_reply_clear (SmReply *self)
{
  g_clear_pointer (&self->text, g_free);
  sm_moves_clear (&self->moves);
}

char *
sm_reply_to_json (const SmReply *self, SmMoment moment)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  sm_json_add_flag (builder, "ok", TRUE);
  sm_json_add_int (builder, "step", moment.step);
  if (self->kind == SM_REPLY_STEP)
    write_step (moment, self->text, builder);
  else if (self->kind == SM_REPLY_TEXT)
    sm_json_add_string (builder, "reason", self->text);
  else if (self->kind == SM_REPLY_MOVES)
    write_moves (self, moment.state, builder);

  if (self->kind == SM_REPLY_ODDS)
    write_forecast (self->forecast, self->hides_odds, builder);
  else
    write_question (moment.state, self->hides_odds, builder);
  return sm_json_to_text (json_builder_end_object (builder));
}

char *
sm_refusal_to_json (const char *message, int line)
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
sm_game_to_json (const SmGame *game, SmAudience audience)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  sm_json_add_int (builder, "step", sm_game_step (game));
  sm_json_add_id (builder, "pack", sm_game_state (game)->pack);
  sm_state_write (sm_game_state (game), audience, builder);
  if (audience == SM_FOR_GUESTS)
    sm_json_add_int (builder, "revision", sm_game_revision (game));
  return sm_json_to_text (json_builder_end_object (builder));
}
