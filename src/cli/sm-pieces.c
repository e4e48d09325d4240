#include "sm-pieces.h"

#include "sm-text.h"

static void
write_die (const SmPiece *piece, const SmPack *pack, JsonBuilder *builder)
{
  const SmDie *die = sm_pack_lookup (pack, SM_KIND_DIE, piece->source);

  sm_json_add_string (builder, "die", piece->source);
  if (die != NULL && die->faces.symbolic && (guint) piece->value < SM_N_SYMBOLS &&
      !g_ascii_isdigit (*piece->face))
    sm_json_add_string (builder, "face", sm_symbol_ids[piece->value]);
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
  if (card == NULL)
    return;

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

void
sm_pieces_print (const GPtrArray *pieces)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < pieces->len; i++)
    {
      const SmPiece *piece = pieces->pdata[i];
      const char *face = piece->shape == SM_PIECE_CARD ? piece->spoken
                         : *piece->face != '\0'        ? piece->face
                                                       : " ";

      sm_text_append_printf (line, " ", piece->shape == SM_PIECE_OBSTACLE_DIE ? "(%s)%s" : "[%s]%s",
                             face, piece->decisive ? "*" : "");
    }
  if (line->len > 0)
    g_print ("%s\n", line->str);
}
