#include "sm-parts.h"

#include "sm-error.h"
#include "sm-pack-output.h"

#include <glib/gi18n.h>

static gboolean
refuse_empty_table (GError **error)
{
  return sm_refuse (error, _("There is no hero whose board could be printed."));
}

gboolean
sm_print_heroes (const SmState *state,
                 SmPaperStyle style,
                 const char *path,
                 SmProblems *warnings,
                 GError **error)
{
  g_autoptr (SmPaper) paper = sm_paper_new (style, _("Hero boards"), warnings);

  if (!sm_output_check (path, error))
    return FALSE;
  sm_paper_add_boards (paper, state, TRUE, path);
  return state->heroes->len > 0 ? sm_paper_save (paper, path, error) : refuse_empty_table (error);
}

gboolean
sm_print_pack (SmPack *pack,
               const SmVariant *variant,
               SmPrintJob job,
               SmPaperStyle style,
               const char *path,
               SmProblems *warnings,
               GError **error)
{
  const char *const titles[] = { variant->entry.name, _("Hero boards"), _("Maps"),
                                 pack->entry.name };
  g_autoptr (SmPaper) paper = sm_paper_new (style, titles[job], warnings);
  g_autoptr (SmState) state = sm_state_new (pack, 0);

  if (!sm_output_check (path, error))
    return FALSE;
  state->variant = variant;
  for (guint i = 0; (job == SM_PRINT_BOARDS || job == SM_PRINT_ALL) && i < pack->professions.len;
       i++)
    sm_state_add_hero (state, ((const SmEntry *) pack->professions.at[i])->name,
                       pack->professions.at[i]);

  if (job == SM_PRINT_ALL)
    {
      sm_paper_add_summary (paper, pack, variant);
      sm_paper_add_booklet (paper, pack);
    }
  sm_paper_add_boards (paper, state, FALSE, path);
  if (job == SM_PRINT_ALL)
    {
      sm_paper_add_counters (paper, pack);
      sm_paper_add_cards (paper, pack);
      sm_paper_add_tokens (paper, state);
    }
  if (job == SM_PRINT_MAPS || job == SM_PRINT_ALL)
    sm_paper_add_maps (paper, pack);
  if (job == SM_PRINT_PIECES || job == SM_PRINT_ALL)
    sm_paper_add_pieces (paper, pack, variant, job == SM_PRINT_ALL);

  if (sm_paper_get_page (paper) > 0)
    return sm_paper_save (paper, path, error);
  if (job == SM_PRINT_MAPS)
    return sm_refuse (error, _("The pack has no map."));
  return job == SM_PRINT_BOARDS
             ? refuse_empty_table (error)
             : sm_refuse (error,
                          _("%s has no cards or dice to print. Print the hero boards instead."),
                          variant->entry.name);
}
