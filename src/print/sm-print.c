#include "sm-parts.h"

#include "sm-error.h"
#include "sm-excerpt.h"
#include "sm-pack-output.h"
#include "sm-picture.h"

#include <glib/gi18n.h>

typedef struct
{
  const SmPack *pack;
  GPtrArray *artworks;
} Studio;

static gboolean
refuse_empty (SmPrintJob job, const SmVariant *variant, GError **error)
{
  if (job == SM_PRINT_MAPS)
    return sm_refuse (error, _("There is no map to print."));
  return job == SM_PRINT_BOARDS
             ? sm_refuse (error, _("There is no hero whose board could be printed."))
             : sm_refuse (error,
                          _("%s has no cards or dice to print. Print the hero boards instead."),
                          variant->entry.name);
}

static gboolean
save_images (const GPtrArray *artworks, const char *folder, SmProblems *warnings, GError **error)
{
  for (guint i = 0; i < artworks->len; i++)
    {
      const SmArtwork *artwork = artworks->pdata[i];

      sm_legibility_warn (&artwork->legibility, warnings, artwork->file, artwork->line,
                          artwork->title);
    }
  return sm_picture_save_folder (folder, artworks, error);
}

gboolean
sm_print_heroes (const SmState *state,
                 SmPaperStyle style,
                 const char *path,
                 SmProblems *warnings,
                 GError **error)
{
  g_autoptr (SmPaper) paper = sm_paper_new (style, _("Hero boards"), warnings);
  g_autoptr (GPtrArray) boards = sm_artworks_new ();

  if (state->heroes->len == 0)
    return refuse_empty (SM_PRINT_BOARDS, NULL, error);
  sm_draw_boards (boards, state);
  /* A hero's name is in no file, so a warning counts the boards. */
  for (guint i = 0; i < boards->len; i++)
    {
      ((SmArtwork *) boards->pdata[i])->file = path;
      ((SmArtwork *) boards->pdata[i])->line = (int) i + 1;
    }
  if (style.as_images)
    return save_images (boards, path, warnings, error);
  sm_paper_add_artworks (paper, boards);
  return sm_output_check (path, error) && sm_paper_save (paper, path, error);
}

/* A table that has one hero of each of the @professions. */
static SmState *
seat (SmPack *pack, const SmVariant *variant, const SmList *professions)
{
  SmState *state = sm_state_new (pack, 0);

  state->variant = variant;
  for (guint i = 0; i < professions->len; i++)
    sm_state_add_hero (state, ((const SmEntry *) professions->at[i])->name, professions->at[i]);
  return state;
}

static void
draw_card (const SmEntry *entry, gpointer studio)
{
  sm_draw_card (((Studio *) studio)->artworks, ((Studio *) studio)->pack, entry);
}

static void
draw_cards (GPtrArray *artworks, const SmPack *pack)
{
  static const SmKind kinds[] = { SM_KIND_ENEMY,     SM_KIND_ITEM, SM_KIND_ABILITY,
                                  SM_KIND_CONDITION, SM_KIND_DECK, SM_KIND_MISSION };

  for (guint k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (guint i = 0; i < pack->of[kinds[k]].len; i++)
      sm_entry_walk (pack->of[kinds[k]].at[i], draw_card, &(Studio){ pack, artworks });
}

static void
draw_map (const SmEntry *entry, gpointer artworks)
{
  if (entry->shape == &sm_map_shape)
    sm_draw_map (artworks, (const SmMap *) entry);
}

GPtrArray *
sm_draw_entry (SmPack *pack, const SmVariant *variant, const SmEntry *entry)
{
  GPtrArray *artworks = sm_artworks_new ();

  if (entry->shape == &sm_profession_shape)
    {
      g_autoptr (SmState) state = seat (pack, variant, &(SmList){ 1, (gconstpointer[]){ entry } });

      sm_draw_boards (artworks, state);
    }
  else if (entry->parent != NULL && entry->parent->shape == &sm_deck_shape &&
           entry->shape != &sm_story_card_type.shape)
    sm_draw_deck_card (artworks, (const SmDeck *) entry->parent, entry->index);
  draw_map (entry, artworks);
  sm_draw_card (artworks, pack, entry);
  return artworks;
}

gboolean
sm_print_pack (SmPack *pack,
               const SmVariant *variant,
               const SmMission *mission,
               SmPrintJob job,
               SmPaperStyle style,
               const char *path,
               SmProblems *warnings,
               GError **error)
{
  const char *const titles[] = { variant->entry.name, _("Hero boards"), _("Maps"),
                                 (mission != NULL ? &mission->entry : &pack->entry)->name };
  gboolean is_all = job == SM_PRINT_ALL;
  g_autoptr (SmPaper) paper = sm_paper_new (style, titles[job], warnings);
  g_autoptr (SmState) state =
      seat (pack, variant, is_all || job == SM_PRINT_BOARDS ? &pack->professions : &(SmList){ 0 });
  g_autoptr (GPtrArray) artworks = sm_artworks_new ();
  g_auto (SmExcerpt) excerpt;
  const SmPack *part = &excerpt.pack;

  sm_excerpt_init (&excerpt, pack, variant, mission);

  if (!style.as_images && !sm_output_check (path, error))
    return FALSE;
  sm_draw_boards (artworks, state);
  if (is_all)
    {
      sm_draw_counters (artworks, part);
      draw_cards (artworks, part);
    }
  for (guint i = 0;
       (is_all || job == SM_PRINT_PIECES) && variant->deck != NULL && i < variant->deck->cards.len;
       i++)
    sm_draw_deck_card (artworks, variant->deck, i);
  if (style.as_images && (is_all || job == SM_PRINT_MAPS))
    sm_pack_walk (part, draw_map, artworks);
  if (style.as_images)
    return artworks->len > 0 ? save_images (artworks, path, warnings, error)
                             : refuse_empty (job, variant, error);

  if (is_all)
    {
      sm_paper_add_summary (paper, part, variant);
      sm_paper_add_booklet (paper, part, variant);
    }
  sm_paper_add_artworks (paper, artworks);
  if (is_all)
    sm_paper_add_tokens (paper, part, state);
  if (is_all || job == SM_PRINT_MAPS)
    sm_paper_add_maps (paper, part);
  if (is_all || job == SM_PRINT_PIECES)
    sm_paper_add_dice (paper, part, variant, is_all);
  return sm_paper_get_page (paper) > 0 ? sm_paper_save (paper, path, error)
                                       : refuse_empty (job, variant, error);
}
