#include "sm-parts.h"

#include "sm-names.h"

#include <glib/gi18n.h>

/* The score and the target that a set of dice is printed for. */
enum
{
  LARGEST_USUAL = 5
};

static const SmInks black_on_white = { .on_player = { 1, 1, 1 }, .paper = { 1, 1, 1 } };

void
sm_draw_deck_card (GPtrArray *artworks, const SmDeck *deck, guint kind)
{
  const SmCard *card = deck->cards.at[kind];
  g_autoptr (SmPiece) piece = sm_deck_to_piece (deck, kind, NULL);
  SmArtwork *artwork = sm_artwork_new (
      card, 0, g_strdup_printf (_("Card %u of the deck “%s”"), kind + 1, deck->entry.name),
      SM_CARD_WIDTH, SM_CARD_HEIGHT);

  artwork->back = deck->entry.name;
  artwork->copies = (guint) card->copies;
  artwork->legibility = sm_paint_piece (artwork->cr, sm_paper_fonts (), piece, &black_on_white,
                                        SM_CARD_WIDTH * SM_MM, SM_CARD_HEIGHT * SM_MM, FALSE);
  g_string_append (artwork->text, piece->spoken);
  g_ptr_array_add (artworks, artwork);
}

/* The rolls of the largest usual check, and of any refill, as SmPrompt. */
static GArray *
list_rolls (const SmPack *pack, const SmVariant *variant)
{
  const SmResource *const *resources = sm_variant_method (variant)->resources;
  GArray *rolls = g_array_new (FALSE, FALSE, sizeof (SmPrompt));
  SmCheck check =
      sm_variant_plain_check (variant, LARGEST_USUAL, LARGEST_USUAL,
                              pack->professions.len > 0 ? pack->professions.at[0] : NULL,
                              pack->attributes.len > 0 ? pack->attributes.at[0] : NULL);
  SmAttempt attempt;
  SmRandom random;
  SmPile pile;

  sm_random_init (&random, 0);
  sm_attempt_begin (&attempt, variant, &check);
  sm_attempt_play_out (&attempt, &random, sm_variant_deal (variant, &pile, &random));
  for (guint i = 0; i < attempt.n_answers; i++)
    if (attempt.prompts[i].kind == SM_PROMPT_ROLL)
      g_array_append_val (rolls, attempt.prompts[i]);

  for (guint i = 0; resources[i] != NULL; i++)
    {
      SmPrompt refill =
          sm_prompt_roll (resources[i]->refill != NULL ? resources[i]->refill (variant) : NULL, 1);

      if (refill.die != NULL)
        g_array_append_val (rolls, refill);
    }
  return rolls;
}

static void
print_dice (SmPaper *paper, const SmPrompt *roll)
{
  int sticker = sm_paper_get_style (paper)->sticker;
  const SmDie *die = roll->die;
  g_autofree char *what = g_strdup_printf (_("A sticker of the die “%s”"), die->entry.id);
  SmLegibility legibility = { 0 };

  for (guint copy = 0; copy < roll->count; copy++)
    {
      for (guint i = 0; i < die->faces.values.len; i++)
        {
          g_autoptr (SmPiece) face = sm_die_to_piece (die, die->faces.values.at[i], roll->shape);

          sm_legibility_merge (&legibility,
                               sm_paint_piece (sm_paper_next_cell (paper, NULL), sm_paper_fonts (),
                                               face, &black_on_white, sticker * SM_MM,
                                               sticker * SM_MM, FALSE));
        }
      sm_paper_end_row (paper);
    }
  sm_paper_judge (paper, legibility, die->entry.file, die->entry.line, what);
}

static void
add_roll (GArray *rolls, const SmDie *die)
{
  SmPrompt roll = sm_prompt_roll (die, 1);

  for (guint i = 0; i < rolls->len; i++)
    if (g_array_index (rolls, SmPrompt, i).die == die)
      return;
  g_array_append_val (rolls, roll);
}

static void
add_rolls_of (const SmEntry *entry, gpointer rolls)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (SmName));

  if (entry->shape == &sm_condition_shape && ((const SmCondition *) entry)->change != NULL)
    add_roll (rolls, ((const SmCondition *) entry)->change);
  sm_entry_list_names (entry, names);
  for (guint i = 0; i < names->len; i++)
    if (g_array_index (names, SmName, i).kind == SM_NAME_ROLL)
      add_roll (rolls, g_array_index (names, SmName, i).subject);
}

GArray *
sm_list_printed_rolls (const SmPack *pack, const SmVariant *variant, gboolean of_effects)
{
  GArray *rolls = list_rolls (pack, variant);

  if (of_effects)
    sm_pack_walk (pack, add_rolls_of, rolls);
  return rolls;
}

void
sm_paper_add_dice (SmPaper *paper,
                   const SmPack *pack,
                   const SmVariant *variant,
                   gboolean of_effects)
{
  g_autoptr (GArray) rolls = sm_list_printed_rolls (pack, variant, of_effects);
  int sticker = sm_paper_get_style (paper)->sticker;

  sm_paper_begin_grid (paper, sticker, sticker, TRUE);
  for (guint i = 0; i < rolls->len; i++)
    print_dice (paper, &g_array_index (rolls, SmPrompt, i));
}
